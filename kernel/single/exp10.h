/* 10^x for the 16-bit formats. exp_family.h has the method. */
#ifndef LBI_SINGLE_EXP10_H
#define LBI_SINGLE_EXP10_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_EXP10

LBI_INLINE lbi_bracket lbi_exp10_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_BY_FORMAT(16.0F, 48.0F));
    lbi_floats part =
        lbi_part_of_power(live, LBI_FLOAT_LOG2_10_HIGH, LBI_FLOAT_LOG2_10_LOW, format);
    return lbi_single_bracket(lbi_whole(part, format), LBI_BY_FORMAT(6, 13), format);
}
#endif

#endif
