#include "table/vendors.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const no_names[] = {NULL};

static const lb_table_entry functions[] = {
#include "table/vendor_rows.inc"
};

static const struct {
    const char *name, *title;
} platforms[] = {
    [LB_PLATFORM_LASTBIT] = {"lastbit", "lastbit"}, [LB_PLATFORM_NVIDIA] = {"nvidia", "NVIDIA"},
    [LB_PLATFORM_INTEL] = {"intel", "Intel"},       [LB_PLATFORM_AMD] = {"amd", "AMD"},
    [LB_PLATFORM_OPENCL] = {"opencl", "OpenCL"},    [LB_PLATFORM_LIBM] = {"libm", "libm"},
};

const lb_table_entry *lbi_vendor_function_at(size_t index)
{
    return index < COUNT(functions) ? &functions[index] : NULL;
}

const char *lb_platform_name(lb_platform platform)
{
    return (size_t)platform < COUNT(platforms) ? platforms[platform].name : NULL;
}

const char *lb_platform_title(lb_platform platform)
{
    return (size_t)platform < COUNT(platforms) ? platforms[platform].title : NULL;
}
