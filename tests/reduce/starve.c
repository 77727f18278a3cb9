/* A library to preload, which makes liblastbit's allocations fail. */
#include <dlfcn.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* So many succeed, and the rest fail. When it is negative, all succeed. */
atomic_int starve_after = -1;

static bool refuses(const void *caller)
{
    Dl_info place;
    if (starve_after < 0 || !dladdr(caller, &place) || !strstr(place.dli_fname, "liblastbit"))
        return false;
    if (!starve_after)
        return true;
    starve_after--;
    return false;
}

#define ALLOCATE(alignment, size)                                                                  \
    (refuses(__builtin_return_address(0)) ? NULL : memalign(alignment, size))

void *malloc(size_t size)
{
    return ALLOCATE(1, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return ALLOCATE(alignment, size);
}

void *calloc(size_t nmemb, size_t size)
{
    void *memory = ALLOCATE(1, nmemb * size);
    return memory ? memset(memory, 0, nmemb * size) : NULL;
}
