#include "base/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"

#define OPEN_FOLDERS 8

static lb_status cannot_write(const char *path, int cause)
{
    return lbi_fail(LB_ERROR_FILE,
                    "cannot write temporary files at %s: %s; set TMPDIR to a writable folder", path,
                    strerror(cause));
}

lb_status lbi_scratch_create(lbi_scratch *scratch)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = "/tmp";
    int length = snprintf(scratch->folder, sizeof scratch->folder, "%s/lastbit-XXXXXX", parent);
    if ((size_t)length >= sizeof scratch->folder)
        return cannot_write(parent, ENAMETOOLONG);
    return mkdtemp(scratch->folder) ? LB_OK : cannot_write(parent, errno);
}

lbi_path lbi_scratch_path(const lbi_scratch *scratch, const char *name)
{
    lbi_path path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s", scratch->folder, name);
    return path;
}

static lb_status write_one(const lbi_scratch *scratch, const char *name, const char *text)
{
    lbi_path path = lbi_scratch_path(scratch, name);
    char *inside = path.text + strlen(scratch->folder) + 1;
    for (char *slash = strchr(inside, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, S_IRWXU) != 0 && errno != EEXIST)
            return cannot_write(path.text, errno);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "we");
    if (!file)
        return cannot_write(path.text, errno);
    bool written = fputs(text, file) != EOF;
    return fclose(file) == 0 && written ? LB_OK : cannot_write(path.text, errno);
}

lb_status lbi_scratch_write_all(const lbi_scratch *scratch, const lbi_text_file *files)
{
    lb_status status = LB_OK;
    for (; files && files->name && status == LB_OK; files++)
        status = write_one(scratch, files->name, files->text);
    return status;
}

lb_status lbi_scratch_read(const lbi_scratch *scratch, const char *name, char **text)
{
    *text = NULL;
    lbi_path path = lbi_scratch_path(scratch, name);
    FILE *file = fopen(path.text, "re");
    size_t room = 0;
    bool read = file && getdelim(text, &room, '\0', file) >= 0;
    if (file)
        (void)fclose(file);
    if (read)
        return LB_OK;
    free(*text);
    *text = NULL;
    return lbi_fail(LB_ERROR_FILE, "the temporary file %s is empty or cannot be read", path.text);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    (void)remove(path);
    return 0;
}

void lbi_scratch_remove(const lbi_scratch *scratch)
{
    (void)nftw(scratch->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

lb_status lbi_scratch_open_unnamed(int *file)
{
    lbi_scratch scratch;
    LBI_TRY(lbi_scratch_create(&scratch));
    *file = open(lbi_scratch_path(&scratch, "unnamed").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    lb_status status = *file < 0 ? cannot_write(scratch.folder, errno) : LB_OK;
    lbi_scratch_remove(&scratch);
    return status;
}
