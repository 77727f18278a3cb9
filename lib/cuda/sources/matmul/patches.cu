/* Settles the marked results of each patch, or all of them if there are no marks. */
#include "matmul/settle.cuh"

extern "C" __global__ void __launch_bounds__(THREADS, 4)
    lbi_mm_patches(PRODUCT product, const unsigned *undecided, int enclose)
{
    __shared__ unsigned marks[LBI_MM_PATCH];
    __shared__ Scratch scratch;
    unsigned mark = 0;
    if (undecided) {
        mark = undecided[((lbi_i64)blockIdx.y * gridDim.x + blockIdx.x) * LBI_MM_PATCH + lane()];
        if (!__any_sync(ALL_LANES, mark))
            return;
    }
    unsigned across = parts(product.n, LBI_MM_PATCH);
    lbi_i64 top = (lbi_i64)(blockIdx.x / across) * LBI_MM_PATCH;
    lbi_i64 left = (lbi_i64)(blockIdx.x % across) * LBI_MM_PATCH;
    if (!undecided && top + lane() < product.m)
        mark = ALL_LANES >> max(left + LBI_MM_PATCH - product.n, 0LL);
    if (!warp())
        marks[lane()] = mark;
    __syncthreads();
    settle(Problem(product), top, left, marks, scratch, enclose);
}
