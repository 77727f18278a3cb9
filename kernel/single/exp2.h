/* 2^x for the 16-bit formats. exp_family.h has the method. */
#ifndef LBI_SINGLE_EXP2_H
#define LBI_SINGLE_EXP2_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_EXP2

LBI_INLINE lbi_bracket lbi_exp2_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_BY_FORMAT(32.0F, 160.0F));
    lbi_floats y = lbi_whole(lbi_float_exp2(lbi_part_exponent(live, format)), format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(6, 12), format);
}
#endif

#endif
