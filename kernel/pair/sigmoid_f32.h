/* 1 / (1 + e^-x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_SIGMOID_F32_H
#define LBI_PAIR_SIGMOID_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_sigmoid_f32_pair_estimate(lbi_u32 x)
{
    lbi_estimate out =
        lbi_pair_round_logistic(1, lbi_pair_exp_of(x ^ LBI_F32_SIGN), LBI_LOGISTIC_PAIR_ERR);
    return lbi_with_edges(lbi_doubt_tail(x, out, LBI_EXP_NORMAL), lbi_f32_beyond(x, LBI_EXP_LIMIT));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, LBI_F32_ONE);
}

#endif
