/* The accurate pass of softplus, for any input.
 *
 * Method   max(x, 0) + log(1 + e^-|x|).
 * Error    Relative, under 2^-58 of the logarithm; the sum rounds to odd. No result is a tie.
 */
#ifndef LBI_HYPERBOLIC_SOFTPLUS_F32_ACCURATE_H
#define LBI_HYPERBOLIC_SOFTPLUS_F32_ACCURATE_H

#include <lastbit/kernel/math/hyperbolic/f32_accurate.h>
#include <lastbit/kernel/math/log/log1p_f32_accurate.h>

LBI_INLINE lbi_u32 lbi_softplus_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    if (x == LBI_F32_INF)
        return x;
    lbi_real w = lbi_real_exp2(lbi_u128_negate(lbi_q64_log2_exp(lbi_real_for_exp(x))));
    lbi_real y = lbi_real_log1p(w);
    if (!LBI_F32_NOT_POSITIVE_FINITE(x))
        y = lbi_real_add(y, lbi_real_from_f32(x));
    return lbi_real_round_to(y, format);
}

#endif
