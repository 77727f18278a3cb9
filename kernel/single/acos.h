/* acos(x) for the 16-bit formats.
 *
 * Method   sqrt(1 - |x|) P(|x|), taken from pi for a negative x. Beyond 1 the root gives NaN.
 */
#ifndef LBI_SINGLE_ACOS_H
#define LBI_SINGLE_ACOS_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/arc_family.h>

#define LBI_SINGLE_ACOS

LBI_INLINE lbi_bracket lbi_acos_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_floats angle = lbi_float_mul(lbi_float_root(lbi_float_sub(lbi_float_of(1), a)),
                                     lbi_float_polynomial(a, LBI_POLY(lbi_acos_floats)));
    return lbi_single_bracket(lbi_float_reflect(x >= LBI_F32_SIGN, 1, angle), 5, format);
}
#endif

#endif
