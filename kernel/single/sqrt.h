/* sqrt(x) for the 16-bit formats. */
#ifndef LBI_SINGLE_SQRT_H
#define LBI_SINGLE_SQRT_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/ieee_family.h>

#define LBI_SINGLE_SQRT

LBI_INLINE lbi_bracket lbi_sqrt_single(lbi_bits x, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_sqrt(x), format);
}
#endif

#endif
