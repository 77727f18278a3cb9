#include "device/opencl/loader.h"

#include <dlfcn.h>

#include "base/error.h"
#include "base/library.h"

#define BIND(type, name, ...) {#name, offsetof(lbi_opencl_loader, name)},
static const lbi_binding bindings[] = {LBI_CL_FUNCTIONS(BIND){NULL, 0}};

lb_status lbi_opencl_loader_open(lbi_opencl_loader *loader)
{
    void *library = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no OpenCL device: the loader was not found (%s); install it and a runtime "
                        "(on Debian, pocl-opencl-icd brings both), or use the cpu device",
                        dlerror());
    /* A preloaded OpenCL, such as Oclgrind's, goes before the loader, as in a linked program. */
    if (!lbi_library_bind(RTLD_DEFAULT, bindings, loader))
        return LB_OK;
    const char *missing = lbi_library_bind(library, bindings, loader);
    if (missing)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no OpenCL device: libOpenCL.so.1 lacks %s; install a loader for OpenCL "
                        "1.2 or later",
                        missing);
    return LB_OK;
}

#define NAME(name, value)                                                                          \
    case LBI_##name:                                                                               \
        return #name;

const char *lbi_opencl_explain(lbi_cl_result result)
{
    switch (result) {
        LBI_CL_FAILURES(NAME)
    default:
        return "an unexpected failure";
    }
}
