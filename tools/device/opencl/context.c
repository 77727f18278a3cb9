/* Entering a device's context, and reporting what failed there. */
#include "base/error.h"
#include "device/opencl/opencl.h"

lb_status lbi_opencl_check(const lb_device *device, lbi_cl_result result, const char *action)
{
    if (!result)
        return LB_OK;
    if (result == LBI_CL_MEM_OBJECT_ALLOCATION_FAILURE || result == LBI_CL_OUT_OF_HOST_MEMORY)
        return lbi_fail(LB_ERROR_MEMORY,
                        "%s cannot %s: out of memory (%s); stop other work on it, or use another "
                        "device",
                        device->spec, action, lbi_opencl_explain(result));
    return lbi_fail(LB_ERROR_DEVICE, "%s cannot %s: %s (OpenCL error %d)", device->spec, action,
                    lbi_opencl_explain(result), (int)result);
}

static lbi_cl_result make_queue(lbi_opencl *self)
{
    const intptr_t properties[] = {LBI_CL_CONTEXT_PLATFORM, (intptr_t)self->platform, 0};
    lbi_cl_result result = 0;
    if (!self->context)
        self->context = self->cl.clCreateContext(properties, 1, &self->handle, NULL, NULL, &result);
    if (!result)
        self->queue = self->cl.clCreateCommandQueue(self->context, self->handle,
                                                    LBI_CL_QUEUE_PROFILING_ENABLE, &result);
    return result;
}

lb_status lbi_opencl_enter(lb_device *device)
{
    lbi_opencl *self = device->state;
    pthread_mutex_lock(&self->lock);
    fegetenv(&self->callers_modes);
    fesetenv(FE_DFL_ENV);
    lbi_cl_result result = self->queue ? 0 : make_queue(self);
    return result ? lbi_opencl_leave(device, result, "open a context") : LB_OK;
}

void lbi_opencl_leave_quietly(lb_device *device)
{
    lbi_opencl *self = device->state;
    fesetenv(&self->callers_modes);
    pthread_mutex_unlock(&self->lock);
}

lb_status lbi_opencl_leave(lb_device *device, lbi_cl_result result, const char *action)
{
    lbi_opencl_leave_quietly(device);
    return lbi_opencl_check(device, result, action);
}
