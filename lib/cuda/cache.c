/* A file holds an image, and then its hash. */
#include "cuda/cache.h"

#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"

static bool path_of(uint64_t key, const char *ending, char path[PATH_MAX])
{
    static const char *const places[][2] = {
        {"LASTBIT_CACHE", ""}, {"XDG_CACHE_HOME", "/lastbit"}, {"HOME", "/.cache/lastbit"}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *root = secure_getenv(places[i][0]);
        if (root && (*root || i == 0))
            return *root && snprintf(path, PATH_MAX, "%s%s/%016" PRIx64 "%s", root, places[i][1],
                                     key, ending) < PATH_MAX;
    }
    return false;
}

char *lbi_cache_read(uint64_t key)
{
    char path[PATH_MAX];
    FILE *file = path_of(key, ".cubin", path) ? fopen(path, "rbe") : NULL;
    if (!file)
        return NULL;
    struct stat facts;
    uint64_t hash = 0;
    bool sized = fstat(fileno(file), &facts) == 0 && (size_t)facts.st_size > sizeof hash;
    size_t size = sized ? (size_t)facts.st_size - sizeof hash : 0;
    char *image = sized ? malloc(size) : NULL;
    bool whole = image && fread(image, size, 1, file) == 1 &&
                 fread(&hash, sizeof hash, 1, file) == 1 &&
                 hash == lbi_hash_bytes(key, image, size);
    (void)fclose(file);
    if (whole)
        return image;
    free(image);
    return NULL;
}

void lbi_cache_write(uint64_t key, const char *image, size_t size)
{
    char path[PATH_MAX];
    char draft[PATH_MAX];
    if (!path_of(key, ".cubin", path) || !path_of(key, ".XXXXXX", draft))
        return;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, S_IRWXU);
        *slash = '/';
    }
    int file = mkstemp(draft);
    if (file < 0)
        return;
    uint64_t hash = lbi_hash_bytes(key, image, size);
    bool written =
        write(file, image, size) == (ssize_t)size && write(file, &hash, sizeof hash) == sizeof hash;
    if (close(file) != 0 || !written || rename(draft, path) != 0)
        (void)unlink(draft);
}
