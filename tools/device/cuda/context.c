/* Entering a device's context, and reporting what failed there. */
#include "device/cuda/cuda.h"

lb_status lbi_cuda_check(const lb_device *device, lbi_cu_result result, const char *action)
{
    return lbi_cuda_status(lbi_cu(device), device->spec, result, action);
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
