/* 1 / x for the 16-bit formats. */
#ifndef LBI_SINGLE_RCP_H
#define LBI_SINGLE_RCP_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/ieee_family.h>

#define LBI_SINGLE_RCP

LBI_INLINE lbi_bracket lbi_rcp_single(lbi_bits x, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_rcp(x), format);
}
#endif

#endif
