/* sigmoid, silu, gelu_tanh and softplus in binary32, in pairs of floats (f32_pairs.h). */
#ifndef LBI_HYPERBOLIC_SIGMOID_F32_PAIRS_H
#define LBI_HYPERBOLIC_SIGMOID_F32_PAIRS_H

#include <lastbit/kernel/math/hyperbolic/f32_pairs.h>

/* Rounds a / (1 + e^t), which must be normal. */
LBI_INLINE lbi_estimate lbi_pair_round_logistic(float a, lbi_pair_growth e, float error)
{
    lbi_pair above = {a, 0};
    lbi_estimate out = lbi_round_pair(lbi_pair_div(above, lbi_pair_exp_plus(e, 1)), error);
    out.value -= lbi_kept_apart(e.k);
    return out;
}

/* The estimate holds only while x is above minus the bits `normal`. */
LBI_INLINE lbi_estimate lbi_doubt_tail(lbi_u32 x, lbi_estimate out, lbi_u32 normal)
{
    out.unsure |= x >= (LBI_F32_SIGN | normal);
    return out;
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_pairs_estimate(lbi_u32 x)
{
    lbi_estimate out =
        lbi_pair_round_logistic(1, lbi_pair_exp_of(x ^ LBI_F32_SIGN), LBI_LOGISTIC_PAIR_ERR);
    return lbi_with_edges(lbi_doubt_tail(x, out, LBI_EXP_NORMAL), lbi_f32_beyond(x, LBI_EXP_LIMIT));
}

LBI_INLINE lbi_estimate lbi_silu_f32_pairs_estimate(lbi_u32 x)
{
    lbi_estimate out = lbi_pair_round_logistic(lbi_f32_value(x), lbi_pair_exp_of(x ^ LBI_F32_SIGN),
                                               LBI_LOGISTIC_PAIR_ERR);
    return lbi_with_both_edges(x, lbi_doubt_tail(x, out, LBI_SILU_NORMAL), LBI_SILU_LIMIT);
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_pairs_estimate(lbi_u32 x)
{
    float a = lbi_f32_value(x);
    lbi_pair square = {lbi_float_mul(a, a), 0};
    square.low = lbi_float_fms(a, a, square.high);
    lbi_pair linear = {lbi_gelu_tanh_pair[0][0], lbi_gelu_tanh_pair[0][1]};
    lbi_pair cubic = {lbi_gelu_tanh_pair[1][0], lbi_gelu_tanh_pair[1][1]};
    lbi_pair t = lbi_pair_times(lbi_pair_add(linear, lbi_pair_mul(cubic, square)), a);

    float error = lbi_float_fma(lbi_f32_value(lbi_f32_max(lbi_f32_bits(t.high), 0)),
                                LBI_GELU_TANH_PAIR_GROWTH, LBI_GELU_TANH_PAIR_ERR);
    lbi_estimate out = lbi_pair_round_logistic(a, lbi_pair_growth_of(t, 1), error);
    return lbi_with_both_edges(x, lbi_doubt_tail(x, out, LBI_GELU_TANH_NORMAL),
                               LBI_GELU_TANH_REACH);
}

LBI_INLINE lbi_estimate lbi_softplus_f32_pairs_estimate(lbi_u32 x)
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

#endif
