/* Launching and timing kernels. All go to the default stream, which every thread shares. */
#include "device/cuda/cuda.h"

static lb_status enter_for(lb_device *device, const lbi_launch *launch)
{
    lb_status status = lbi_check_launch(launch);
    return status == LB_OK ? lbi_cuda_enter(device) : status;
}

static lbi_cu_result enqueue(const lbi_cuda_driver *driver, const lbi_launch *launch)
{
    if (!launch->threads)
        return 0;
    /* The driver reads as many as the kernel has, and writes to none. */
    void *values[LBI_MAX_ARGUMENTS];
    for (size_t i = 0; i < LBI_MAX_ARGUMENTS; i++) {
        const lbi_argument *argument = &launch->arguments[i];
        values[i] = argument->buffer ? (void *)&argument->buffer->address : (void *)argument->value;
    }
    return driver->cuLaunchKernel(launch->function->handle, (unsigned)lbi_launch_groups(launch), 1,
                                  1, launch->group_size, 1, 1, 0, NULL, values, NULL);
}

lb_status lbi_cuda_launch(lb_device *device, const lbi_launch *launch)
{
    lb_status status = enter_for(device, launch);
    if (status != LB_OK)
        return status;
    return lbi_cuda_leave(device, enqueue(lbi_cu(device), launch), "launch a kernel");
}

/* The untimed launch keeps the device busy while the host queues the rest. */
static lbi_cu_result enqueue_between(const lbi_cuda_driver *driver, const lbi_launch *launch,
                                     unsigned count, lbi_cu_event start, lbi_cu_event end)
{
    lbi_cu_result result = enqueue(driver, launch);
    if (!result)
        result = driver->cuEventRecord(start, NULL);
    for (unsigned i = 0; i < count && !result; i++)
        result = enqueue(driver, launch);
    return result ? result : driver->cuEventRecord(end, NULL);
}

lb_status lbi_cuda_time(lb_device *device, const lbi_launch *launch, unsigned count,
                        double *seconds)
{
    lb_status status = enter_for(device, launch);
    if (status != LB_OK)
        return status;
    const lbi_cuda_driver *driver = lbi_cu(device);
    lbi_cu_event start = NULL;
    lbi_cu_event end = NULL;
    float milliseconds = 0;
    lbi_cu_result result = driver->cuEventCreate(&start, 0);
    if (!result)
        result = driver->cuEventCreate(&end, 0);
    if (!result)
        result = enqueue_between(driver, launch, count, start, end);
    if (!result)
        result = driver->cuEventSynchronize(end);
    if (!result)
        result = driver->cuEventElapsedTime(&milliseconds, start, end);
    if (start)
        (void)driver->cuEventDestroy_v2(start);
    if (end)
        (void)driver->cuEventDestroy_v2(end);
    *seconds = (double)milliseconds / 1e3 / count;
    return lbi_cuda_leave(device, result, "time a kernel");
}

lb_status lbi_cuda_finish(lb_device *device)
{
    lb_status status = lbi_cuda_enter(device);
    if (status != LB_OK)
        return status;
    return lbi_cuda_leave(device, lbi_cu(device)->cuCtxSynchronize(), "finish a kernel");
}
