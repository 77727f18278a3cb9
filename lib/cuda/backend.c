/* Opening a GPU as a backend. */
#include "cuda/backend.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include <lastbit/cuda_backend.h>

/* Floats run 2 times as fast as doubles on the GPUs that are built for those, and 32 or more on the
 * others. */
#define FAST_DOUBLES_RATIO 4

#define TILE_BYTES ((size_t)256 << 20)

#define SERVE(name, plan_type)                                                                     \
    static lb_status serve_##name(const lb_context *context, const plan_type *plan)                \
    {                                                                                              \
        lbi_gpu_call call;                                                                         \
        LBI_TRY(lbi_gpu_begin(context, &call));                                                    \
        return lbi_gpu_end(&call, lbi_gpu_##name(&call, plan));                                    \
    }
LBI_GPU_FUNCTIONS(SERVE)

static lb_status owns(const lb_context *context, const char *name, const void *pointer)
{
    lbi_gpu_call call;
    LBI_TRY(lbi_gpu_begin(context, &call));
    return lbi_gpu_end(&call, lbi_gpu_owns(&call, name, pointer));
}

static lb_status allocate(const lb_context *context, size_t bytes, void **memory)
{
    lbi_gpu_call call;
    LBI_TRY(lbi_gpu_begin(context, &call));
    return lbi_gpu_end(&call, lbi_gpu_allocate(&call, bytes, memory));
}

static void release(const lb_context *context, void *memory)
{
    lbi_gpu_call call;
    if (lbi_gpu_begin(context, &call) != LB_OK)
        return;
    lbi_gpu_free(&call, memory);
    (void)lbi_gpu_end(&call, LB_OK);
}

#define MEMBER(name, plan_type) .name = serve_##name,
static const lb_backend functions = {.workspace_bytes = LBI_GPU_WORKSPACE_BYTES,
                                     .few_outputs = 8,
                                     .owns = owns,
                                     .fuses = lbi_gpu_fuses,
                                     .tile_bytes = TILE_BYTES,
                                     .allocate = allocate,
                                     .release = release,
                                     LBI_GPU_FUNCTIONS(MEMBER)};

/* Zero if the driver does not say. */
static int attribute(const lbi_gpu *gpu, unsigned which)
{
    int value = 0;
    (void)gpu->driver.cuDeviceGetAttribute(&value, which, gpu->handle);
    return value;
}

static lb_status read_hardware(lbi_gpu *gpu)
{
    int count = 0;
    LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuDeviceGetCount(&count), "be found"));
    if (gpu->ordinal < 0 || gpu->ordinal >= count)
        return lbi_fail(LB_ERROR_DEVICE,
                        "there is no %s: NVIDIA's driver reports %d; check nvidia-smi and "
                        "CUDA_VISIBLE_DEVICES",
                        gpu->name, count);
    LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuDeviceGet(&gpu->handle, gpu->ordinal), "be found"));
    gpu->architecture = attribute(gpu, LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) * 10 +
                        attribute(gpu, LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    gpu->multiprocessors = attribute(gpu, LBI_CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
    gpu->shared_bytes = attribute(gpu, LBI_CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
    gpu->fast_doubles =
        attribute(gpu, LBI_CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO) <=
        FAST_DOUBLES_RATIO;
    if (gpu->architecture < LBI_OLDEST_ARCHITECTURE)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "%s is sm_%d, and lastbit needs sm_%d or newer; use another device",
                        gpu->name, gpu->architecture, LBI_OLDEST_ARCHITECTURE);
    return LB_OK;
}

/* The default pool returns its memory whenever the host waits, and taking it again is slow. Ours
 * keeps one workspace. */
static void make_pool(lbi_gpu *gpu)
{
    lbi_cu_pool_properties properties = {.allocation_type = LBI_CU_MEM_ALLOCATION_TYPE_PINNED,
                                         .location_type = LBI_CU_MEM_LOCATION_TYPE_DEVICE,
                                         .device = gpu->ordinal};
    uint64_t kept = LBI_GPU_WORKSPACE_BYTES + TILE_BYTES;
    unsigned mode = LBI_CU_STREAM_CAPTURE_MODE_RELAXED;
    (void)gpu->driver.cuThreadExchangeStreamCaptureMode(&mode);
    if (gpu->driver.cuMemPoolCreate(&gpu->pool, (const void *)&properties) == 0)
        (void)gpu->driver.cuMemPoolSetAttribute(gpu->pool, LBI_CU_MEMPOOL_ATTR_RELEASE_THRESHOLD,
                                                &kept);
    else
        gpu->pool = NULL;
    (void)gpu->driver.cuThreadExchangeStreamCaptureMode(&mode);
}

static lb_status open_gpu(lbi_gpu *gpu, int ordinal)
{
    gpu->ordinal = ordinal;
    (void)snprintf(gpu->name, sizeof gpu->name, "cuda:%d", ordinal);
    gpu->backend = functions;
    gpu->backend.name = gpu->name;
    LBI_TRY(lbi_cuda_driver_open(&gpu->driver));
    LBI_TRY(lbi_cuda_driver_extend(&gpu->driver));
    LBI_TRY(read_hardware(gpu));
    int version = 0;
    LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuDriverGetVersion(&version), "name its driver"));
    LBI_TRY(lbi_nvrtc_open(&gpu->nvrtc, version / 1000));
    make_pool(gpu);
    return LB_OK;
}

static lb_status find_or_open(int ordinal, const lb_backend **backend)
{
    static lbi_gpu *opened;
    lbi_gpu *gpu = opened;
    while (gpu && gpu->ordinal != ordinal)
        gpu = gpu->next;
    if (!gpu) {
        gpu = calloc(1, sizeof *gpu);
        lb_status status = gpu ? open_gpu(gpu, ordinal) : lbi_out_of_memory();
        if (status != LB_OK) {
            free(gpu);
            return status;
        }
        gpu->next = opened;
        opened = gpu;
    }
    *backend = &gpu->backend;
    return LB_OK;
}

lb_status lb_cuda_backend(int ordinal, const lb_backend **backend)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    if (!backend)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: backend is NULL", __func__);
    *backend = NULL;
    pthread_mutex_lock(&lock);
    lb_status status = find_or_open(ordinal, backend);
    pthread_mutex_unlock(&lock);
    return status;
}
