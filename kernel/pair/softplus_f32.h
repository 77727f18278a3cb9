/* log(1 + e^x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_SOFTPLUS_F32_H
#define LBI_PAIR_SOFTPLUS_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_softplus_f32_pair_estimate(lbi_u32 x)
{
    /* max(x, 0) + s P(s^2), with s = w / (2 + w) and w = e^-|x|. q is s / 2^k. */
    lbi_pair_growth e = lbi_pair_exp_of(x | LBI_F32_SIGN);
    lbi_pair p = lbi_pair_significand(e);
    float power = lbi_float_halved(-e.k);
    lbi_pair below = lbi_pair_fma(power, p.high, 2);
    below.low = lbi_float_fma(power, p.low, below.low);
    lbi_pair q = lbi_pair_normalize(lbi_pair_div(p, below));
    lbi_pair s = lbi_pair_scale(q, power);
    lbi_pair y = lbi_pair_mul(q, lbi_pair_polynomial(lbi_pair_mul(s, s), 1, LBI_SOFTPLUS_PAIR));

    int negative = x >= LBI_F32_SIGN;
    lbi_pair ramp = {lbi_f32_value(negative ? 0 : x), 0};
    lbi_estimate out = lbi_round_pair(lbi_pair_add(ramp, lbi_pair_scale(y, negative ? 1 : power)),
                                      LBI_SOFTPLUS_PAIR_ERR);
    out.value += negative ? (lbi_u32)e.k << 23 : 0;
    return lbi_with_edges(lbi_doubt_tail(x, out, LBI_EXP_NORMAL), lbi_f32_beyond(x, LBI_EXP_LIMIT));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, x);
}

#endif
