/* What the files of the OpenCL runtime share. */
#ifndef LBI_DEVICE_OPENCL_H
#define LBI_DEVICE_OPENCL_H

#include <fenv.h>
#include <pthread.h>

#include "device/opencl/loader.h"
#include "device/runtime.h"

/* An lb_device's `state`. */
typedef struct lbi_opencl {
    lbi_opencl_loader cl;
    lbi_cl_platform platform;
    lbi_cl_device handle;
    uint64_t largest_allocation;
    bool has_clock; /* for profiling; rusticl 22 has none */
    /* Guards all that follows, and every call: a kernel's arguments are shared state. */
    pthread_mutex_t lock;
    fenv_t callers_modes;
    /* Made at their first use, which listing devices does not need. */
    lbi_cl_context context;
    lbi_cl_queue queue;
} lbi_opencl;

struct lbi_buffer {
    lbi_cl_memory handle;
    size_t bytes;
};

struct lbi_function {
    lbi_cl_kernel handle;
    size_t largest_group;
    lbi_function *next; /* in its module */
};

/* Turns a result into a status. `action` completes "cannot ...". */
lb_status lbi_opencl_check(const lb_device *device, lbi_cl_result result, const char *action);

/* OpenCL calls stand between these two, which take the lock and keep the caller's floating-point
 * modes from a runtime that compiles or computes on this thread. Leave only after entering
 * succeeded; it checks `result`. Entering cannot fail once the device holds a buffer or module. */
lb_status lbi_opencl_enter(lb_device *device);
lb_status lbi_opencl_leave(lb_device *device, lbi_cl_result result, const char *action);

/* For clean-up, which must not replace the message of the failure that led to it. */
void lbi_opencl_leave_quietly(lb_device *device);

/* The members of lbi_runtime. */
lb_status lbi_opencl_build(lb_device *device, const lbi_source *source, lbi_module **module);
void lbi_opencl_unload(lb_device *device, lbi_module *module);
lb_status lbi_opencl_find(lb_device *device, lbi_module *module, const char *name,
                          const lbi_function **function);
lb_status lbi_opencl_largest_allocation(lb_device *device, uint64_t *bytes);
lb_status lbi_opencl_allocate(lb_device *device, size_t bytes, lbi_buffer **buffer);
void lbi_opencl_release(lb_device *device, lbi_buffer *buffer);
lb_status lbi_opencl_upload(lb_device *device, lbi_buffer *to, const void *from, size_t bytes);
lb_status lbi_opencl_download(lb_device *device, void *to, const lbi_buffer *from, size_t bytes);
lb_status lbi_opencl_zero(lb_device *device, lbi_buffer *buffer, size_t bytes);
lb_status lbi_opencl_launch(lb_device *device, const lbi_launch *launch);
lb_status lbi_opencl_finish(lb_device *device);
lb_status lbi_opencl_time(lb_device *device, const lbi_launch *launch, unsigned count,
                          double *seconds);

#endif
