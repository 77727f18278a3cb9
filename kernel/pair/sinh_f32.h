/* sinh(x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_SINH_F32_H
#define LBI_PAIR_SINH_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_sinh_f32_pair_estimate(lbi_u32 x)
{
    /* (n + n / e^|x|) / 2, with n = e^|x| - 1. */
    lbi_pair_growth e = lbi_pair_exp_of(x & LBI_F32_ABS);
    lbi_pair n = lbi_pair_exp_plus(e, -1);
    lbi_pair share =
        lbi_pair_scale(lbi_pair_div(n, lbi_pair_significand(e)), lbi_float_halved(e.k));
    lbi_estimate out = lbi_round_pair(lbi_pair_add(n, share), LBI_SINH_PAIR_ERR);
    out.value += ((lbi_u32)(e.k - 1) << 23) + (x & LBI_F32_SIGN);
    return lbi_with_both_edges(x, out, LBI_SINH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_sinh_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_SINH_LIMIT, LBI_F32_INF, LBI_F32_INF);
}

#endif
