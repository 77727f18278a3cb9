/* The accurate pass of exp, exp2 and exp10, for any input.
 *
 * Method   x log2(base) = k + f with f in [0, 1); the result is 2^k e^t with t = f log(2), by
 *          Taylor's series in Q64.
 * Error    Relative, under 2^-60. exp2 of an integer is exact, and the only ties are its halves of
 *          each format's least subnormal.
 */
#ifndef LBI_EXP_F32_ACCURATE_H
#define LBI_EXP_F32_ACCURATE_H

#include <lastbit/kernel/number/real.h>
#include <lastbit/kernel/number/series.h>

/* 2^z, for z with k in its high word and f in its low one. */
LBI_INLINE lbi_real lbi_real_exp2(lbi_u128 z)
{
    /* e^t - 1 = t + t^2 (1/2! + t/3! + ... + t^16/18!) < 1, as every step rounds down. */
    lbi_u64 t = lbi_mul_high(z.low, lbi_u128_of(LBI_Q128_LN_2).high);
    lbi_u64 tail = lbi_q64_series(t, lbi_inverse_factorials, 1, 17, 0);
    lbi_u64 excess = t + lbi_mul_high(t, lbi_mul_high(t, tail));
    lbi_real y = {LBI_TOP_BIT | excess >> 1, (int)(lbi_i64)z.high + 1};
    return y;
}

/* base^x, where log2(base) = scale * 2^shift is in [1, 4) and scale is Q128. */
LBI_INLINE lbi_u32 lbi_power_rounded(lbi_u32 x, lbi_u128 scale, int shift, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    int exponent = (int)((x & LBI_F32_ABS) >> 23) - 127;
    if (exponent >= 8)
        return x & LBI_F32_SIGN ? 0 : LBI_F32_INF;
    if (exponent < -30)
        return LBI_F32_ONE;

    lbi_u128 z = lbi_u128_times(lbi_u128_shift_down(scale, 24), (x & 0x007fffffU) | 0x00800000U);
    z = lbi_u128_shift_down(z, 63 - exponent - shift);
    if (x & LBI_F32_SIGN)
        z = lbi_u128_negate(z);
    return lbi_real_round_to(lbi_real_exp2(z), format);
}

LBI_INLINE lbi_u32 lbi_exp_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_power_rounded(x, lbi_u128_of(LBI_Q128_HALF_LOG2_E), 1, format);
}

LBI_INLINE lbi_u32 lbi_exp2_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_power_rounded(x, lbi_u128_of(LBI_TOP_BIT, 0), 1, format);
}

LBI_INLINE lbi_u32 lbi_exp10_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_power_rounded(x, lbi_u128_of(LBI_Q128_QUARTER_LOG2_10), 2, format);
}

#endif
