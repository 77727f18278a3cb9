#include "device/built.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <lastbit/lastbit.h>

#include "base/hash.h"

#define MOST_LIBRARIES 1024

static bool lies_within(uint64_t offset, uint64_t bytes, size_t size)
{
    return offset <= size && bytes <= size - offset;
}

uint64_t lbi_image_digest(const void *image, size_t size)
{
    const char *bytes = image;
    Elf64_Ehdr head = {0};
    if (size >= sizeof head)
        memcpy(&head, image, sizeof head);
    if (memcmp(head.e_ident, ELFMAG, SELFMAG) != 0 || head.e_ident[EI_CLASS] != ELFCLASS64 ||
        !head.e_shnum || !lies_within(head.e_shoff, head.e_shnum * sizeof(Elf64_Shdr), size))
        return lbi_hash_bytes(LBI_HASH_START, image, size);
    uint64_t digest = LBI_HASH_START;
    for (size_t i = 0; i < head.e_shnum; i++) {
        Elf64_Shdr section;
        memcpy(&section, bytes + head.e_shoff + i * sizeof section, sizeof section);
        if ((section.sh_flags & SHF_ALLOC) && section.sh_type != SHT_NOTE &&
            section.sh_type != SHT_NOBITS && lies_within(section.sh_offset, section.sh_size, size))
            digest = lbi_hash_bytes(digest, bytes + section.sh_offset, section.sh_size);
    }
    return digest;
}

static bool add_file(const char *path, uint64_t *sum)
{
    struct stat facts;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    void *image = file >= 0 && fstat(file, &facts) == 0
                      ? mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                      : MAP_FAILED;
    if (file >= 0)
        close(file);
    if (image == MAP_FAILED)
        return false;
    *sum += lbi_image_digest(image, (size_t)facts.st_size);
    munmap(image, (size_t)facts.st_size);
    return true;
}

typedef struct libraries {
    const struct link_map *at[MOST_LIBRARIES];
    size_t count;
} libraries;

static void add_library(libraries *all, const struct link_map *library)
{
    for (size_t i = 0; i < all->count; i++)
        if (all->at[i] == library)
            return;
    if (library && all->count < MOST_LIBRARIES)
        all->at[all->count++] = library;
}

/* The library that the loader has taken for a name, or NULL. */
static const struct link_map *loaded_as(const char *name)
{
    struct link_map *library = NULL;
    void *handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    if (handle) {
        (void)dlinfo(handle, RTLD_DI_LINKMAP, (void *)&library);
        dlclose(handle);
    }
    return library;
}

/* Each machine's security updates change these, and they compute no function. */
static bool is_c_library(const char *name)
{
    return strncmp(name, "libc.so", 7) == 0 || strncmp(name, "ld-linux", 8) == 0;
}

static void add_needs(libraries *all, const struct link_map *library)
{
    uintptr_t names = 0;
    for (const ElfW(Dyn) *entry = library->l_ld; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_STRTAB)
            names = entry->d_un.d_ptr;
    /* Not every loader turns this offset into an address. */
    names += names < library->l_addr ? library->l_addr : 0;
    for (const ElfW(Dyn) *entry = library->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag != DT_NEEDED)
            continue;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): ELF addresses are integers. */
        const char *name = (const char *)(names + entry->d_un.d_val);
        if (!is_c_library(name))
            add_library(all, loaded_as(name));
    }
}

static bool add_preloaded(libraries *all)
{
    const char *list = getenv("LD_PRELOAD");
    char *copy = strdup(list ? list : "");
    if (!copy)
        return false;
    for (char *rest = copy, *name = NULL; (name = strsep(&rest, " :"));)
        if (*name)
            add_library(all, loaded_as(name));
    free(copy);
    return true;
}

/* A sum, so that the order of loading does not matter. */
static uint64_t digest_from(const struct link_map *first, bool is_newest)
{
    libraries all = {.count = 0};
    for (const struct link_map *one = first; one; one = is_newest ? one->l_next : NULL)
        add_library(&all, one);
    bool whole = add_preloaded(&all);
    uint64_t sum = 0;
    for (size_t i = 0; i < all.count && whole; i++) {
        add_needs(&all, all.at[i]);
        whole = add_file(all.at[i]->l_name, &sum);
    }
    return whole && all.count < MOST_LIBRARIES ? sum : LBI_NO_DIGEST;
}

uint64_t lbi_library_digest(void *library, bool is_newest)
{
    struct link_map *first = NULL;
    (void)dlinfo(library, RTLD_DI_LINKMAP, (void *)&first);
    return digest_from(first, is_newest);
}

/* The version string lies in it, wherever it is installed. */
uint64_t lbi_lastbit_digest(void)
{
    Dl_info place;
    struct link_map *first = NULL;
    (void)dladdr1(lb_version(), &place, (void **)&first, RTLD_DL_LINKMAP);
    return digest_from(first, false);
}
