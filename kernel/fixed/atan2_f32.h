/* The angle of the point (x, y) in binary32, estimated in integers (inverse_family.h). */
#ifndef LBI_FIXED_ATAN2_F32_H
#define LBI_FIXED_ATAN2_F32_H

#include <lastbit/kernel/fixed/inverse_family.h>

LBI_INLINE lbi_estimate lbi_atan2_f32_fixed_estimate(lbi_u32 y, lbi_u32 x)
{
    /* The lesser operand moves down by 32 places at most, which loses none of its bits. */
    int gap = lbi_exponent(y) - lbi_exponent(x);
    int moved = lbi_clamp(gap, -32, 32);
    lbi_estimate out = lbi_fixed_angle(lbi_q60_of(y, lbi_exponent(y) + (moved < 0 ? -moved : 0)),
                                       lbi_q60_of(x, lbi_exponent(x) + (moved < 0 ? 0 : moved)),
                                       gap < 0 ? moved - gap : gap - moved, x >= LBI_F32_SIGN);
    out.value |= y & LBI_F32_SIGN;
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(y & LBI_F32_ABS) |
                                   LBI_F32_NOT_POSITIVE_NORMAL(x & LBI_F32_ABS));
}

LBI_INLINE lbi_estimate lbi_atan2_f32_fixed_edges(lbi_u32 y, lbi_u32 x, lbi_estimate out)
{
    return lbi_atan2_edges(y, x, out);
}

#endif
