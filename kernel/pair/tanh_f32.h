/* tanh(x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_TANH_F32_H
#define LBI_PAIR_TANH_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_tanh_f32_pair_estimate(lbi_u32 x)
{
    lbi_pair_growth e = lbi_pair_exp_of(x + 0x00800000U); /* of 2x */
    lbi_pair y = lbi_pair_div(lbi_pair_exp_plus(e, -1), lbi_pair_exp_plus(e, 1));
    return lbi_with_both_edges(x, lbi_round_pair(y, LBI_TANH_PAIR_ERR), LBI_TANH_REACH);
}

LBI_INLINE lbi_estimate lbi_tanh_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_TANH_REACH, LBI_F32_ONE, LBI_F32_ONE);
}

#endif
