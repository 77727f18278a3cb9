/* asin, acos, atan and atan2 for the 16-bit formats, estimated in floats. */
#ifndef LBI_INVERSE_ATAN_F16_FLOATS_H
#define LBI_INVERSE_ATAN_F16_FLOATS_H

#include <lastbit/kernel/generated/constants/inverse_atan_f16_floats.h>
#include <lastbit/kernel/number/bracket.h>

/* `turns` pi - angle where `reflect` is set, otherwise the angle. */
LBI_INLINE lbi_floats lbi_float_reflect(lbi_mask reflect, float turns, lbi_floats angle)
{
    return lbi_float_select(
        reflect, lbi_float_sub(lbi_float_of(2 * turns * LBI_FLOAT_HALF_PI), angle), angle);
}

/* atan(t), or atan(1 / t) where `steep` is set; for t in [0, 1]. */
LBI_INLINE lbi_floats lbi_float_arctangent(lbi_floats t, lbi_mask steep)
{
    return lbi_float_reflect(steep, 0.5F, lbi_float_odd(t, LBI_POLY(lbi_atan_floats)));
}

/* asin(x).
 *
 * Method   s P(s^2) with s = |x|; from 1/2 up, pi/2 - 2 asin(s) with s^2 = (1 - |x|) / 2. Beyond 1
 *          the root gives NaN.
 */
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

/* acos(x): sqrt(1 - |x|) P(|x|), taken from pi for a negative x. Beyond 1 the root gives NaN. */
LBI_INLINE lbi_bracket lbi_acos_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_floats angle = lbi_float_mul(lbi_float_root(lbi_float_sub(lbi_float_of(1), a)),
                                     lbi_float_polynomial(a, LBI_POLY(lbi_acos_floats)));
    return lbi_single_bracket(lbi_float_reflect(x >= LBI_F32_SIGN, 1, angle), 5, format);
}

/* atan(x): t P(t^2) with t = |x|; from 1 up, pi/2 - atan(1 / |x|). */
LBI_INLINE lbi_bracket lbi_atan_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_mask steep = lbi_f32_beyond(x, LBI_F32_ONE);
    lbi_floats y = lbi_float_arctangent(lbi_float_select(steep, lbi_float_inverse(a), a), steep);
    return lbi_single_bracket(lbi_with_sign_of(x, y), 4, format);
}

/* atan2(x, y), the angle of the point (y, x).
 *
 * Method   The arctangent of the smaller operand over the larger, reflected into its octant.
 * Error    4 units in the quotient and 3 in its arctangent, which a reflection does not enlarge; it
 *          adds 1 for pi/2 and 1 for its own rounding.
 * Edges    Unsure unless the larger operand and its reciprocal are normal.
 */
LBI_INLINE lbi_bracket lbi_atan2_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    lbi_bits rise = x & LBI_F32_ABS;
    lbi_bits run = y & LBI_F32_ABS;
    lbi_mask steep = rise > run;
    lbi_bits larger = lbi_select(steep, rise, run);
    lbi_floats t =
        lbi_float_quotient(lbi_as_floats(lbi_select(steep, run, rise)), lbi_as_floats(larger));
    lbi_floats angle = lbi_float_reflect(y >= LBI_F32_SIGN, 1, lbi_float_arctangent(t, steep));
    return lbi_unless(larger - (1U << 23) >= 252U << 23,
                      lbi_single_bracket(lbi_with_sign_of(x, angle), 9, format));
}

#endif
