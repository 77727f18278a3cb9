/* The accurate pass of expm1, sinh, cosh and tanh, for any input.
 *
 * Method   m = e^|x| - 1, from exp's pass or, below log(2), from the same series without its 1.
 *          Each function is then a quotient or a sum of positive terms.
 * Error    Relative, under 2^-60 in m and 2^-58 in all. No result is a tie.
 */
#ifndef LBI_HYPERBOLIC_F32_ACCURATE_H
#define LBI_HYPERBOLIC_F32_ACCURATE_H

#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/number/real_sum.h>

/* |x|, kept within [2^-149, 128]: every function of e^x here is flat or infinite beyond. */
LBI_INLINE lbi_real lbi_real_for_exp(lbi_u32 x)
{
    x &= LBI_F32_ABS;
    return lbi_real_from_f32(x > 0x43000000U ? 0x43000000U : x + (x == 0));
}

/* t scale 2^shift in Q64, for t of 24 bits and a Q128 scale: too small by less than 1.01 units. */
LBI_INLINE lbi_u128 lbi_q64_product(lbi_real t, lbi_u128 scale, int shift)
{
    lbi_u128 digits = lbi_u128_times(lbi_u128_shift_down(scale, 24), t.digits >> 40);
    return lbi_u128_shift_down(digits, 64 - t.exponent - shift);
}

/* t log2(e) in Q64, for t of 24 bits. */
LBI_INLINE lbi_u128 lbi_q64_log2_exp(lbi_real t)
{
    return lbi_q64_product(t, lbi_u128_of(LBI_Q128_HALF_LOG2_E), 1);
}

/* e^t - 1, given also z = t log2(e) in Q64. t counts only where z < 1. */
LBI_INLINE lbi_real lbi_real_expm1_with(lbi_real t, lbi_u128 z)
{
    if (z.high)
        return lbi_real_sub(lbi_real_exp2(z), lbi_real_power_of_two(0));
    lbi_u64 w = lbi_shift_down(t.digits, -t.exponent);
    lbi_u64 excess = lbi_mul_high(w, lbi_q64_series(w, lbi_inverse_factorials, 1, 17, 0));
    lbi_real factor = {LBI_TOP_BIT | excess >> 1, 1};
    return lbi_real_mul(t, factor);
}

/* e^t - 1, for t of 24 bits. */
LBI_INLINE lbi_real lbi_real_expm1(lbi_real t)
{
    return lbi_real_expm1_with(t, lbi_q64_log2_exp(t));
}

/* m / (m + 2^n) */
LBI_INLINE lbi_real lbi_real_share(lbi_real m, int n)
{
    return lbi_real_div(m, lbi_real_add(m, lbi_real_power_of_two(n)));
}

/* e^-|x| - 1 = -m / (m + 1) */
LBI_INLINE lbi_u32 lbi_expm1_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    if (LBI_F32_IS_ZERO(x))
        return x;
    lbi_real m = lbi_real_expm1(lbi_real_for_exp(x));
    if (x & LBI_F32_SIGN)
        m = lbi_real_share(m, 0);
    return (x & LBI_F32_SIGN) | lbi_real_round_to(m, format);
}

/* (m + m / (m + 1)) / 2 */
LBI_INLINE lbi_u32 lbi_sinh_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    if (LBI_F32_IS_ZERO(x))
        return x;
    lbi_real m = lbi_real_expm1(lbi_real_for_exp(x));
    lbi_real y = lbi_real_add(m, lbi_real_share(m, 0));
    y.exponent--;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(y, format);
}

/* (e^|x| + 1 / e^|x|) / 2 */
LBI_INLINE lbi_u32 lbi_cosh_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    lbi_real power = lbi_real_exp2(lbi_q64_log2_exp(lbi_real_for_exp(x)));
    lbi_real y = lbi_real_add(power, lbi_real_div(lbi_real_power_of_two(0), power));
    y.exponent--;
    return lbi_real_round_to(y, format);
}

/* m / (m + 2), with the m of 2x. */
LBI_INLINE lbi_u32 lbi_tanh_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    if (LBI_F32_IS_ZERO(x))
        return x;
    lbi_real t = lbi_real_for_exp(x);
    t.exponent++;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_share(lbi_real_expm1(t), 1), format);
}

#endif
