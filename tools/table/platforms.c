/* The names of the platforms. */
#include <lastbit/tools/table.h>

static const struct {
    const char *name, *title;
} platforms[] = {
    [LB_PLATFORM_LASTBIT] = {"lastbit", "lastbit"}, [LB_PLATFORM_NVIDIA] = {"nvidia", "NVIDIA"},
    [LB_PLATFORM_INTEL] = {"intel", "Intel"},       [LB_PLATFORM_AMD] = {"amd", "AMD"},
    [LB_PLATFORM_OPENCL] = {"opencl", "OpenCL"},    [LB_PLATFORM_LIBM] = {"libm", "libm"},
};

#define COUNT (sizeof platforms / sizeof *platforms)

const char *lb_platform_name(lb_platform platform)
{
    return (size_t)platform < COUNT ? platforms[platform].name : NULL;
}

const char *lb_platform_title(lb_platform platform)
{
    return (size_t)platform < COUNT ? platforms[platform].title : NULL;
}
