/* The tensor cores' product in doubles, whose every step rounds as a fused multiply-add does. */
#pragma once

#include "matmul/enclosure.cuh"

/* Lane 4 g + t gives factor t of rows g and g + 8, and of column g. It has columns 2 t and 2 t + 1
 * of row g in c[0] and c[1], and of row g + 8 in c[2] and c[3]. */
DEVICE void multiply_add(double (&c)[4], double upper, double lower, double b)
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6},"
        " {%0, %1, %2, %3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(upper), "d"(lower), "d"(b));
#elif __CUDA_ARCH__ >= 800
    for (int half = 0; half < 2; half++)
        asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
            : "+d"(c[2 * half]), "+d"(c[2 * half + 1])
            : "d"(half ? lower : upper), "d"(b));
#else
    LBI_LOOP
    for (int t = 0; t < 4; t++)
        for (int i = 0; i < 4; i++)
            c[i] =
                lbi_wide_mad(__shfl_sync(ALL_LANES, i / 2 ? lower : upper, t, 4),
                             __shfl_sync(ALL_LANES, b, 8 * (lane() % 4) + 4 * (i % 2) + t), c[i]);
#endif
}

/* An upper bound on the sum over the four lanes that share a line. */
DEVICE double sum_of_four(double x)
{
    x = __dadd_ru(x, __shfl_xor_sync(ALL_LANES, x, 1));
    return __dadd_ru(x, __shfl_xor_sync(ALL_LANES, x, 2));
}

/* Up to f32 nothing overflows, so an estimate that is not finite is the result. */
DEVICE bool decide(const Problem &problem, lbi_i64 i, lbi_i64 j, double estimate, double error)
{
    Enclosure sum = Enclosure::around(estimate);
    sum.widen(isfinite(estimate) ? error : 0);
    return sum.decide(problem, i, j);
}
