/* gelu_tanh(x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_GELU_TANH_F32_H
#define LBI_PAIR_GELU_TANH_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_pair_estimate(lbi_u32 x)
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

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_gate_edges(x, out, LBI_GELU_TANH_LIMIT);
}

#endif
