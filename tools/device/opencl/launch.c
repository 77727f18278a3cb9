/* Launching and timing kernels. */
#include <time.h>

#include "device/opencl/opencl.h"

static lbi_cl_result set_arguments(const lbi_opencl *self, const lbi_launch *launch)
{
    lbi_cl_kernel kernel = launch->function->handle;
    lbi_cl_result result = 0;
    for (uint32_t i = 0; i < LBI_MAX_ARGUMENTS && !result; i++) {
        const lbi_argument *argument = &launch->arguments[i];
        if (argument->buffer)
            result = self->cl.clSetKernelArg(kernel, i, sizeof(lbi_cl_memory),
                                             &argument->buffer->handle);
        else if (argument->value)
            result = self->cl.clSetKernelArg(kernel, i, argument->size, argument->value);
    }
    return result;
}

/* Our kernels share nothing within a group, so one that is too large may be cut into equal parts.
 * `done`, unless NULL, gets an event for the launch. */
static lbi_cl_result enqueue(const lbi_opencl *self, const lbi_launch *launch, lbi_cl_event *done)
{
    size_t threads = lbi_launch_groups(launch) * launch->group_size;
    size_t group = launch->group_size;
    while (group > 1 && (group > launch->function->largest_group || launch->group_size % group))
        group--;
    lbi_cl_result result = set_arguments(self, launch);
    if (result || !threads)
        return result;
    return self->cl.clEnqueueNDRangeKernel(self->queue, launch->function->handle, 1, NULL, &threads,
                                           &group, 0, NULL, done);
}

static lb_status enter_for(lb_device *device, const lbi_launch *launch)
{
    lb_status status = lbi_check_launch(launch);
    return status == LB_OK ? lbi_opencl_enter(device) : status;
}

lb_status lbi_opencl_launch(lb_device *device, const lbi_launch *launch)
{
    lb_status status = enter_for(device, launch);
    if (status != LB_OK)
        return status;
    return lbi_opencl_leave(device, enqueue(device->state, launch, NULL), "launch a kernel");
}

/* Launches `count` times and waits. `last` is as `done` above. */
static lbi_cl_result run(const lbi_opencl *self, const lbi_launch *launch, unsigned count,
                         lbi_cl_event *last)
{
    lbi_cl_result result = 0;
    for (unsigned i = 1; i <= count && !result; i++)
        result = enqueue(self, launch, i == count ? last : NULL);
    return result ? result : self->cl.clFinish(self->queue);
}

/* From the end of the untimed launch, which keeps the device busy while the host queues the rest.
 */
static lbi_cl_result time_on_device(const lbi_opencl *self, const lbi_launch *launch,
                                    unsigned count, uint64_t nanoseconds[2])
{
    lbi_cl_event events[2] = {NULL, NULL};
    lbi_cl_result result = enqueue(self, launch, &events[0]);
    if (!result)
        result = run(self, launch, count, &events[1]);
    for (int i = 0; i < 2 && events[i]; i++) {
        if (!result)
            result = self->cl.clGetEventProfilingInfo(events[i], LBI_CL_PROFILING_COMMAND_END,
                                                      sizeof *nanoseconds, &nanoseconds[i], NULL);
        (void)self->cl.clReleaseEvent(events[i]);
    }
    return result;
}

static lbi_cl_result time_on_host(const lbi_opencl *self, const lbi_launch *launch, unsigned count,
                                  uint64_t nanoseconds[2])
{
    lbi_cl_result result = 0;
    for (int i = 0; i < 2 && !result; i++) {
        result = run(self, launch, i ? count : 1, NULL);
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        nanoseconds[i] = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    }
    return result;
}

lb_status lbi_opencl_time(lb_device *device, const lbi_launch *launch, unsigned count,
                          double *seconds)
{
    const lbi_opencl *self = device->state;
    lb_status status = enter_for(device, launch);
    if (status != LB_OK)
        return status;
    uint64_t ends[2] = {0, 0};
    lbi_cl_result result = self->has_clock ? time_on_device(self, launch, count, ends)
                                           : time_on_host(self, launch, count, ends);
    *seconds = (double)(int64_t)(ends[1] - ends[0]) / 1e9 / count;
    return lbi_opencl_leave(device, result, "time a kernel");
}

lb_status lbi_opencl_finish(lb_device *device)
{
    const lbi_opencl *self = device->state;
    lb_status status = lbi_opencl_enter(device);
    if (status != LB_OK)
        return status;
    return lbi_opencl_leave(device, self->cl.clFinish(self->queue), "finish a kernel");
}
