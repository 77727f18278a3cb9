/* The accurate pass of div and rcp, for any input. Exact: 63 bits of the quotient of two 24-bit
 * numbers end in 24 zeros only if there is no remainder, so ties show as they are. */
#ifndef LBI_DIVISION_F32_ACCURATE_H
#define LBI_DIVISION_F32_ACCURATE_H

#include <lastbit/kernel/number/real.h>

/* Whether an operand is zero, infinite or NaN, and the quotient if so. */
LBI_INLINE int lbi_div_is_special(lbi_u32 x, lbi_u32 y)
{
    return LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS) |
           LBI_F32_NOT_POSITIVE_FINITE(y & LBI_F32_ABS);
}

LBI_INLINE lbi_u32 lbi_div_special(lbi_u32 x, lbi_u32 y)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    lbi_u32 ay = y & LBI_F32_ABS;
    if (ax > LBI_F32_INF || ay > LBI_F32_INF || ax == ay)
        return LBI_F32_NAN;
    return ((x ^ y) & LBI_F32_SIGN) | (ax > ay ? LBI_F32_INF : 0);
}

LBI_INLINE lbi_u32 lbi_div_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    if (lbi_div_is_special(x, y))
        return lbi_div_special(x, y);
    return ((x ^ y) & LBI_F32_SIGN) |
           lbi_real_round_to(lbi_real_div(lbi_real_from_f32(x), lbi_real_from_f32(y)), format);
}

LBI_INLINE lbi_u32 lbi_rcp_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_div_rounded(LBI_F32_ONE, x, format);
}

#endif
