/* atan(x) in binary32, estimated in integers (inverse_family.h). */
#ifndef LBI_FIXED_ATAN_F32_H
#define LBI_FIXED_ATAN_F32_H

#include <lastbit/kernel/fixed/inverse_family.h>

LBI_INLINE lbi_estimate lbi_atan_f32_fixed_estimate(lbi_u32 x)
{
    int k = lbi_excess_exponent(x);
    lbi_estimate out = lbi_fixed_angle(lbi_q60_of(x, k), lbi_q60_power(k), 0, 0);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_atan_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_tiny_edges(x, lbi_atan_edges(x, out), LBI_ARC_TINY);
}

#endif
