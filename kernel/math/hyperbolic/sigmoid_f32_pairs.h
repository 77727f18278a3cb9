/* sigmoid, silu and gelu_tanh in binary32, estimated in pairs of floats.
 *
 * Method   Each is a / (1 + e^-t) (growth_f32_pairs.h), where a is 1 or x, and t is x or x P(x^2).
 * Error    sigmoid_f32_pairs.sollya; exhaustive.
 * Edges    Tiny inputs too, where a is x. Far below 0 the result is a e^t.
 */
#ifndef LBI_HYPERBOLIC_SIGMOID_F32_PAIRS_H
#define LBI_HYPERBOLIC_SIGMOID_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/hyperbolic_sigmoid_f32_pairs.h>
#include <lastbit/kernel/math/hyperbolic/f32_edges.h>
#include <lastbit/kernel/math/hyperbolic/growth_f32_pairs.h>

/* Rounds a / (1 + e). `is_one` says that a is 1. */
LBI_INLINE lbi_estimate lbi_pair_logistic(lbi_floats a, int is_one, lbi_growth e, float error)
{
    lbi_floats greater = lbi_as_floats(lbi_f32_max(lbi_as_bits(e.S), lbi_bits_of(LBI_F32_ONE)));
    lbi_floats lesser = lbi_as_floats(lbi_f32_min(lbi_as_bits(e.S), lbi_bits_of(LBI_F32_ONE)));
    lbi_pair base;
    base.high = lbi_float_add(e.S, lbi_float_of(1));
    base.low = lbi_float_add(lbi_float_sub(greater, base.high), lesser);
    lbi_pair m = {e.r, lbi_pair_growth_rest(e.r, e.low, LBI_EXP_PAIR_TERMS)};
    lbi_pair below = lbi_growth_from(base, e.S, m);

    lbi_floats seed = lbi_float_rcp_seed(lbi_float_add(below.high, below.low));
    lbi_floats q = is_one ? seed : lbi_float_mul(a, seed);
    lbi_floats rest = lbi_float_less(lbi_float_less(a, q, below.high), q, below.low);
    return lbi_round_quotient(q, rest, seed, a, error);
}

/* Settles the x from the bits `far` to `limit` in size. Those below 0 get a e, which may be
 * subnormal, and the others get `above`. */
LBI_INLINE lbi_estimate lbi_pair_far_edges(lbi_bits x, lbi_estimate out, lbi_u32 far, lbi_u32 limit,
                                           lbi_bits a, lbi_growth e, lbi_bits above)
{
    lbi_mask tail = x - (LBI_F32_SIGN | far) < limit - far;
    if (LBI_RARELY(lbi_any(tail))) {
        lbi_u32 lift = 80U << 23; /* keeps both parts normal */
        e.S = lbi_as_floats(lbi_as_bits(e.S) + lift);
        lbi_pair_power y = {lbi_pair_times(lbi_growth_value(e), lbi_as_floats(a & LBI_F32_ABS)),
                            lbi_bits_of(0U - lift)};
        lbi_estimate small = lbi_round_pair(y.p, 2 * LBI_EXP_PAIR_ERR);
        small.value -= lift;
        small = lbi_pair_power_edges(x, y, lbi_with_edges(small, tail), limit);
        small.value |= a & LBI_F32_SIGN;
        out = lbi_merge(out, tail, small);
    }
    return lbi_override(out, x - far < limit - far, above);
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_pairs_estimate(lbi_bits x)
{
    lbi_growth e = lbi_growth_of(lbi_as_floats(x), -1);
    return lbi_with_edges(lbi_pair_logistic(lbi_float_of(1), 1, e, LBI_LOGISTIC_PAIR_ERR),
                          lbi_f32_beyond(x, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    lbi_bits one = lbi_bits_of(LBI_F32_ONE);
    return lbi_sigmoid_edges(x, lbi_pair_far_edges(x, out, LBI_EXP_NORMAL, LBI_EXP_LIMIT, one,
                                                   lbi_growth_of(lbi_as_floats(x), 1), one));
}

LBI_INLINE lbi_estimate lbi_silu_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(x);
    return lbi_with_both_edges(
        x, lbi_pair_logistic(a, 0, lbi_growth_of(a, -1), LBI_LOGISTIC_PAIR_ERR), LBI_EXP_NORMAL);
}

LBI_INLINE lbi_estimate lbi_silu_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_silu_edges(x, lbi_pair_far_edges(x, out, LBI_EXP_NORMAL, LBI_SILU_LIMIT, x,
                                                lbi_growth_of(lbi_as_floats(x), 1), x));
}

/* e^(sign t), where the sign is 1 or -1. */
LBI_INLINE lbi_growth lbi_gelu_tanh_growth(lbi_floats x, float sign)
{
    lbi_floats square = lbi_float_mul(x, x);
    lbi_floats cubic = lbi_float_of(LBI_GELU_TANH_CUBIC_HIGH);
    /* The linear term is so short that the difference which this takes is exact. */
    lbi_pair p = lbi_pair_fma(cubic, square, lbi_float_of(LBI_GELU_TANH_LINEAR_HIGH));
    lbi_floats lows = lbi_float_fma(square, lbi_float_of(LBI_GELU_TANH_CUBIC_LOW),
                                    lbi_float_of(LBI_GELU_TANH_LINEAR_LOW));
    p.low = lbi_float_add(p.low, lbi_float_fma(cubic, lbi_float_fms(x, x, square), lows));
    lbi_pair t = lbi_pair_times(p, x);
    lbi_growth e = lbi_growth_of(t.high, sign);
    e.low = sign > 0 ? lbi_float_add(e.low, t.low) : lbi_float_sub(e.low, t.low);
    return e;
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(x);
    return lbi_with_both_edges(
        x, lbi_pair_logistic(a, 0, lbi_gelu_tanh_growth(a, -1), LBI_GELU_TANH_PAIR_ERR),
        LBI_GELU_TANH_PAIR_FAR);
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_pair_far_edges(x, out, LBI_GELU_TANH_PAIR_FAR, LBI_GELU_TANH_LIMIT, x,
                             lbi_gelu_tanh_growth(lbi_as_floats(x), 1), x);
    return lbi_gelu_tanh_edges(x, out);
}

#endif
