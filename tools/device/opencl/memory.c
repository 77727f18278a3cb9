/* Buffers on an OpenCL device. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "device/opencl/opencl.h"

/* OpenCL cannot tell how much memory is free. */
lb_status lbi_opencl_largest_allocation(lb_device *device, uint64_t *bytes)
{
    *bytes = ((const lbi_opencl *)device->state)->largest_allocation;
    return LB_OK;
}

static lb_status create(lb_device *device, lbi_buffer *buffer)
{
    const lbi_opencl *self = device->state;
    if (buffer->bytes > self->largest_allocation)
        return lbi_fail(LB_ERROR_MEMORY,
                        "%s cannot allocate %zu bytes: out of memory, for its buffers hold at most "
                        "%" PRIu64 "; use another device",
                        device->spec, buffer->bytes, self->largest_allocation);
    lb_status status = lbi_opencl_enter(device);
    if (status != LB_OK)
        return status;
    lbi_cl_result result = 0;
    /* OpenCL refuses a size of zero, here and in every transfer. */
    buffer->handle = self->cl.clCreateBuffer(self->context, LBI_CL_MEM_READ_WRITE,
                                             buffer->bytes ? buffer->bytes : 1, NULL, &result);
    return lbi_opencl_leave(device, result, "allocate");
}

lb_status lbi_opencl_allocate(lb_device *device, size_t bytes, lbi_buffer **buffer)
{
    *buffer = malloc(sizeof **buffer);
    if (!*buffer)
        return lbi_out_of_memory();
    **buffer = (lbi_buffer){.bytes = bytes};
    lb_status status = create(device, *buffer);
    if (status != LB_OK) {
        free(*buffer);
        *buffer = NULL;
    }
    return status;
}

void lbi_opencl_release(lb_device *device, lbi_buffer *buffer)
{
    const lbi_opencl *self = device->state;
    if (buffer && lbi_opencl_enter(device) == LB_OK) {
        (void)self->cl.clReleaseMemObject(buffer->handle);
        lbi_opencl_leave_quietly(device);
    }
    free(buffer);
}

static lb_status enter_within(lb_device *device, const lbi_buffer *buffer, size_t bytes)
{
    lb_status status = lbi_check_transfer(bytes, buffer->bytes);
    return status == LB_OK ? lbi_opencl_enter(device) : status;
}

lb_status lbi_opencl_upload(lb_device *device, lbi_buffer *to, const void *from, size_t bytes)
{
    const lbi_opencl *self = device->state;
    lb_status status = enter_within(device, to, bytes);
    if (status != LB_OK)
        return status;
    lbi_cl_result result = bytes
                               ? self->cl.clEnqueueWriteBuffer(self->queue, to->handle, LBI_CL_TRUE,
                                                               0, bytes, from, 0, NULL, NULL)
                               : 0;
    return lbi_opencl_leave(device, result, "take its inputs");
}

lb_status lbi_opencl_download(lb_device *device, void *to, const lbi_buffer *from, size_t bytes)
{
    const lbi_opencl *self = device->state;
    lb_status status = enter_within(device, from, bytes);
    if (status != LB_OK)
        return status;
    lbi_cl_result result =
        bytes ? self->cl.clEnqueueReadBuffer(self->queue, from->handle, LBI_CL_TRUE, 0, bytes, to,
                                             0, NULL, NULL)
              : self->cl.clFinish(self->queue);
    return lbi_opencl_leave(device, result, "finish its work");
}

lb_status lbi_opencl_zero(lb_device *device, lbi_buffer *buffer, size_t bytes)
{
    static const uint8_t pattern = 0;
    const lbi_opencl *self = device->state;
    lb_status status = enter_within(device, buffer, bytes);
    if (status != LB_OK)
        return status;
    lbi_cl_result result =
        bytes ? self->cl.clEnqueueFillBuffer(self->queue, buffer->handle, &pattern, sizeof pattern,
                                             0, bytes, 0, NULL, NULL)
              : 0;
    return lbi_opencl_leave(device, result, "clear a buffer");
}
