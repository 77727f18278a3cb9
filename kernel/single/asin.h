/* asin(x) for the 16-bit formats.
 *
 * Method   s P(s^2) with s = |x|; from 1/2 up, pi/2 - 2 asin(s) with s^2 = (1 - |x|) / 2. Beyond 1
 * the root gives NaN.
 */
#ifndef LBI_SINGLE_ASIN_H
#define LBI_SINGLE_ASIN_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/arc_family.h>

#define LBI_SINGLE_ASIN

LBI_INLINE lbi_bracket lbi_asin_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_mask outer = lbi_f32_beyond(x, LBI_F32_ONE - (1U << 23));
    lbi_floats gap = lbi_float_fma(a, lbi_float_of(-0.5F), lbi_float_of(0.5F));
    lbi_floats p = lbi_float_polynomial(lbi_float_select(outer, gap, lbi_float_mul(a, a)),
                                        LBI_POLY(lbi_asin_floats));
    lbi_floats factor =
        lbi_float_select(outer, lbi_float_mul(lbi_float_root(gap), lbi_float_of(-2)), a);
    lbi_floats y = lbi_float_fma(
        factor, p, lbi_float_select(outer, lbi_float_of(LBI_FLOAT_HALF_PI), lbi_float_of(0)));
    return lbi_single_bracket(lbi_with_sign_of(x, y), 8, format);
}
#endif

#endif
