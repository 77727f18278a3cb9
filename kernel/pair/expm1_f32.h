/* e^x - 1 in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_EXPM1_F32_H
#define LBI_PAIR_EXPM1_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_expm1_f32_pair_estimate(lbi_u32 x)
{
    lbi_pair_growth e = lbi_pair_exp_of(x);
    lbi_estimate out = lbi_round_pair(lbi_pair_exp_plus(e, -1), LBI_EXPM1_PAIR_ERR);
    out.value += lbi_kept_apart(e.k);
    return lbi_with_both_edges(x, out, LBI_EXPM1_LIMIT);
}

LBI_INLINE lbi_estimate lbi_expm1_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_EXPM1_LIMIT, LBI_F32_ONE, LBI_F32_INF);
}

#endif
