/* The tensor cores' product in doubles, whose every step rounds as a fused multiply-add does. */
#pragma once

#include <lastbit/kernel/target/target.h>

/* Lane 4 g + t gives factor t of rows g and g + 8, and of column g. It has columns 2 t and 2 t + 1
 * of row g in c[0] and c[1], and of row g + 8 in c[2] and c[3]. */
LBI_INLINE void multiply_add(double (&c)[4], double upper, double lower, double b)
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
            c[i] = lbi_wide_mad(__shfl_sync(~0U, i / 2 ? lower : upper, t, 4),
                                __shfl_sync(~0U, b, 8 * (threadIdx.x % 4) + 4 * (i % 2) + t), c[i]);
#endif
}

/* Two of those steps: a[0], a[1] and b.x, and then a[2], a[3] and b.y. */
LBI_INLINE void multiply_add(double (&c)[4], const double (&a)[4], double2 b)
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7},"
        " {%8, %9}, {%0, %1, %2, %3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b.x), "d"(b.y));
#else
    multiply_add(c, a[0], a[1], b.x);
    multiply_add(c, a[2], a[3], b.y);
#endif
}

/* An upper bound on the sum over the four lanes that share a line. */
LBI_INLINE double sum_of_four(double x)
{
    x = __dadd_ru(x, __shfl_xor_sync(~0U, x, 1));
    return __dadd_ru(x, __shfl_xor_sync(~0U, x, 2));
}
