/* exp, exp2 and exp10 in binary32, estimated in integers.
 *
 * Method   z = x log2(base) = k + f with f in [0, 1), so base^x = 2^k P(f).
 * Error    LBI_EXP_FIXED_ERR (f32_integers.sollya).
 */
#ifndef LBI_EXP_F32_INTEGERS_H
#define LBI_EXP_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/exp_f32_integers.h>
#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/math/exp/f32_edges.h>
#include <lastbit/kernel/number/fixed_series.h>

/* 2^z or, if `negative`, 2^-z, for z in Q48: in [2^62, 2^63] or very nearly, times 2^(k - 62). */
LBI_INLINE lbi_real lbi_fixed_exp2(lbi_u64 z, lbi_u32 negative)
{
    z = negative ? ~z : z;
    lbi_real out = {lbi_fixed_polynomial(z << 16, 0, LBI_EXP2_FIXED), ((int)lbi_top(z) >> 16) + 2};
    return out;
}

/* base^x for |x| < 256, where log2(base) = scale * 2^shift and scale is Q64. */
LBI_INLINE lbi_real lbi_fixed_power(lbi_u32 x, lbi_u64 scale, int shift)
{
    lbi_u64 z = lbi_fixed_scale(scale, lbi_significand(x));
    return lbi_fixed_exp2(z >> lbi_clamp(15 - shift - lbi_exponent(x), 0, 63), x >> 31);
}

/* The result is normal while |x| is below the bits `normal`. */
LBI_INLINE lbi_estimate lbi_fixed_round_power(lbi_u32 x, lbi_real y, lbi_u32 normal)
{
    lbi_estimate out = lbi_round_digits(y.digits, y.exponent + 124, LBI_EXP_FIXED_ERR);
    return lbi_with_edges(out, lbi_f32_beyond(x, normal));
}

LBI_INLINE lbi_estimate lbi_fixed_power_edges(lbi_u32 x, lbi_real y, lbi_u32 limit)
{
    return lbi_saturate(x, lbi_round_digits_anywhere(y.digits, y.exponent + 124, LBI_EXP_FIXED_ERR),
                        limit);
}

LBI_INLINE lbi_real lbi_exp_f32_fixed_power(lbi_u32 x)
{
    return lbi_fixed_power(x, lbi_u128_of(LBI_Q128_HALF_LOG2_E).high, 1);
}

LBI_INLINE lbi_estimate lbi_exp_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_round_power(x, lbi_exp_f32_fixed_power(x), LBI_EXP_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    (void)out;
    return lbi_fixed_power_edges(x, lbi_exp_f32_fixed_power(x), LBI_EXP_LIMIT);
}

LBI_INLINE lbi_real lbi_exp2_f32_fixed_power(lbi_u32 x)
{
    return lbi_fixed_power(x, LBI_TOP_BIT, 1);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_round_power(x, lbi_exp2_f32_fixed_power(x), LBI_EXP2_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    (void)out;
    return lbi_fixed_power_edges(x, lbi_exp2_f32_fixed_power(x), LBI_EXP2_LIMIT);
}

LBI_INLINE lbi_real lbi_exp10_f32_fixed_power(lbi_u32 x)
{
    return lbi_fixed_power(x, lbi_u128_of(LBI_Q128_QUARTER_LOG2_10).high, 2);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_round_power(x, lbi_exp10_f32_fixed_power(x), LBI_EXP10_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    (void)out;
    return lbi_fixed_power_edges(x, lbi_exp10_f32_fixed_power(x), LBI_EXP10_LIMIT);
}

#endif
