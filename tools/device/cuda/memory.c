/* Buffers on a CUDA device. */
#include <stdlib.h>

#include "base/error.h"
#include "device/cuda/cuda.h"

lb_status lbi_cuda_largest_allocation(lb_device *device, uint64_t *bytes)
{
    size_t available = 0;
    size_t total = 0;
    lb_status status = lbi_cuda_enter(device);
    if (status == LB_OK)
        status = lbi_cuda_leave(device, lbi_cu(device)->cuMemGetInfo_v2(&available, &total),
                                "count its free memory");
    *bytes = available;
    return status;
}

lb_status lbi_cuda_allocate(lb_device *device, size_t bytes, lbi_buffer **buffer)
{
    *buffer = NULL;
    lbi_buffer *made = calloc(1, sizeof *made);
    if (!made)
        return lbi_out_of_memory();
    made->bytes = bytes;
    lb_status status = lbi_cuda_enter(device);
    if (status == LB_OK) /* The driver refuses a size of zero. */
        status = lbi_cuda_leave(
            device, lbi_cu(device)->cuMemAlloc_v2(&made->address, bytes ? bytes : 1), "allocate");
    if (status == LB_OK)
        *buffer = made;
    else
        free(made);
    return status;
}

void lbi_cuda_release(lb_device *device, lbi_buffer *buffer)
{
    if (buffer && lbi_cuda_enter_quietly(device) == 0) {
        (void)lbi_cu(device)->cuMemFree_v2(buffer->address);
        lbi_cuda_leave_quietly(device);
    }
    free(buffer);
}

static lb_status enter_within(lb_device *device, const lbi_buffer *buffer, size_t bytes)
{
    lb_status status = lbi_check_transfer(bytes, buffer->bytes);
    return status == LB_OK ? lbi_cuda_enter(device) : status;
}

lb_status lbi_cuda_upload(lb_device *device, lbi_buffer *to, const void *from, size_t bytes)
{
    lb_status status = enter_within(device, to, bytes);
    if (status != LB_OK)
        return status;
    return lbi_cuda_leave(device, lbi_cu(device)->cuMemcpyHtoD_v2(to->address, from, bytes),
                          "take its inputs");
}

lb_status lbi_cuda_download(lb_device *device, void *to, const lbi_buffer *from, size_t bytes)
{
    lb_status status = enter_within(device, from, bytes);
    if (status != LB_OK)
        return status;
    return lbi_cuda_leave(device, lbi_cu(device)->cuMemcpyDtoH_v2(to, from->address, bytes),
                          "finish its work");
}

lb_status lbi_cuda_zero(lb_device *device, lbi_buffer *buffer, size_t bytes)
{
    lb_status status = enter_within(device, buffer, bytes);
    if (status != LB_OK)
        return status;
    return lbi_cuda_leave(device, lbi_cu(device)->cuMemsetD8_v2(buffer->address, 0, bytes),
                          "clear a buffer");
}
