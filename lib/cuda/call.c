/* A call's CUDA context, memory and launches. */
#include <stdatomic.h>
#include <sys/uio.h>
#include <unistd.h>

#include "cuda/gpu.h"

#define ALIGNMENT 256

/* Below this lie the handles of the default streams, which belong to whatever context is
 * current. */
#define FIRST_REAL_STREAM 3

lb_status lbi_gpu_check(const lbi_gpu *gpu, lbi_cu_result result, const char *action)
{
    return lbi_cuda_status(&gpu->driver, gpu->name, result, action);
}

static bool is_current(const lbi_gpu *gpu)
{
    int device = 0;
    return gpu->driver.cuCtxGetDevice(&device) == 0 && device == gpu->handle;
}

/* It is never released. */
static lb_status primary_context(lbi_gpu *gpu, lbi_cu_context *context)
{
    *context = atomic_load(&gpu->primary);
    if (*context)
        return LB_OK;
    LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuDevicePrimaryCtxRetain(context, gpu->handle),
                          "open a context"));
    atomic_store(&gpu->primary, *context);
    return LB_OK;
}

static lb_status enter(lbi_gpu_call *call)
{
    lbi_gpu *gpu = call->gpu;
    lbi_cu_context current = NULL;
    LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuCtxGetCurrent(&current), "find its context"));
    lbi_cu_context wanted = current;
    if ((uintptr_t)call->stream >= FIRST_REAL_STREAM)
        LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuStreamGetCtx(call->stream, &wanted),
                              "use the context's stream"));
    else if (current && is_current(gpu))
        return LB_OK;
    else
        LBI_TRY(primary_context(gpu, &wanted));
    if (wanted != current) {
        LBI_TRY(lbi_gpu_check(gpu, gpu->driver.cuCtxPushCurrent_v2(wanted), "enter its context"));
        call->pushed = true;
    }
    if (!is_current(gpu))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "the context has the backend of %s, but a stream of another GPU",
                        gpu->name);
    return LB_OK;
}

lb_status lbi_gpu_begin(const lb_context *context, lbi_gpu_call *call)
{
    call->gpu = (lbi_gpu *)context->backend;
    call->context = context;
    call->stream = context->stream;
    lb_estimate best = call->gpu->fast_doubles ? LB_ESTIMATE_DOUBLES : LB_ESTIMATE_INT8;
    call->estimate = context->estimate ? context->estimate : best;
    call->pushed = false;
    call->pieces = 0;
    /* In the other modes, loading or allocating could break a capture, even another thread's. */
    call->capture_mode = LBI_CU_STREAM_CAPTURE_MODE_RELAXED;
    (void)call->gpu->driver.cuThreadExchangeStreamCaptureMode(&call->capture_mode);
    lb_status status = enter(call);
    if (status == LB_OK)
        status = lbi_gpu_owns(call, "the workspace", context->workspace);
    return status == LB_OK ? status : lbi_gpu_end(call, status);
}

lb_status lbi_gpu_end(lbi_gpu_call *call, lb_status status)
{
    lbi_gpu_release(call, 0);
    lbi_cu_context ours = NULL;
    if (call->pushed)
        (void)call->gpu->driver.cuCtxPopCurrent_v2(&ours);
    (void)call->gpu->driver.cuThreadExchangeStreamCaptureMode(&call->capture_mode);
    return status;
}

/* The driver does not know memory that the graph being captured will allocate. Unlike the host's,
 * it cannot be read. */
static bool awaits_graph(const lbi_gpu_call *call, const void *pointer)
{
    unsigned capturing = 0;
    (void)call->gpu->driver.cuStreamIsCapturing(call->stream, &capturing);
    char byte = 0;
    struct iovec to = {&byte, 1};
    struct iovec from = {(void *)pointer, 1};
    return capturing && process_vm_readv(getpid(), &to, 1, &from, 1, 0) != 1;
}

