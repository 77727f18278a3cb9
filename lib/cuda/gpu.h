/* What the functions of the CUDA backend are built on: kernels, launches and scratch memory.
 *
 * A function first checks its pointers, and gets all of its kernels and memory. Only then does it
 * launch what writes a result, so that a failure leaves that untouched.
 */
#ifndef LBI_CUDA_GPU_H
#define LBI_CUDA_GPU_H

#include "compile/nvrtc.h"
#include "cuda/driver.h"
#include "tensor/backend.h"

#define LBI_GPU_WORKSPACE_BYTES ((size_t)256 << 20)
#define LBI_GPU_MOST_PIECES 32
#define LBI_GPU_BUCKETS 512

typedef struct lbi_gpu {
    lb_backend backend; /* first, so that a context's backend leads here */
    char name[24];      /* "cuda:0" */
    int ordinal, handle;
    int architecture; /* 90 for sm_90 */
    int multiprocessors;
    int shared_bytes; /* the most that a block can have */
    bool fast_doubles;
    lbi_cuda_driver driver;
    lbi_nvrtc nvrtc;
    lbi_cu_pool pool; /* NULL if the driver has no stream-ordered allocation for this GPU */
    _Atomic(lbi_cu_context) primary;
    _Atomic(struct lbi_gpu_entry *) kernels[LBI_GPU_BUCKETS];
    struct lbi_gpu *next;
} lbi_gpu;

/* One call of a public function. While it lasts, its stream's CUDA context is current. */
typedef struct lbi_gpu_call {
    lbi_gpu *gpu;
    const lb_context *context;
    lbi_cu_stream stream;
    lb_estimate estimate; /* the context's, with AUTO resolved for this GPU */
    bool pushed;
    unsigned capture_mode;
    int pieces; /* of scratch memory */
    struct {
        char *start;
        size_t bytes;
    } piece[LBI_GPU_MOST_PIECES];
} lbi_gpu_call;

/* End a call only if it began. That returns `status`, and gives back the call's scratch memory. */
lb_status lbi_gpu_begin(const lb_context *context, lbi_gpu_call *call);
lb_status lbi_gpu_end(lbi_gpu_call *call, lb_status status);

/* Turns a result into a status. `action` completes "cannot ...". */
lb_status lbi_gpu_check(const lbi_gpu *gpu, lbi_cu_result result, const char *action);

/* Refuses a pointer that is not NULL and not this GPU's. `name` is for the message. */
lb_status lbi_gpu_owns(const lbi_gpu_call *call, const char *name, const void *pointer);

/* A further piece of scratch memory, aligned to 256 bytes and not cleared. A call's pieces may take
 * LBI_GPU_WORKSPACE_BYTES together, each rounded up to 256. lbi_gpu_room says what is left. */
lb_status lbi_gpu_workspace(lbi_gpu_call *call, size_t bytes, void **piece);
size_t lbi_gpu_room(const lbi_gpu_call *call);

/* Memory that is not the call's, from the context's allocator or else from our pool. */
lb_status lbi_gpu_allocate(const lbi_gpu_call *call, size_t bytes, void **piece);
void lbi_gpu_free(const lbi_gpu_call *call, void *piece);

/* Gives back all but the first `pieces`, for work that is queued later to use. */
void lbi_gpu_release(lbi_gpu_call *call, int pieces);

lb_status lbi_gpu_memset(const lbi_gpu_call *call, void *to, unsigned char value, size_t bytes);

/* The extern "C" kernel `name` of a file of sources/. The format gives the text that goes before
 * the file, such as "#define TYPE %d\n". It is a literal, and has only %d, %u and %s. The file
 * may include the others by their paths in sources/, and <lastbit/...>. Nothing is fused or
 * flushed. On sm_90, NVRTC 12 and later compile for sm_90a. The kernel may be launched with all the
 * shared memory that a block can have. */
lb_status lbi_gpu_kernel(const lbi_gpu_call *call, lbi_cu_kernel *kernel, const char *file,
                         const char *name, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

/* In that text, this asks for the flags of an ordinary nvcc build instead. */
#define LBI_GPU_MAY_FUSE "// may fuse\n"

/* A size that is left 0 means 1. */
typedef struct lbi_gpu_grid {
    unsigned blocks[3], threads[3];
    unsigned shared_bytes;
} lbi_gpu_grid;

/* `arguments` points at each of the kernel's arguments in turn. */
lb_status lbi_gpu_launch(const lbi_gpu_call *call, lbi_cu_kernel kernel, lbi_gpu_grid grid,
                         void **arguments);

#endif
