/* log(1 + x) in binary32, estimated in integers (inverse_family.h). */
#ifndef LBI_FIXED_LOG1P_F32_H
#define LBI_FIXED_LOG1P_F32_H

#include <lastbit/kernel/fixed/inverse_family.h>

LBI_INLINE lbi_estimate lbi_log1p_f32_fixed_estimate(lbi_u32 x)
{
    /* For a negative x this is -log(1 / (1 - a)). */
    int k = lbi_excess_exponent(x);
    lbi_u64 a = lbi_q60_of(x, k);
    int negative = x >= LBI_F32_SIGN;
    lbi_estimate out = lbi_fixed_log_ratio(negative ? LBI_Q60_ONE : a + lbi_q60_power(k),
                                           negative ? LBI_Q60_ONE - a : LBI_Q60_ONE, k, 1);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_log1p_is_edge(x) | !lbi_f32_beyond(x, LBI_LOG1P_TINY));
}

LBI_INLINE lbi_estimate lbi_log1p_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_tiny_edges(x, lbi_log1p_edges(x, out), LBI_LOG1P_TINY);
}

#endif
