/* An open device, as the rest of the tools library sees it. */
#ifndef LBI_DEVICE_DEVICE_H
#define LBI_DEVICE_DEVICE_H

#include <stdbool.h>
#include <stdint.h>

#include <lastbit/tools/device.h>

typedef enum lbi_device_kind {
    LBI_DEVICE_CPU,
    LBI_DEVICE_CUDA,
    LBI_DEVICE_OPENCL
} lbi_device_kind;

struct lb_device {
    lbi_device_kind kind;
    char spec[32];
    char name[256];
    char architecture[32]; /* "x86_64", "sm_90", "gpu" */
    char driver[64];       /* "CUDA 13.0"; empty on the CPU */
    char compiler[256];
    char platform[256]; /* OpenCL's; otherwise empty */
    const char *nvrtc;  /* CUDA: the path of that compiler's library, or NULL if unknown */
    bool fp64, fp16;
    bool subnormals;                   /* of f32, under the default flags */
    bool on_host;                      /* it computes on this machine's processor */
    unsigned cores;                    /* usable cores, or multiprocessors */
    uint64_t memory;                   /* bytes */
    const struct lbi_runtime *runtime; /* device/runtime.h; NULL on the CPU */
    void *state;                       /* the runtime's own */
};

/* Fills in a zeroed device of one kind. `index` is below that kind's count. */
lb_status lbi_cpu_open(lb_device *device, size_t index);
lb_status lbi_cuda_open(lb_device *device, size_t index);
lb_status lbi_opencl_open(lb_device *device, size_t index);

/* At least one, or a failure that says why not. */
lb_status lbi_cuda_count(size_t *count);
lb_status lbi_opencl_count(size_t *count);

#endif
