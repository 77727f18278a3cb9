/* sigmoid, silu and gelu_tanh in binary32, estimated in doubles (f32_ratio.h). */
#ifndef LBI_HYPERBOLIC_SIGMOID_F32_DOUBLES_H
#define LBI_HYPERBOLIC_SIGMOID_F32_DOUBLES_H

#include <lastbit/kernel/math/hyperbolic/f32_ratio.h>
#include <lastbit/kernel/math/hyperbolic/sigmoid_f32_accurate.h>

LBI_INLINE lbi_wide lbi_wide_sigmoid(lbi_bits x)
{
    return lbi_wide_logistic(lbi_widen(x), lbi_wide_of(lbi_minus_log2_e));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_sigmoid(x), LBI_SIGMOID_ERR),
                          lbi_f32_beyond(x, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_retest_tail(x, lbi_wide_sigmoid(x), out, LBI_SIGMOID_ERR, LBI_EXP_LIMIT);
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, lbi_bits_of(LBI_F32_ONE));
}

LBI_INLINE lbi_wide lbi_wide_silu(lbi_bits x)
{
    return lbi_wide_gate(lbi_widen(x), lbi_wide_of(lbi_minus_log2_e));
}

LBI_INLINE lbi_estimate lbi_silu_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_with_sign(x, lbi_wide_silu(x), LBI_SILU_ERR),
                          lbi_f32_beyond(x, LBI_SILU_NORMAL));
}

LBI_INLINE lbi_estimate lbi_silu_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_gate_edges(x, lbi_wide_silu(x), out, LBI_SILU_ERR, LBI_SILU_LIMIT);
}

/* x (1 + tanh(sqrt(2/pi) (x + 0.044715 x^3))) / 2.
 *
 * Method   That is x / (1 + 2^z) with z = x P(x^2), which does not cancel (f32_ratio.h).
 * Error    LBI_GELU_TANH_ERR (f32_ratio.sollya).
 */
LBI_INLINE lbi_wide lbi_wide_gelu_tanh(lbi_bits x)
{
    lbi_wide a = lbi_widen(x);
    return lbi_wide_gate(a, lbi_horner(lbi_wide_mul(a, a), LBI_POLY(lbi_gelu_tanh_poly), 0, 1));
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_with_sign(x, lbi_wide_gelu_tanh(x), LBI_GELU_TANH_ERR),
                          lbi_f32_beyond(x, LBI_GELU_TANH_NORMAL));
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_gate_edges(x, lbi_wide_gelu_tanh(x), out, LBI_GELU_TANH_ERR, LBI_GELU_TANH_LIMIT);
}

#endif
