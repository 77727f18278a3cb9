/* expm1, sinh, cosh and tanh for the 16-bit formats, estimated in floats. */
#ifndef LBI_HYPERBOLIC_F16_FLOATS_H
#define LBI_HYPERBOLIC_F16_FLOATS_H

#include <lastbit/kernel/generated/constants/hyperbolic_f16_floats.h>
#include <lastbit/kernel/math/exp/f16_floats.h>

/* e^x - 1: for bfloat16's range, E (E + 2) with E = e^(x/2) - 1. */
LBI_INLINE lbi_bracket lbi_expm1_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), lbi_exp_reach(format));
    lbi_floats e = lbi_float_expm1(lbi_part_exponent(live, format));
    lbi_floats y = LBI_BY_FORMAT(e, lbi_float_fma(e, e, lbi_float_add(e, e)));
    return lbi_single_bracket(lbi_with_sign_of(x, y), LBI_BY_FORMAT(3, 4), format);
}

/* sinh(x).
 *
 * Method   2 sinh(a) = E + E / (E + 1), with E = e^a - 1. For bfloat16's range a is |x| / 2, and
 *          sinh(2a) = 2 sinh(a) cosh(a). With the hardware's 2^z it is h - 1 / 4h instead, where
 *          h = e^|x| / 2, and a polynomial below 1.
 */
LBI_INLINE lbi_floats lbi_direct_sinh(lbi_floats a)
{
    lbi_floats z = lbi_float_mul(a, lbi_float_of(LBI_FLOAT_LOG2_E_HIGH));
    lbi_floats power = lbi_float_exp2(lbi_float_sub(z, lbi_float_of(1)));
    /* A product keeps an infinite power. */
    lbi_floats h = lbi_float_mul(power, lbi_float_add(lbi_exp_rest(a, z, 1), lbi_float_of(1)));
    return lbi_float_select(lbi_f32_less(lbi_as_bits(a), lbi_bits_of(LBI_F32_ONE)),
                            lbi_float_odd(a, LBI_POLY(lbi_sinh_floats)),
                            lbi_float_fma(lbi_float_inverse(h), lbi_float_of(-0.25F), h));
}

LBI_INLINE lbi_bracket lbi_sinh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(lbi_exp_reach(format)));
    if (LBI_HAS_APPROX)
        return lbi_single_bracket(lbi_with_sign_of(x, lbi_direct_sinh(a)), 9, format);
    lbi_floats e = lbi_float_expm1(lbi_part_exponent(a, format));
    lbi_floats part = lbi_float_add(e, lbi_float_of(1));
    lbi_floats inverse = lbi_float_inverse(part);
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_floats factor =
        LBI_BY_FORMAT(one_half, lbi_float_mul(lbi_float_add(part, inverse), one_half));
    lbi_floats y = lbi_float_mul(lbi_float_fma(e, inverse, e), factor);
    return lbi_single_bracket(lbi_with_sign_of(x, y), LBI_BY_FORMAT(5, 8), format);
}

/* cosh(x): (e^|x| + 1 / e^|x|) / 2 (exp/f16_floats.h). */
LBI_INLINE lbi_bracket lbi_cosh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(lbi_exp_reach(format)));
    lbi_floats part = lbi_part_of_exp(a, 1, format);
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_floats y = lbi_float_fma(lbi_whole(lbi_float_inverse(part), format), one_half,
                                 lbi_times_whole(one_half, part, format));
    return lbi_single_bracket(y, LBI_BY_FORMAT(7, 14), format);
}

/* tanh(x): x P(x^2) / Q(x^2), up to where it rounds to 1. */
LBI_INLINE lbi_bracket lbi_tanh_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_TANH_SINGLE_LIMIT);
    lbi_floats y = lbi_float_quotient(
        lbi_float_odd(live, LBI_POLY(lbi_tanh_above)),
        lbi_float_polynomial(lbi_float_mul(live, live), LBI_POLY(lbi_tanh_below)));
    return lbi_single_bracket(y, 6, format);
}

#endif
