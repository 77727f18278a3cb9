#include "device/cuda/driver.h"

#include <dlfcn.h>

#include "base/error.h"
#include "base/library.h"

#define BIND(name, ...) {#name, offsetof(lbi_cuda_driver, name)},
static const lbi_binding bindings[] = {LBI_CU_FUNCTIONS(BIND){NULL, 0}};

lb_status lbi_cuda_driver_open(lbi_cuda_driver *driver)
{
    void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no CUDA device: NVIDIA's driver was not found (%s); install it, or use "
                        "the cpu device",
                        dlerror());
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

const char *lbi_cuda_explain(const lbi_cuda_driver *driver, lbi_cu_result result)
{
    const char *text = NULL;
    return driver->cuGetErrorString(result, &text) == 0 && text ? text : "unknown cause";
}