lb_status lbi_gpu_owns(const lbi_gpu_call *call, const char *name, const void *pointer)
{
    if (!pointer || call->context->trusts_addresses)
        return LB_OK;
    const lbi_gpu *gpu = call->gpu;
    unsigned attributes[] = {LBI_CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                             LBI_CU_POINTER_ATTRIBUTE_IS_MANAGED,
                             LBI_CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
    int type = 0;
    int managed = 0;
    int ordinal = 0;
    void *values[] = {&type, &managed, &ordinal};
    LBI_TRY(lbi_gpu_check(
        gpu, gpu->driver.cuPointerGetAttributes(3, attributes, values, (uintptr_t)pointer),
        "look at a pointer"));
    if (!type && awaits_graph(call, pointer))
        return LB_OK;
    if (!managed && type != LBI_CU_MEMORYTYPE_DEVICE)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s is in the host's memory, and must be on %s", name,
                        gpu->name);
    if (!managed && ordinal != gpu->ordinal)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s is on cuda:%d, and must be on %s", name, ordinal,
                        gpu->name);
    return LB_OK;
}

size_t lbi_gpu_room(const lbi_gpu_call *call)
{
    size_t room = LBI_GPU_WORKSPACE_BYTES;
    for (int i = 0; i < call->pieces; i++)
        room -= call->piece[i].bytes;
    return room;
}

lb_status lbi_gpu_allocate(const lbi_gpu_call *call, size_t bytes, void **piece)
{
    const lbi_gpu *gpu = call->gpu;
    lb_allocator *allocator = call->context->allocator;
    if (allocator) {
        *piece = allocator->allocate(allocator, bytes);
        return *piece ? LB_OK
                      : lbi_fail(LB_ERROR_MEMORY, "the context's allocator has no %zu bytes on %s",
                                 bytes, gpu->name);
    }
    if (!gpu->pool)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "%s cannot allocate on a stream; put a workspace in the context",
                        gpu->name);
    lbi_cu_address address = 0;
    lbi_cu_result result =
        gpu->driver.cuMemAllocFromPoolAsync(&address, bytes, gpu->pool, call->stream);
    *piece = (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
    return lbi_gpu_check(gpu, result, "allocate a workspace");
}

void lbi_gpu_free(const lbi_gpu_call *call, void *piece)
{
    lb_allocator *allocator = call->context->allocator;
    if (allocator)
        allocator->release(allocator, piece);
    else
        (void)call->gpu->driver.cuMemFreeAsync((uintptr_t)piece, call->stream);
}

lb_status lbi_gpu_workspace(lbi_gpu_call *call, size_t bytes, void **piece)
{
    size_t room = lbi_gpu_room(call);
    if (bytes > room || !room || call->pieces == LBI_GPU_MOST_PIECES)
        return lbi_fail(LB_ERROR_MEMORY, "the workspace on %s has no room for %zu more bytes",
                        call->gpu->name, bytes);
    bytes = bytes ? (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    if (call->context->workspace)
        *piece = (char *)call->context->workspace + (LBI_GPU_WORKSPACE_BYTES - room);
    else
        LBI_TRY(lbi_gpu_allocate(call, bytes, piece));
    call->piece[call->pieces].start = *piece;
    call->piece[call->pieces++].bytes = bytes;
    return LB_OK;
}

void lbi_gpu_release(lbi_gpu_call *call, int pieces)
{
    for (; call->pieces > pieces; call->pieces--)
        if (!call->context->workspace)
            lbi_gpu_free(call, call->piece[call->pieces - 1].start);
}

lb_status lbi_gpu_memset(const lbi_gpu_call *call, void *to, unsigned char value, size_t bytes)
{
    const lbi_gpu *gpu = call->gpu;
    return lbi_gpu_check(gpu,
                         gpu->driver.cuMemsetD8Async((uintptr_t)to, value, bytes, call->stream),
                         "fill its memory");
}

lb_status lbi_gpu_launch(const lbi_gpu_call *call, lbi_cu_kernel kernel, lbi_gpu_grid grid,
                         void **arguments)
{
    for (int i = 0; i < 3; i++) {
        grid.blocks[i] += !grid.blocks[i];
        grid.threads[i] += !grid.threads[i];
    }
    lbi_cu_result result = call->gpu->driver.cuLaunchKernel(
        (lbi_cu_function)kernel, grid.blocks[0], grid.blocks[1], grid.blocks[2], grid.threads[0],
        grid.threads[1], grid.threads[2], grid.shared_bytes, call->stream, arguments, NULL);
    return lbi_gpu_check(call->gpu, result, "launch a kernel");
}
