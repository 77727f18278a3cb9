/* A walk (lib/tensor/view.h) as a kernel's argument. The host and the kernels both include this. */
#ifndef LBI_GPU_WALK_H
#define LBI_GPU_WALK_H

#define LBI_GPU_RANK 12
#ifndef LBI_GPU_VIEWS
#define LBI_GPU_VIEWS 4
#endif

/* The axes go from the innermost out. With rank 0, axis 0 has size 1. */
typedef struct lbi_gpu_walk {
    long long count;
    int rank;
    struct {
        long long size;
        unsigned long long inverse; /* (2^64 - 1) / size, rounded down */
        long long strides[LBI_GPU_VIEWS];
    } axes[LBI_GPU_RANK];
} lbi_gpu_walk;

#ifdef __CUDACC__
/* Adds to each offset where element `index` lies in that view, and returns its place along axis 0.
 * The quotient from the inverse is short by at most index / 2^64 before it is rounded down, so by
 * at most 1. */
template <int views>
static __device__ __forceinline__ long long lbi_walk_to(const lbi_gpu_walk &walk, long long index,
                                                        long long (&offsets)[views])
{
    long long innermost = index;
    int axis = 0;
#pragma unroll 1
    for (; axis < walk.rank - 1; axis++) {
        long long size = walk.axes[axis].size;
        long long quotient = (long long)__umul64hi(index, walk.axes[axis].inverse);
        long long place = index - quotient * size;
        index = quotient + (place >= size);
        place -= place >= size ? size : 0;
        innermost = axis ? innermost : place;
#pragma unroll
        for (int view = 0; view < views; view++)
            offsets[view] += place * walk.axes[axis].strides[view];
    }
#pragma unroll
    for (int view = 0; view < views; view++)
        offsets[view] += index * walk.axes[axis].strides[view];
    return innermost;
}
#else
#include "tensor/view.h"

_Static_assert(LBI_GPU_RANK == LB_VIEW_RANK, "a kernel must take every walk");

/* Of the walk's first LBI_GPU_VIEWS views. */
static inline void lbi_gpu_walk_of(const lbi_walk *walk, lbi_gpu_walk *made)
{
    *made = (lbi_gpu_walk){.count = walk->count, .rank = walk->rank, .axes = {{.size = 1}}};
    for (int axis = 0; axis < walk->rank; axis++) {
        int theirs = walk->rank - 1 - axis;
        made->axes[axis].size = walk->shape[theirs];
        made->axes[axis].inverse = walk->count ? UINT64_MAX / (uint64_t)walk->shape[theirs] : 0;
        for (int view = 0; view < LBI_GPU_VIEWS; view++)
            made->axes[axis].strides[view] = walk->strides[view][theirs];
    }
}

/* Makes each `lanes` elements along axis 0 one element of a walk that is not empty. The last of
 * them may be fewer. */
static inline void lbi_gpu_walk_in_runs(lbi_gpu_walk *walk, int lanes)
{
    long long runs = (walk->axes[0].size + lanes - 1) / lanes;
    walk->count = walk->count / walk->axes[0].size * runs;
    walk->axes[0].size = runs;
    walk->axes[0].inverse = UINT64_MAX / (uint64_t)runs;
    for (int view = 0; view < LBI_GPU_VIEWS; view++)
        walk->axes[0].strides[view] *= lanes;
}
#endif

#endif
