/* e^x - 1 in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_EXPM1_F32_H
#define LBI_FIXED_EXPM1_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_expm1_f32_fixed_estimate(lbi_u32 x)
{
    /* (1 - w) / w, or -(1 - w) for a negative x. */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    int negative = x >= LBI_F32_SIGN;
    lbi_estimate out = lbi_round_ratio(LBI_Q63_ONE - e.w, negative ? LBI_Q63_ONE : e.m,
                                       negative ? 0 : e.k, LBI_DECAY_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, LBI_EXPM1_LIMIT);
}

LBI_INLINE lbi_estimate lbi_expm1_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_EXPM1_LIMIT, LBI_F32_ONE, LBI_F32_INF);
}

#endif
