/* The base-2 logarithm for the 16-bit formats. */
#ifndef LBI_SINGLE_LOG2_H
#define LBI_SINGLE_LOG2_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/log_family.h>

#define LBI_SINGLE_LOG2

LBI_INLINE lbi_bracket lbi_log2_single(lbi_bits x, lbi_format format)
{
    return lbi_single_logarithm(x, lbi_float_log(x, LBI_BASE_2), format);
}
#endif

#endif
