/* What the files of the CUDA runtime share. */
#ifndef LBI_DEVICE_CUDA_H
#define LBI_DEVICE_CUDA_H

#include <pthread.h>

#include "compile/nvrtc.h"
#include "cuda/driver.h"
#include "device/runtime.h"

/* An lb_device's `state`. */
typedef struct lbi_cuda {
    lbi_cuda_driver driver;
    lbi_nvrtc nvrtc;
    int handle;
    _Atomic unsigned compilations; /* running now */
    pthread_mutex_t lock;          /* guards `context` */
    /* Made at its first use. It takes time and memory that listing devices does not need, and that
     * would otherwise add to the first compilation's. */
    lbi_cu_context context;
} lbi_cuda;

struct lbi_buffer {
    lbi_cu_address address;
    size_t bytes;
};

struct lbi_function {
    lbi_cu_function handle;
    int spill_bytes;
    lbi_function *next; /* in its module */
};

static inline const lbi_cuda_driver *lbi_cu(const lb_device *device)
{
    return &((const lbi_cuda *)device->state)->driver;
}

static inline void *lbi_cuda_pointer(const lbi_buffer *buffer)
{
    return (void *)(uintptr_t)buffer->address; /* NOLINT(performance-no-int-to-ptr) */
}

/* Turns a result into a status. `action` completes "cannot ...". */
lb_status lbi_cuda_check(const lb_device *device, lbi_cu_result result, const char *action);

/* Driver calls stand between these two, which make the device's context current on this thread and
 * then restore the caller's own. Leave only after entering succeeded; it checks `result`. */
lb_status lbi_cuda_enter(lb_device *device);
lb_status lbi_cuda_leave(lb_device *device, lbi_cu_result result, const char *action);

/* The same for clean-up, which must not replace the message of the failure that led to it. */
lbi_cu_result lbi_cuda_enter_quietly(lb_device *device);
void lbi_cuda_leave_quietly(lb_device *device);

/* The members of lbi_runtime. */
lb_status lbi_cuda_build(lb_device *device, const lbi_source *source, lbi_module **module);
void lbi_cuda_unload(lb_device *device, lbi_module *module);
uint64_t lbi_cuda_digest(const lbi_module *module);
lb_status lbi_cuda_find(lb_device *device, lbi_module *module, const char *name,
                        const lbi_function **function);
lb_status lbi_cuda_resources(lb_device *device, const lbi_function *function,
                             lbi_resources *resources);
lb_status lbi_cuda_largest_allocation(lb_device *device, uint64_t *bytes);
lb_status lbi_cuda_allocate(lb_device *device, size_t bytes, lbi_buffer **buffer);
void lbi_cuda_release(lb_device *device, lbi_buffer *buffer);
lb_status lbi_cuda_upload(lb_device *device, lbi_buffer *to, const void *from, size_t bytes);
lb_status lbi_cuda_download(lb_device *device, void *to, const lbi_buffer *from, size_t bytes);
lb_status lbi_cuda_zero(lb_device *device, lbi_buffer *buffer, size_t bytes);
lb_status lbi_cuda_launch(lb_device *device, const lbi_launch *launch);
lb_status lbi_cuda_finish(lb_device *device);
lb_status lbi_cuda_time(lb_device *device, const lbi_launch *launch, unsigned count,
                        double *seconds);

#endif
