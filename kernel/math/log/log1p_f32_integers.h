/* log1p in binary32, estimated in integers (number/odd_series.h). */
#ifndef LBI_LOG_LOG1P_F32_INTEGERS_H
#define LBI_LOG_LOG1P_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/log_log1p_f32.h>
#include <lastbit/kernel/math/log/log1p_f32_edges.h>
#include <lastbit/kernel/number/odd_series.h>
#include <lastbit/kernel/number/tiny_edges.h>

/* Half of log(2^e n / d), or all of it if `doubled`. It must be positive. */
LBI_INLINE lbi_estimate lbi_fixed_log_ratio(lbi_u64 n, lbi_u64 d, int e, int doubled)
{
    int n_zeros = lbi_leading_zeros(n | 1);
    int d_zeros = lbi_leading_zeros(d | 1);
    n <<= n_zeros;
    d <<= d_zeros;
    int above = lbi_mul_high32(lbi_top(n), LBI_Q32_SQRT_HALF) > lbi_top(d);
    int below = lbi_mul_high32(lbi_top(d), LBI_Q32_SQRT_HALF) > lbi_top(n);
    e += d_zeros - n_zeros + above - below;
    n >>= 1 + above;
    d >>= 1 + below;
    lbi_odd_sum sum = {
        (lbi_u32)e * LBI_Q56_HALF_LN_2, n < d, n < d ? d - n : n - d, n + d, 0, doubled};
    return lbi_fixed_odd_sum(sum, 0);
}

LBI_INLINE lbi_estimate lbi_log1p_f32_integers_estimate(lbi_u32 x)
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

LBI_INLINE lbi_estimate lbi_log1p_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_tiny_edges(x, lbi_log1p_edges(x, out), LBI_LOG1P_TINY);
}

#endif
