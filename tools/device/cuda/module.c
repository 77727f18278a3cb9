/* Building modules for a CUDA device, and finding their functions. */
#include <malloc.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/library.h"
#include "device/built.h"
#include "device/cuda/cuda.h"

struct lbi_module {
    lbi_cu_module handle;
    lbi_cubin cubin;
    lbi_function *functions; /* those found so far; guarded by the device's lock */
};

/* NVRTC leaves tens of megabytes resident, in its code and in freed heap. The last compilation to
 * end gives them back. */
static lb_status compile(lb_device *device, const lbi_source *source, lbi_cubin *cubin)
{
    lbi_cuda *cuda = device->state;
    cuda->compilations++;
    lb_status status = lbi_nvrtc_compile(&cuda->nvrtc, device->architecture, source, cubin);
    if (--cuda->compilations == 0) {
        lbi_library_page_out(cuda->nvrtc.library);
#ifdef __GLIBC__
        malloc_trim(0);
#endif
    }
    return status;
}

lb_status lbi_cuda_build(lb_device *device, const lbi_source *source, lbi_module **module)
{
    *module = NULL;
    lbi_module *made = calloc(1, sizeof *made);
    if (!made)
        return lbi_out_of_memory();
    lb_status status = compile(device, source, &made->cubin);
    if (status == LB_OK)
        status = lbi_cuda_enter(device);
    if (status == LB_OK)
        status = lbi_cuda_leave(device,
                                lbi_cu(device)->cuModuleLoadData(&made->handle, made->cubin.image),
                                "load the compiled code");
    if (status == LB_OK)
        *module = made;
    else
        lbi_cuda_unload(device, made);
    return status;
}

uint64_t lbi_cuda_digest(const lbi_module *module)
{
    return lbi_image_digest(module->cubin.image, module->cubin.size);
}

void lbi_cuda_unload(lb_device *device, lbi_module *module)
{
    if (!module)
        return;
    if (module->handle && lbi_cuda_enter_quietly(device) == 0) {
        /* Its kernels may still be in the queue. */
        (void)lbi_cu(device)->cuCtxSynchronize();
        (void)lbi_cu(device)->cuModuleUnload(module->handle);
        lbi_cuda_leave_quietly(device);
    }
    while (module->functions) {
        lbi_function *function = module->functions;
        module->functions = function->next;
        free(function);
    }
    lbi_cubin_free(&module->cubin);
    free(module);
}

lb_status lbi_cuda_find(lb_device *device, lbi_module *module, const char *name,
                        const lbi_function **function)
{
    lbi_cuda *cuda = device->state;
    lbi_cu_function handle = NULL;
    lb_status status = lbi_cuda_enter(device);
    if (status == LB_OK)
        status =
            lbi_cuda_leave(device, cuda->driver.cuModuleGetFunction(&handle, module->handle, name),
                           "find a kernel");
    if (status != LB_OK)
        return lbi_fail(status, "%s: %s", name, lb_last_error());
    lbi_function *found = malloc(sizeof *found);
    if (!found)
        return lbi_out_of_memory();
    pthread_mutex_lock(&cuda->lock);
    *found = (lbi_function){handle, lbi_cubin_spill_bytes(&module->cubin, name), module->functions};
    module->functions = found;
    pthread_mutex_unlock(&cuda->lock);
    *function = found;
    return LB_OK;
}

lb_status lbi_cuda_resources(lb_device *device, const lbi_function *function,
                             lbi_resources *resources)
{
    lb_status status = lbi_cuda_enter(device);
    if (status != LB_OK)
        return status;
    const lbi_cuda_driver *driver = lbi_cu(device);
    int registers = 0;
    int local_bytes = 0;
    lbi_cu_result result =
        driver->cuFuncGetAttribute(&registers, LBI_CU_FUNC_ATTRIBUTE_NUM_REGS, function->handle);
    if (!result)
        result = driver->cuFuncGetAttribute(&local_bytes, LBI_CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES,
                                            function->handle);
    *resources = (lbi_resources){(unsigned)registers, (unsigned)local_bytes, function->spill_bytes};
    return lbi_cuda_leave(device, result, "describe a kernel");
}
