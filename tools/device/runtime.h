/* What an accelerator can do, in terms that fit both CUDA and OpenCL.
 *
 * Any thread may call these, and several at once. A device has one queue, which runs in order:
 * `launch` and `zero` may return before their work is done, and `download` waits for all of it.
 * A failure of a launch may therefore be reported by a later call.
 */
#ifndef LBI_DEVICE_RUNTIME_H
#define LBI_DEVICE_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

#include "compile/source.h"
#include "device/device.h"

typedef struct lbi_module lbi_module;
typedef struct lbi_function lbi_function; /* lives as long as its module */
typedef struct lbi_buffer lbi_buffer;

/* What one thread of a function needs. */
typedef struct lbi_resources {
    unsigned registers;
    unsigned local_bytes; /* its stack frame: spills and private arrays */
    int spill_bytes;      /* stored because registers ran out; -1 if not counted */
} lbi_resources;

/* A buffer, which the kernel takes as a pointer, or else a value, which is copied at the launch. */
typedef struct lbi_argument {
    const lbi_buffer *buffer;
    const void *value;
    size_t size;
} lbi_argument;

#define LBI_BUFFER(handle) ((lbi_argument){.buffer = (handle)})
#define LBI_VALUE(variable) ((lbi_argument){.value = &(variable), .size = sizeof(variable)})
#define LBI_MAX_ARGUMENTS 16

typedef struct lbi_launch {
    const lbi_function *function;
    /* Rounded up to whole groups, so the kernel checks its own bounds. Zero launches nothing. */
    uint64_t threads;
    unsigned group_size;
    /* In the kernel's order; they end at the first that is left zero. */
    lbi_argument arguments[LBI_MAX_ARGUMENTS];
} lbi_launch;

typedef struct lbi_runtime {
    /* LB_ERROR_COMPILE comes with the compiler's log. `unload` and `release` accept NULL. */
    lb_status (*build)(lb_device *device, const lbi_source *source, lbi_module **module);
    void (*unload)(lb_device *device, lbi_module *module);
    /* Of what the compiler built. NULL if the runtime cannot tell. */
    uint64_t (*digest)(const lbi_module *module);
    lb_status (*find)(lb_device *device, lbi_module *module, const char *name,
                      const lbi_function **function);
    /* NULL if the runtime cannot tell. */
    lb_status (*resources)(lb_device *device, const lbi_function *function,
                           lbi_resources *resources);

    /* The largest buffer that could be had now. `allocate` fails with LB_ERROR_MEMORY. */
    lb_status (*largest_allocation)(lb_device *device, uint64_t *bytes);
    lb_status (*allocate)(lb_device *device, size_t bytes, lbi_buffer **buffer);
    void (*release)(lb_device *device, lbi_buffer *buffer);

    /* Each works on the start of the buffer. The host's memory is free for reuse on return. */
    lb_status (*upload)(lb_device *device, lbi_buffer *to, const void *from, size_t bytes);
    lb_status (*download)(lb_device *device, void *to, const lbi_buffer *from, size_t bytes);
    lb_status (*zero)(lb_device *device, lbi_buffer *buffer, size_t bytes);

    lb_status (*launch)(lb_device *device, const lbi_launch *launch);
    /* Waits for the queue; on CUDA, for every stream of the context. */
    lb_status (*finish)(lb_device *device);
    /* Launches once to fill the queue, then `count` times more, and waits. Gives the mean time of
     * those by the device's own clock. */
    lb_status (*time)(lb_device *device, const lbi_launch *launch, unsigned count, double *seconds);

    /* Frees `device->state`. */
    void (*close)(lb_device *device);
} lbi_runtime;

/* For the runtimes themselves. A launch must pass the check before its groups are counted. */
lb_status lbi_check_launch(const lbi_launch *launch);
uint64_t lbi_launch_groups(const lbi_launch *launch);
lb_status lbi_check_transfer(size_t bytes, size_t buffer_bytes);

#endif
