/* tanh(x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_TANH_F32_H
#define LBI_FIXED_TANH_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_tanh_f32_fixed_estimate(lbi_u32 x)
{
    lbi_decay e = lbi_fixed_exp_decay(x, 1);
    lbi_estimate out =
        lbi_round_ratio(LBI_Q63_ONE - e.w, LBI_Q63_ONE + e.w, 0, LBI_DECAY_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, LBI_TANH_REACH);
}

LBI_INLINE lbi_estimate lbi_tanh_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_TANH_REACH, LBI_F32_ONE, LBI_F32_ONE);
}

#endif
