/* e^x - 1 for the 16-bit formats.
 *
 * Method   For bfloat16's range, E (E + 2) with E = e^(x/2) - 1.
 */
#ifndef LBI_SINGLE_EXPM1_H
#define LBI_SINGLE_EXPM1_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_EXPM1

LBI_INLINE lbi_bracket lbi_expm1_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), lbi_exp_reach(format));
    lbi_floats e = lbi_float_expm1(lbi_part_exponent(live, format));
    lbi_floats y = LBI_BY_FORMAT(e, lbi_float_fma(e, e, lbi_float_add(e, e)));
    return lbi_single_bracket(lbi_with_sign_of(x, y), LBI_BY_FORMAT(3, 4), format);
}
#endif

#endif
