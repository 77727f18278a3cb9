/* cosh(x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_COSH_F32_H
#define LBI_FIXED_COSH_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_cosh_f32_fixed_estimate(lbi_u32 x)
{
    /* (1 + w^2) / 2w */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    lbi_u64 n = lbi_fixed_mad(e.w, e.w, LBI_Q63_ONE >> 1);
    return lbi_with_edges(lbi_round_ratio(n, e.m, e.k, LBI_DECAY_FIXED_ERR),
                          lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_INF, LBI_F32_INF);
}

#endif
