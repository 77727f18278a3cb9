/* e^x for the 16-bit formats. exp_family.h has the method. */
#ifndef LBI_SINGLE_EXP_H
#define LBI_SINGLE_EXP_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_EXP

LBI_INLINE lbi_bracket lbi_exp_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), lbi_exp_reach(format));
    lbi_floats y = lbi_whole(lbi_part_of_exp(live, 1, format), format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(7, 13), format);
}
#endif

#endif
