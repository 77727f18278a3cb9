/* 1 / (1 + e^-x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_SIGMOID_F32_H
#define LBI_FIXED_SIGMOID_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_sigmoid_f32_fixed_estimate(lbi_u32 x)
{
    /* 1 / (1 + w), or w / (1 + w) for a negative x. */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    int negative = x >= LBI_F32_SIGN;
    lbi_estimate out = lbi_round_ratio(negative ? e.m : LBI_Q63_ONE, LBI_Q63_ONE + e.w,
                                       negative ? -e.k : 0, LBI_DECAY_FIXED_ERR);
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_EXP_LIMIT));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, LBI_F32_ONE);
}

#endif
