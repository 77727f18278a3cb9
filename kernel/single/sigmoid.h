/* 1 / (1 + e^-x) for the 16-bit formats. exp_family.h has the method. */
#ifndef LBI_SINGLE_SIGMOID_H
#define LBI_SINGLE_SIGMOID_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_SIGMOID

LBI_INLINE lbi_bracket lbi_sigmoid_single(lbi_bits x, lbi_format format)
{
    lbi_floats y = lbi_times_sigmoid(lbi_float_of(1), x, format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(9, 11), format);
}
#endif

#endif
