/* sinh(x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_SINH_F32_H
#define LBI_FIXED_SINH_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_sinh_f32_fixed_estimate(lbi_u32 x)
{
    /* (1 - w) (1 + w) / 2w */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    lbi_u64 n = lbi_fixed_mul(LBI_Q63_ONE - e.w, LBI_Q63_ONE + e.w);
    lbi_estimate out = lbi_round_ratio(n, e.m, e.k, LBI_SINH_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, LBI_SINH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_sinh_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_SINH_LIMIT, LBI_F32_INF, LBI_F32_INF);
}

#endif
