/* Entering a device's context, and reporting what failed there. */
#include "base/error.h"
#include "device/cuda/cuda.h"

lb_status lbi_cuda_check(const lb_device *device, lbi_cu_result result, const char *action)
{
    if (!result)
        return LB_OK;
    if (result == LBI_CU_ERROR_OUT_OF_MEMORY)
        return lbi_fail(LB_ERROR_MEMORY,
                        "%s cannot %s: out of memory; stop other work on it, or use another device",
                        device->spec, action);
    return lbi_fail(LB_ERROR_DEVICE, "%s cannot %s: %s (CUDA error %u)", device->spec, action,
                    lbi_cuda_explain(lbi_cu(device), result), result);
}

lbi_cu_result lbi_cuda_enter_quietly(lb_device *device)
{
    lbi_cuda *cuda = device->state;
    pthread_mutex_lock(&cuda->lock);
    lbi_cu_context context = cuda->context;
    lbi_cu_result result =
        context ? 0 : cuda->driver.cuDevicePrimaryCtxRetain(&context, cuda->handle);
    if (!result)
        cuda->context = context;
    pthread_mutex_unlock(&cuda->lock);
    return result ? result : cuda->driver.cuCtxPushCurrent_v2(context);
}

void lbi_cuda_leave_quietly(lb_device *device)
{
    lbi_cu_context ours = NULL;
    (void)lbi_cu(device)->cuCtxPopCurrent_v2(&ours);
}

lb_status lbi_cuda_enter(lb_device *device)
{
    return lbi_cuda_check(device, lbi_cuda_enter_quietly(device), "open a context");
}

lb_status lbi_cuda_leave(lb_device *device, lbi_cu_result result, const char *action)
{
    lbi_cuda_leave_quietly(device);
    return lbi_cuda_check(device, result, action);
}
