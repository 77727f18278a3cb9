/* Functions, sums and matrix products of whole tensors, on the CPU or a GPU.
 *
 * A sum or a product is the exact value of the whole expression, rounded once to the type of `out`.
 * So it has no order, and no layout, thread count or device changes a bit. Nothing overflows on the
 * way. An exact zero and an empty sum give +0. A NaN term, or infinities of both signs, give the
 * positive quiet NaN.
 *
 * Operands broadcast as in NumPy. The operands of one call have one type, and `out` may have any.
 * It may not overlap an operand, unless its function says so. A call that fails leaves it
 * untouched. */
#ifndef LASTBIT_TENSOR_H
#define LASTBIT_TENSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <lastbit/kinds.h>
#include <lastbit/status.h>

#define LB_VIEW_RANK 12

/* A tensor in the caller's memory. `data` is its first element, which on a GPU must be aligned for
 * the type. The strides count elements. They may be negative, and in an operand zero. */
typedef struct lb_view {
    void *data;
    lb_type type;
    int rank;
    int64_t shape[LB_VIEW_RANK];
    int64_t strides[LB_VIEW_RANK];
} lb_view;

/* The view of a dense array in C's order. */
LB_API lb_view lb_dense_view(const void *data, lb_type type, int rank, const int64_t *shape);

/* A device that computes. <lastbit/cuda_backend.h> gives one for each GPU. */
typedef struct lb_backend lb_backend;

/* How a result is first estimated. This changes the time, and never a bit. */
typedef enum lb_estimate {
    LB_ESTIMATE_AUTO = 0, /* what $LASTBIT_ESTIMATE names, or else the best for the device */
    LB_ESTIMATE_DOUBLES = 1,
    LB_ESTIMATE_INT8 = 2, /* for a GPU with slow doubles; the CPU takes it as doubles */
    LB_ESTIMATE_NONE = 3  /* every result takes the exact integer pass */
} lb_estimate;

/* A framework's allocator of a GPU's memory. `allocate` gives NULL, or memory that is aligned to
 * 256 bytes and may be used on the call's stream. The call releases it as soon as its work is
 * queued, so only later work on that stream may use it again. Both run in the calling thread. */
typedef struct lb_allocator {
    void *(*allocate)(struct lb_allocator *self, size_t bytes);
    void (*release)(struct lb_allocator *self, void *memory);
} lb_allocator;

/* Where and how a call runs. Set `size` to sizeof(lb_context); zero is the default of every other
 * field. In place of a context, NULL means the CPU. */
typedef struct lb_context {
    size_t size;
    const lb_backend *backend; /* NULL for the CPU */
    void *stream;              /* a cudaStream_t. No call waits for it */
    /* Scratch memory on the device, aligned to 256 bytes. Without it a call allocates its own. */
    void *workspace;
    size_t workspace_bytes;
    lb_estimate estimate;
    /* Without a workspace, a call on a GPU takes what it needs from this, if anything. */
    lb_allocator *allocator;
    /* The caller knows that each address is the backend's, so a GPU's driver need not be asked. */
    bool trusts_addresses;
    /* The caller throws the results away if the call fails. Attention may then take its memory
     * from the allocator as it goes, and so take less. */
    bool discards_results;
} lb_context;

/* A workspace of this size serves every call on that backend, whatever the tensors' sizes. */
LB_API size_t lb_workspace_bytes(const lb_backend *backend);

/* The threads that a call on the CPU may use: $LASTBIT_THREADS, or else as many as a lent pool
 * has, or else one for each core that the process may run on. Setting 0 goes back to that. */
LB_API unsigned lb_threads(void);
LB_API void lb_set_threads(unsigned count);

/* A pool of the program's own. The loop cuts the numbers from `begin` up to `end` into ranges of at
 * least `grain`, calls `run` on each from any of its threads, and waits for them. Both functions
 * return 0 for success. PyTorch's torch_parallel_for and torch_get_num_threads have these types. */
typedef int32_t lb_parallel_for_fn(int64_t begin, int64_t end, int64_t grain,
                                   void (*run)(int64_t begin, int64_t end, void *context),
                                   void *context);
typedef int32_t lb_thread_count_fn(uint32_t *count);

/* Has calls on the CPU run on that pool, so that two pools do not compete for the cores. Two NULLs
 * end the loan. lastbit's own threads still serve a child of fork, and a call that is set to use
 * more threads than the pool has. */
LB_API void lb_lend_threads(lb_parallel_for_fn *parallel_for, lb_thread_count_fn *count);

/* Cuts the numbers below `count` into ranges, calls `run` on each, and waits for them. It uses as
 * many of those threads as pay for work that takes about as long as lb_exp_f32_array of `count`
 * elements. `run` gets the default floating-point modes. */
LB_API void lb_share_ranges(int64_t count, void (*run)(int64_t begin, int64_t end, void *context),
                            void *context);

/* Applies the operation named `op`, such as "exp" or "to_f16", to each element. It takes as many
 * operands as the operation has. `out` has its result's type, and may be one of them. */
LB_API lb_status lb_map(const lb_context *context, const char *op, lb_mode mode,
                        const lb_view *operands, int count, const lb_view *out);

/* These reduce along each axis on which `out` has size 1. Like an operand, `out` may leave out its
 * leading axes, so one of rank 0 reduces them all. The mean of nothing is NaN. */
LB_API lb_status lb_sum(const lb_context *context, const lb_view *x, const lb_view *out);
LB_API lb_status lb_mean(const lb_context *context, const lb_view *x, const lb_view *out);
LB_API lb_status lb_sum_squares(const lb_context *context, const lb_view *x, const lb_view *out);
LB_API lb_status lb_dot(const lb_context *context, const lb_view *x, const lb_view *y,
                        const lb_view *out);

/* Each element of `out` is the sum of x up to it along the axis, rounded once. A negative axis
 * counts from the last. */
LB_API lb_status lb_cumsum(const lb_context *context, const lb_view *x, int axis,
                           const lb_view *out);

/* Along the axis, out[j] is base[j] plus every x[i] for which indices[i] is j. `base` may be NULL.
 * It may also be the same view as `out`: places that no index names are then neither read nor
 * written, and take no time. The CPU refuses an index outside `out`. A GPU cannot report one
 * without waiting, so there it makes all of `out` NaN. */
LB_API lb_status lb_index_sum(const lb_context *context, const lb_view *x, int axis,
                              const int64_t *indices, const lb_view *base, const lb_view *out);

/* out = a b + bias, for matrices in the last two axes. To transpose one, swap its strides. `bias`
 * may be NULL. It has the type of the operands or of `out`, and may be the same view as `out`. */
LB_API lb_status lb_matmul(const lb_context *context, const lb_view *a, const lb_view *b,
                           const lb_view *bias, const lb_view *out);

#endif
