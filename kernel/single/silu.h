/* x / (1 + e^-x) for the 16-bit formats. exp_family.h has the method. */
#ifndef LBI_SINGLE_SILU_H
#define LBI_SINGLE_SILU_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_SILU

LBI_INLINE lbi_bracket lbi_silu_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_max(lbi_as_floats(x), lbi_float_of(-lbi_exp_reach(format)));
    lbi_floats y = lbi_times_sigmoid(live, x, format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(9, 11), format);
}
#endif

#endif
