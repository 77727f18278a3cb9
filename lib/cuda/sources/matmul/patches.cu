/* Settles the marked results of each patch, or all of them if there are no marks. Most patches have
 * none, so a block may take one for each of its warps. */
#include "matmul/settle.cuh"

extern "C" __global__ void __launch_bounds__(THREADS, 4)
    lbi_mm_patches(PRODUCT product, const unsigned *undecided, int enclose)
{
    __shared__ unsigned marks[WARPS][LBI_MM_PATCH];
    __shared__ Scratch scratch;
    unsigned across = parts(product.n, LBI_MM_PATCH);
    unsigned count = parts(product.m, LBI_MM_PATCH) * across;
    auto patch_of = [](unsigned warp) { return blockIdx.x + (lbi_i64)warp * gridDim.x; };
    auto top_of = [=](unsigned patch) { return (lbi_i64)(patch / across) * LBI_MM_PATCH; };
    auto left_of = [=](unsigned patch) { return (lbi_i64)(patch % across) * LBI_MM_PATCH; };
    lbi_i64 patch = patch_of(warp());
    unsigned mark = 0;
    if (patch < count && undecided)
        mark = undecided[((lbi_i64)blockIdx.y * count + patch) * LBI_MM_PATCH + lane()];
    else if (patch < count && top_of(patch) + lane() < product.m)
        mark = ALL_LANES >> max(left_of(patch) + LBI_MM_PATCH - product.n, 0LL);
    marks[warp()][lane()] = mark;
    if (!__syncthreads_or(mark))
        return;
    LBI_LOOP
    for (int w = 0; w < WARPS; w++)
        settle(Problem(product), top_of(patch_of(w)), left_of(patch_of(w)), marks[w], scratch,
               enclose);
}
