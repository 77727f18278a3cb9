/* cosh(x) for the 16-bit formats.
 *
 * Method   (e^|x| + 1 / e^|x|) / 2 (exp_family.h).
 */
#ifndef LBI_SINGLE_COSH_H
#define LBI_SINGLE_COSH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_COSH

LBI_INLINE lbi_bracket lbi_cosh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(lbi_exp_reach(format)));
    lbi_floats part = lbi_part_of_exp(a, 1, format);
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_floats y = lbi_float_fma(lbi_whole(lbi_float_inverse(part), format), one_half,
                                 lbi_times_whole(one_half, part, format));
    return lbi_single_bracket(y, LBI_BY_FORMAT(7, 14), format);
}
#endif

#endif
