/* acos(x) in binary32, estimated in integers (inverse_family.h). */
#ifndef LBI_FIXED_ACOS_F32_H
#define LBI_FIXED_ACOS_F32_H

#include <lastbit/kernel/fixed/inverse_family.h>

LBI_INLINE lbi_estimate lbi_acos_f32_fixed_estimate(lbi_u32 x)
{
    lbi_u64 a = lbi_q60_of(x, 0);
    lbi_refined c = lbi_q60_sqrt(LBI_Q60_ONE - lbi_q60_square(a));
    lbi_estimate out = lbi_fixed_angle(c.digits, a, 0, x >= LBI_F32_SIGN);
    out.unsure |= c.unsure;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_acos_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_acos_edges(x, out);
}

#endif
