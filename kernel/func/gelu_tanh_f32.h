/* x (1 + tanh(sqrt(2/pi) (x + 0.044715 x^3))) / 2 in binary32, correctly rounded.
 *
 * Method   That is x / (1 + 2^z) with z = x P(x^2), which does not cancel (logistic_family.h).
 * Error    LBI_GELU_TANH_ERR (gen/logistic_f32.sollya).
 * Evidence All 2^32 inputs (tests/digests/gelu_tanh_f32).
 */
#ifndef LBI_FUNC_GELU_TANH_F32_H
#define LBI_FUNC_GELU_TANH_F32_H

#include <lastbit/kernel/accurate/logistic_f32.h>
#include <lastbit/kernel/func/logistic_family.h>

LBI_INLINE lbi_wide lbi_wide_gelu_tanh(lbi_bits x)
{
    lbi_wide a = lbi_widen(x);
    return lbi_wide_gate(a, lbi_horner(lbi_wide_mul(a, a), LBI_POLY(lbi_gelu_tanh_poly), 0, 1));
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_float_estimate(lbi_bits x)
{
    lbi_mask edge =
        lbi_f32_beyond(x, LBI_GELU_TANH_REACH) | (x >= (LBI_F32_SIGN | LBI_GELU_TANH_NORMAL));
    return lbi_with_edges(lbi_round_with_sign(x, lbi_wide_gelu_tanh(x), LBI_GELU_TANH_ERR), edge);
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_gate_edges(x, lbi_wide_gelu_tanh(x), out, LBI_GELU_TANH_ERR, LBI_GELU_TANH_LIMIT);
}

#endif
