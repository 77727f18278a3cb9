/* sigmoid, silu, gelu_tanh and softplus in binary32, estimated in integers (f32_integers.h). */
#ifndef LBI_HYPERBOLIC_SIGMOID_F32_INTEGERS_H
#define LBI_HYPERBOLIC_SIGMOID_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/hyperbolic_sigmoid_f32_accurate.h>
#include <lastbit/kernel/math/hyperbolic/f32_integers.h>

/* Rounds x / (1 + w), or x w / (1 + w) for a negative x. */
LBI_INLINE lbi_estimate lbi_fixed_gate(lbi_u32 x, lbi_decay e, lbi_u32 limit)
{
    int negative = x >= LBI_F32_SIGN;
    lbi_u64 n = lbi_fixed_scale(negative ? e.m : LBI_Q63_ONE, lbi_significand(x));
    lbi_estimate out = lbi_round_ratio(
        n, LBI_Q63_ONE + e.w, lbi_exponent(x) + 1 - (negative ? e.k : 0), LBI_DECAY_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, limit);
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_integers_estimate(lbi_u32 x)
{
    /* 1 / (1 + w), or w / (1 + w) for a negative x. */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    int negative = x >= LBI_F32_SIGN;
    lbi_estimate out = lbi_round_ratio(negative ? e.m : LBI_Q63_ONE, LBI_Q63_ONE + e.w,
                                       negative ? -e.k : 0, LBI_DECAY_FIXED_ERR);
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_EXP_LIMIT));
}

LBI_INLINE lbi_estimate lbi_silu_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_gate(x, lbi_fixed_exp_decay(x, 0), LBI_SILU_LIMIT);
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_integers_estimate(lbi_u32 x)
{
    /* w = 2^-z with z = |x| (a + b x^2). The slope is that sum over 32, for |x| < 16. */
    lbi_u64 cubic = lbi_u128_of(LBI_Q128_GELU_TANH_CUBIC).high;
    cubic = lbi_fixed_scale(lbi_fixed_scale(cubic, lbi_significand(x)), lbi_significand(x));
    cubic >>= lbi_clamp(6 - 2 * lbi_exponent(x), 0, 63);
    lbi_u64 slope = lbi_u128_of(LBI_Q128_GELU_TANH_LINEAR).high + cubic;
    return lbi_fixed_gate(x, lbi_fixed_decay(x, slope, 5), LBI_GELU_TANH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_softplus_f32_integers_estimate(lbi_u32 x)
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

#endif
