/* The two workloads around LBI_IMPL, the same text for every contender. Launches are whole groups
 * of threads, so neither checks bounds. */
#include "bench/sources/inputs.h"

LBI_KERNEL void lbi_streaming(LBI_GLOBAL const float4 *xs, LBI_GLOBAL const float4 *ys,
                              LBI_GLOBAL float4 *out)
{
    uint32_t i = (uint32_t)LBI_THREAD;
    float4 x = xs[i];
#if LBI_ARITY == 2
    float4 y = ys[i];
#endif
    float4 results;
    results.x = LBI_IMPL(x.x, y.x, 0);
    results.y = LBI_IMPL(x.y, y.y, 0);
    results.z = LBI_IMPL(x.z, y.z, 0);
    results.w = LBI_IMPL(x.w, y.w, 0);
    out[i] = results;
}

/* Beside each call: one addition for each operand, and an exclusive or that keeps the result alive
 * and, unlike a sum, cannot fuse with the contender's last multiplication. */
LBI_KERNEL void lbi_compute(LBI_GLOBAL const lbi_bench_input *walks, LBI_GLOBAL uint32_t *out)
{
    uint32_t i = (uint32_t)LBI_THREAD;
    lbi_bench_input input = walks[i];
    float x = input.x.start;
    float y = input.y.start;
    uint32_t folded = 0;
#pragma unroll 4
    for (int call = 0; call < LBI_BENCH_CALLS; call++) {
        folded ^= lbi_bits_of_float(LBI_IMPL(x, y, 0));
        x += input.x.step;
        y += input.y.step;
    }
    out[i] = folded;
}
