#include "cuda/driver.h"

#include <dlfcn.h>

#include "base/error.h"
#include "base/library.h"

#define BIND(name, ...) {#name, offsetof(lbi_cuda_driver, name)},
static const lbi_binding bindings[] = {LBI_CU_FUNCTIONS(BIND){NULL, 0}};
static const lbi_binding backend_bindings[] = {LBI_CU_BACKEND_FUNCTIONS(BIND){NULL, 0}};

lb_status lbi_cuda_driver_open(lbi_cuda_driver *driver)
{
    void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no CUDA device: NVIDIA's driver was not found (%s); install it, or use "
                        "the cpu device",
                        dlerror());
    driver->library = library;
    const char *missing = lbi_library_bind(library, bindings, driver);
    if (missing)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no CUDA device: NVIDIA's driver lacks %s; install one for CUDA 11.2 or "
                        "later",
                        missing);
    lbi_cu_result result = driver->cuInit(0);
    if (result)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no CUDA device: NVIDIA's driver does not start (%s, error %u); check "
                        "nvidia-smi and CUDA_VISIBLE_DEVICES, or use the cpu device",
                        lbi_cuda_explain(driver, result), result);
    return LB_OK;
}

lb_status lbi_cuda_driver_extend(lbi_cuda_driver *driver)
{
    const char *missing = lbi_library_bind(driver->library, backend_bindings, driver);
    if (missing)
        return lbi_fail(LB_ERROR_DEVICE,
                        "NVIDIA's driver lacks %s; install one for CUDA 12 or later", missing);
    return LB_OK;
}

lb_status lbi_cuda_status(const lbi_cuda_driver *driver, const char *device, lbi_cu_result result,
                          const char *action)
{
    if (!result)
        return LB_OK;
    if (result == LBI_CU_ERROR_OUT_OF_MEMORY)
        return lbi_fail(LB_ERROR_MEMORY,
                        "%s cannot %s: out of memory; stop other work on it, or use another device",
                        device, action);
    return lbi_fail(LB_ERROR_DEVICE, "%s cannot %s: %s (CUDA error %u)", device, action,
                    lbi_cuda_explain(driver, result), result);
}

const char *lbi_cuda_explain(const lbi_cuda_driver *driver, lbi_cu_result result)
{
    const char *text = NULL;
    return driver->cuGetErrorString(result, &text) == 0 && text ? text : "unknown cause";
}
