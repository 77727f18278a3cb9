/* asinh, acosh and atanh in binary32, estimated in integers (number/odd_series.h). */
#ifndef LBI_INVERSE_ASINH_F32_INTEGERS_H
#define LBI_INVERSE_ASINH_F32_INTEGERS_H

#include <lastbit/kernel/math/inverse/f32_edges.h>
#include <lastbit/kernel/math/log/log1p_f32_integers.h>

LBI_INLINE lbi_estimate lbi_asinh_f32_integers_estimate(lbi_u32 x)
{
    /* With c = sqrt(a^2 + 1), a + c is also (1 + c + a) / (1 + c - a). Below 1 that form keeps the
     * root's error relative. */
    int k = lbi_excess_exponent(x);
    lbi_u64 a = lbi_q60_of(x, k);
    lbi_refined c = lbi_q60_sqrt(lbi_q60_square(a) + lbi_q60_power(2 * k));
    int small = a < LBI_Q60_ONE;
    lbi_estimate out = lbi_fixed_log_ratio(a + c.digits + (small ? LBI_Q60_ONE : 0),
                                           LBI_Q60_ONE + (small ? c.digits - a : 0), k, 1);
    out.value |= x & LBI_F32_SIGN;
    out.unsure |= c.unsure;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_acosh_f32_integers_estimate(lbi_u32 x)
{
    int k = lbi_excess_exponent(x);
    lbi_u64 a = lbi_q60_of(x, k);
    lbi_refined c = lbi_q60_sqrt(lbi_q60_square(a) - lbi_q60_power(2 * k));
    lbi_estimate out = lbi_fixed_log_ratio(a + c.digits, LBI_Q60_ONE, k, 1);
    out.unsure |= c.unsure;
    return lbi_with_edges(out, lbi_acosh_is_edge(x));
}

LBI_INLINE lbi_estimate lbi_atanh_f32_integers_estimate(lbi_u32 x)
{
    lbi_u64 a = lbi_q60_of(x, 0);
    lbi_estimate out = lbi_fixed_log_ratio(LBI_Q60_ONE + a, LBI_Q60_ONE - a, 0, 0);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_atanh_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_tiny_edges(x, lbi_atanh_edges(x, out), LBI_ARC_TINY);
}

#endif
