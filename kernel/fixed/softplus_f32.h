/* log(1 + e^x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_SOFTPLUS_F32_H
#define LBI_FIXED_SOFTPLUS_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_softplus_f32_fixed_estimate(lbi_u32 x)
{
    /* max(x, 0) + 2 v P(v^2), with v = 2 w / (2 + w). q and `part` are Q62, and lack 2^-k. */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    lbi_refined q = lbi_fixed_div(e.m, LBI_Q63_ONE + (e.w >> 1));
    lbi_u64 v = q.digits >> lbi_clamp(e.k, 0, 63) << 2;
    lbi_u64 p = lbi_fixed_polynomial(lbi_fixed_mul(v, v), 0, LBI_SOFTPLUS_FIXED);
    lbi_u64 part = lbi_fixed_mul(q.digits << 1, p);

    /* Q56 */
    lbi_u64 sum = (lbi_u64)lbi_significand(x) << 31 >> lbi_clamp(6 - lbi_exponent(x), 0, 63);
    sum += part >> lbi_clamp(e.k + 6, 0, 63);
    int negative = x >= LBI_F32_SIGN;
    lbi_estimate out =
        lbi_round_anywhere(negative ? part : sum, negative ? 2 - e.k : 8, LBI_SOFTPLUS_FIXED_ERR);
    out.unsure |= q.unsure;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_EXP_LIMIT));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, x);
}

#endif
