/* sinh(x) for the 16-bit formats.
 *
 * Method   2 sinh(a) = E + E / (E + 1), with E = e^a - 1. For bfloat16's range a is |x| / 2, and
 *          sinh(2a) = 2 sinh(a) cosh(a).
 */
#ifndef LBI_SINGLE_SINH_H
#define LBI_SINGLE_SINH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_SINH

LBI_INLINE lbi_bracket lbi_sinh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(lbi_exp_reach(format)));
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
