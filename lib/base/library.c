#include "base/library.h"

#include <dlfcn.h>
#include <link.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

lbi_any_function lbi_library_function(void *library, const char *name)
{
    /* ISO C has no cast from an object pointer to a function pointer. */
    void *address = dlsym(library, name);
    lbi_any_function function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

const char *lbi_library_bind(void *library, const lbi_binding *bindings, void *functions)
{
    for (; bindings->name; bindings++) {
        lbi_any_function function = lbi_library_function(library, bindings->name);
        if (!function)
            return bindings->name;
        memcpy((char *)functions + bindings->offset, &function, sizeof function);
    }
    return NULL;
}

/* Whole pages only: a segment may share its first and last with a writable neighbour. */
static void page_out(uintptr_t start, uintptr_t end)
{
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    uintptr_t first = (start + page - 1) / page * page;
    uintptr_t last = end / page * page;
    if (first < last) /* NOLINTNEXTLINE(performance-no-int-to-ptr): ELF addresses are integers. */
        (void)madvise((void *)first, last - first, MADV_DONTNEED);
}

static int page_out_if_wanted(struct dl_phdr_info *object, size_t size, void *argument)
{
    (void)size;
    const struct link_map *wanted = argument;
    if (object->dlpi_addr != wanted->l_addr)
        return 0;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W))
            page_out(start, start + segment->p_filesz);
    }
    return 1;
}

const char *lbi_library_path(void *library)
{
    struct link_map *map = NULL;
    return dlinfo(library, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : NULL;
}

void lbi_library_page_out(void *library)
{
    struct link_map *map = NULL;
    if (dlinfo(library, RTLD_DI_LINKMAP, &map) == 0)
        dl_iterate_phdr(page_out_if_wanted, map);
}
