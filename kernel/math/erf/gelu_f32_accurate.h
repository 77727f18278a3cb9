/* The accurate pass of gelu, for any input.
 *
 * Method   x (1 + erf(x / sqrt(2))) / 2, by the sum of f32_accurate.h.
 * Error    Relative, under 2^-58. The sum is rounded to odd, so the result stays above the tie at
 *          x / 2.
 */
#ifndef LBI_ERF_GELU_F32_ACCURATE_H
#define LBI_ERF_GELU_F32_ACCURATE_H

#include <lastbit/kernel/math/erf/f32_accurate.h>

/* |gelu(x)| = |x| (1 + erf(x / sqrt(2))) / 2 */
LBI_INLINE lbi_real lbi_real_gelu(lbi_u32 x)
{
    lbi_real twice = lbi_real_erf_sum(x, 1, 1, x >= LBI_F32_SIGN);
    lbi_real size = lbi_real_mul(lbi_real_from_f32(x), twice);
    size.exponent--;
    return size;
}

LBI_INLINE lbi_u32 lbi_gelu_rounded(lbi_u32 x, lbi_format format)
{
    if ((x & LBI_F32_ABS) >= LBI_ERF_SATURATED)
        return LBI_F32_IS_NAN(x) ? LBI_F32_NAN : x < LBI_F32_SIGN ? x : LBI_F32_SIGN;
    if (LBI_F32_IS_ZERO(x))
        return x;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_gelu(x), format);
}

#endif
