/* The base-10 logarithm for the 16-bit formats. */
#ifndef LBI_SINGLE_LOG10_H
#define LBI_SINGLE_LOG10_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/log_family.h>

#define LBI_SINGLE_LOG10

LBI_INLINE lbi_bracket lbi_log10_single(lbi_bits x, lbi_format format)
{
    return lbi_single_logarithm(x, lbi_float_log(x, LBI_BASE_10), format);
}
#endif

#endif
