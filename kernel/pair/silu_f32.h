/* x / (1 + e^-x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_SILU_F32_H
#define LBI_PAIR_SILU_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_silu_f32_pair_estimate(lbi_u32 x)
{
    lbi_estimate out = lbi_pair_round_logistic(lbi_f32_value(x), lbi_pair_exp_of(x ^ LBI_F32_SIGN),
                                               LBI_LOGISTIC_PAIR_ERR);
    return lbi_with_both_edges(x, lbi_doubt_tail(x, out, LBI_SILU_NORMAL), LBI_SILU_LIMIT);
}

LBI_INLINE lbi_estimate lbi_silu_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_gate_edges(x, out, LBI_SILU_LIMIT);
}

#endif
