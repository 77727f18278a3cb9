/* The accurate pass of log1p, for any input, and the logarithm that asinh, acosh and atanh
 * share.
 *
 * Method   1 + gap / d = n / d = 2^e m, and s = (m - 1) / (m + 1), as in f32_accurate.h. Where e is
 *          0 the gap itself is the numerator of s, so nothing cancels.
 * Error    Relative, under 2^-59. A small x needs more, as x - x^2/2 can all but be a midpoint:
 *          there only the difference from x has that error.
 */
#ifndef LBI_LOG_LOG1P_F32_ACCURATE_H
#define LBI_LOG_LOG1P_F32_ACCURATE_H

#include <lastbit/kernel/generated/constants/log_log1p_f32.h>
#include <lastbit/kernel/math/log/f32_accurate.h>
#include <lastbit/kernel/number/real_sum.h>

/* log(1 + gap / d) */
LBI_INLINE lbi_real lbi_real_log_ratio(lbi_real gap, lbi_real d)
{
    lbi_real n = lbi_real_add(gap, d);
    int e = n.exponent - d.exponent;
    e += lbi_mul_high32(lbi_top(n.digits), LBI_Q32_SQRT_HALF) > lbi_top(d.digits);
    e -= lbi_mul_high32(lbi_top(d.digits), LBI_Q32_SQRT_HALF) > lbi_top(n.digits);
    d.exponent += e;

    lbi_log_parts parts = {e, lbi_real_less(n, d), 0, 0};
    lbi_real size = {0, 0};
    if (!e || n.digits != d.digits) {
        if (e)
            gap = lbi_real_sub(parts.below_one ? d : n, parts.below_one ? n : d);
        size = lbi_log2_series(gap, lbi_real_add(n, d));
    }
    return lbi_real_mul(lbi_log2_with_exponent(parts, size), lbi_real_of(LBI_Q64_LN_2, 0));
}

LBI_INLINE lbi_real lbi_real_log1p(lbi_real t)
{
    return lbi_real_log_ratio(t, lbi_real_power_of_two(0));
}

/* |log1p(x)|, for finite x > -1 other than 0. */
LBI_INLINE lbi_real lbi_log1p_size(lbi_u32 x)
{
    lbi_real a = lbi_real_from_f32(x);
    int negative = x >= LBI_F32_SIGN;
    if ((x & LBI_F32_ABS) < LBI_LOG1P_SMALL) {
        lbi_u64 z = lbi_shift_down(a.digits, -a.exponent);
        lbi_u64 series = lbi_q64_series(z, lbi_inverse_wholes, 1, 8, !negative);
        lbi_real rest = lbi_real_mul(lbi_real_mul(a, a), lbi_real_of(series, 0));
        return negative ? lbi_real_add(a, rest) : lbi_real_sub(a, rest);
    }
    /* -log(1 - a) = log(1 + a / (1 - a)) */
    lbi_real one = lbi_real_power_of_two(0);
    return lbi_real_log_ratio(a, negative ? lbi_real_sub(one, a) : one);
}

LBI_INLINE lbi_u32 lbi_log1p_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_ZERO(x) || x == LBI_F32_INF)
        return x;
    if (x == (LBI_F32_SIGN | LBI_F32_ONE))
        return LBI_F32_SIGN | LBI_F32_INF;
    if (x > (LBI_F32_SIGN | LBI_F32_ONE) || LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_log1p_size(x), format);
}

#endif
