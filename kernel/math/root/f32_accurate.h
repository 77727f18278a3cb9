/* The accurate pass of sqrt and rsqrt, for any input. Exact: each bit of the root is tried by
 * squaring. Neither function has a tie in its operand's format, so the last bit is set. */
#ifndef LBI_ROOT_F32_ACCURATE_H
#define LBI_ROOT_F32_ACCURATE_H

#include <lastbit/kernel/number/real.h>

/* For positive finite x: sqrt(x), or its reciprocal if `inverse`. */
LBI_INLINE lbi_u32 lbi_root_f32(lbi_u32 x, int inverse, lbi_format format)
{
    /* x = (m / 2^26) 4^h, with m in [2^24, 2^26). */
    lbi_real size = lbi_real_from_f32(x);
    int odd = size.exponent & 1;
    int h = (size.exponent + odd) / 2;
    lbi_u64 m = size.digits >> (38 + odd);

    /* The largest q < 2^27 with q^2 <= m 2^28, or with q^2 m < 2^78. */
    lbi_u64 q = 0;
    LBI_LOOP
    for (lbi_u32 bit = 1U << 26; bit; bit >>= 1) {
        lbi_u64 square = (q | bit) * (q | bit);
        if (inverse ? lbi_mul_high(square, m) < 1U << 14 : square <= m << 28)
            q |= bit;
    }
    return lbi_real_round_to(lbi_real_of(2 * q + 1, inverse ? 37 - h : 36 + h), format);
}

LBI_INLINE lbi_u32 lbi_sqrt_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_NOT_POSITIVE_FINITE(x))
        return LBI_F32_IS_ZERO(x) || x == LBI_F32_INF ? x : LBI_F32_NAN;
    return lbi_root_f32(x, 0, format);
}

LBI_INLINE lbi_u32 lbi_rsqrt_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_NOT_POSITIVE_FINITE(x))
        return LBI_F32_IS_ZERO(x) || x == LBI_F32_INF ? x ^ LBI_F32_INF : LBI_F32_NAN;
    return lbi_root_f32(x, 1, format);
}

#endif
