/* sinh(x) for the 16-bit formats.
 *
 * Method   2 sinh(a) = E + E / (E + 1), with E = e^a - 1. For bfloat16's range a is |x| / 2, and
 *          sinh(2a) = 2 sinh(a) cosh(a). With the hardware's 2^z it is h - 1 / 4h instead, where
 *          h = e^|x| / 2, and a polynomial below 1.
 */
#ifndef LBI_SINGLE_SINH_H
#define LBI_SINGLE_SINH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_SINH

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
#endif

#endif
