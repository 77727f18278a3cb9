/* The accurate pass of sqrt and rsqrt in binary64, for any input. Exact: Newton's method leaves two
 * neighbours, and squaring their midpoint picks one. Neither function has a tie, and no result is
 * subnormal. */
#ifndef LBI_ROOT_F64_ACCURATE_H
#define LBI_ROOT_F64_ACCURATE_H

#include <lastbit/kernel/number/real_f64.h>
#include <lastbit/kernel/number/u128.h>

/* x = u 4^h, with u in [1, 4). */
typedef struct {
    lbi_u64 u;       /* Q62 */
    lbi_u64 inverse; /* 1 / sqrt(u) in Q63, within 2^-58 */
    int h;
} lbi_radicand;

/* For positive finite x. The line 17/16 - 5u/32 is within 1/8, relative, and a step takes e to
 * about 3e^2/2: under 2^-79 after five. The last step's three truncations add under 2^-59. */
LBI_INLINE lbi_radicand lbi_radicand_of(lbi_u64 x)
{
    lbi_real size = lbi_real_from_f64(x);
    int odd = size.exponent & 1;
    lbi_u64 u = size.digits >> odd;
    lbi_u64 r = (LBI_U64(17) << 59) - 5 * (u >> 4);
    LBI_LOOP
    for (int step = 0; step < 5; step++) {
        lbi_u64 square = lbi_mul_high(lbi_mul_high(u, r), r); /* u r^2 in Q60 */
        r = lbi_mul_high(r, ((LBI_U64(3) << 60) - square) << 2) << 1;
    }
    lbi_radicand out = {u, r, (size.exponent + odd) / 2 - 1};
    return out;
}

LBI_INLINE lbi_u64 lbi_sqrt_f64_rounded(lbi_u64 x)
{
    if (x - 1 >= LBI_F64_INF - 1)
        return !(x << 1) || x == LBI_F64_INF ? x : LBI_F64_NAN;
    /* 2^52 sqrt(u) rounds to q or q + 1. The difference (2q + 1)^2 - 2^106 u is under 2^57 in size,
     * so its low word has its sign. */
    lbi_radicand a = lbi_radicand_of(x);
    lbi_u64 q = lbi_mul_high(a.u, a.inverse) >> 9;
    lbi_u64 up = ((2 * q + 1) * (2 * q + 1) - (a.u << 44)) >> 63;
    return ((lbi_u64)(1022 + a.h) << 52) + q + up;
}

LBI_INLINE lbi_u64 lbi_rsqrt_f64_rounded(lbi_u64 x)
{
    if (x - 1 >= LBI_F64_INF - 1)
        return !(x << 1) || x == LBI_F64_INF ? x ^ LBI_F64_INF : LBI_F64_NAN;
    /* 2^53 / sqrt(u) rounds to q or q + 1. The difference (2q + 1)^2 2^52 u - 2^160 is under 2^110
     * in size, so its low 128 bits have its sign. */
    lbi_radicand a = lbi_radicand_of(x);
    lbi_u64 q = a.inverse >> 10;
    lbi_u128 square = lbi_u128_times(lbi_u128_of(0, 2 * q + 1), 2 * q + 1);
    lbi_u64 up = lbi_u128_times(square, a.u >> 10).high >> 63;
    return ((lbi_u64)(1021 - a.h) << 52) + q + up;
}

#endif
