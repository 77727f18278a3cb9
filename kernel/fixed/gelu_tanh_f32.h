/* gelu_tanh(x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_GELU_TANH_F32_H
#define LBI_FIXED_GELU_TANH_F32_H

#include <lastbit/kernel/data/gelu_tanh_accurate.h>
#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_fixed_estimate(lbi_u32 x)
{
    /* w = 2^-z with z = |x| (a + b x^2). The slope is that sum over 32, for |x| < 16. */
    lbi_u64 cubic = lbi_u128_of(LBI_Q128_GELU_TANH_CUBIC).high;
    cubic = lbi_fixed_scale(lbi_fixed_scale(cubic, lbi_significand(x)), lbi_significand(x));
    cubic >>= lbi_clamp(6 - 2 * lbi_exponent(x), 0, 63);
    lbi_u64 slope = lbi_u128_of(LBI_Q128_GELU_TANH_LINEAR).high + cubic;
    return lbi_fixed_gate(x, lbi_fixed_decay(x, slope, 5), LBI_GELU_TANH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_gate_edges(x, out, LBI_GELU_TANH_LIMIT);
}

#endif
