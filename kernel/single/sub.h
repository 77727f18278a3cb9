/* x - y for the 16-bit formats. */
#ifndef LBI_SINGLE_SUB_H
#define LBI_SINGLE_SUB_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/ieee_family.h>

#define LBI_SINGLE_SUB

LBI_INLINE lbi_bracket lbi_sub_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_sub(x, y), format);
}
#endif

#endif
