#include "sized.h"

#include <string.h>

#include "error.h"

/* No struct of ours will be this large: such a size was never set. */
#define LARGEST_SIZE 4096

static lb_status read_size(const void *theirs, const char *name, size_t *size)
{
    if (!theirs)
        return lbi_fail(LB_ERROR_ARGUMENT, "the %s is NULL", name);
    memcpy(size, theirs, sizeof *size);
    if (*size < sizeof *size || *size > LARGEST_SIZE)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s.size is %zu; set it to sizeof(%s)", name, *size,
                        name);
    return LB_OK;
}

lb_status lbi_sized_read(void *ours, size_t our_size, const void *theirs, const char *name)
{
    size_t size = 0;
    lb_status status = read_size(theirs, name, &size);
    if (status != LB_OK)
        return status;
    for (size_t i = our_size; i < size; i++)
        if (((const unsigned char *)theirs)[i])
            return lbi_fail(LB_ERROR_UNSUPPORTED,
                            "%s sets a field that this version of lastbit lacks; upgrade it", name);
    memset(ours, 0, our_size);
    memcpy(ours, theirs, size < our_size ? size : our_size);
    return LB_OK;
}

lb_status lbi_sized_write(void *theirs, const void *ours, size_t our_size, const char *name)
{
    size_t size = 0;
    lb_status status = read_size(theirs, name, &size);
    if (status != LB_OK)
        return status;
    memset(theirs, 0, size);
    memcpy(theirs, ours, size < our_size ? size : our_size);
    memcpy(theirs, &size, sizeof size);
    return LB_OK;
}
