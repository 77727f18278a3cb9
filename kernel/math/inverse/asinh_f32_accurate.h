/* The accurate passes of asinh, acosh and atanh, for any input.
 *
 * Method   Each is log(1 + gap / d) (log/log1p_f32_accurate.h), for terms in which nothing cancels.
 * Error    Relative, under 2^-58. No result is a tie.
 */
#ifndef LBI_INVERSE_ASINH_F32_ACCURATE_H
#define LBI_INVERSE_ASINH_F32_ACCURATE_H

#include <lastbit/kernel/generated/constants/inverse_f32_accurate.h>
#include <lastbit/kernel/math/log/log1p_f32_accurate.h>

/* With d = 1 + sqrt(1 + a^2), the gap is a (a + d). */
LBI_INLINE lbi_real lbi_real_asinh(lbi_real a)
{
    lbi_real one = lbi_real_power_of_two(0);
    lbi_real d = lbi_real_add(one, lbi_real_sqrt(lbi_real_add(one, lbi_real_mul(a, a))));
    return lbi_real_log_ratio(lbi_real_mul(a, lbi_real_add(a, d)), d);
}

/* For a > 1. The square of a float is exact. */
LBI_INLINE lbi_real lbi_real_acosh(lbi_real a)
{
    lbi_real one = lbi_real_power_of_two(0);
    lbi_real root = lbi_real_sqrt(lbi_real_sub(lbi_real_mul(a, a), one));
    return lbi_real_log1p(lbi_real_add(lbi_real_sub(a, one), root));
}

/* For a < 1: half of log(1 + 2a / (1 - a)). */
LBI_INLINE lbi_real lbi_real_atanh(lbi_real a)
{
    lbi_real twice = {a.digits, a.exponent + 1};
    lbi_real size = lbi_real_log_ratio(twice, lbi_real_sub(lbi_real_power_of_two(0), a));
    size.exponent--;
    return size;
}

LBI_INLINE lbi_u32 lbi_asinh_rounded(lbi_u32 x, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    if (ax < LBI_ARC_TINY || ax >= LBI_F32_INF)
        return ax > LBI_F32_INF ? LBI_F32_NAN : x;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_asinh(lbi_real_from_f32(x)), format);
}

LBI_INLINE lbi_u32 lbi_acosh_rounded(lbi_u32 x, lbi_format format)
{
    if (x == LBI_F32_ONE)
        return 0;
    if (x < LBI_F32_ONE || x >= LBI_F32_INF)
        return x == LBI_F32_INF ? x : LBI_F32_NAN;
    return lbi_real_round_to(lbi_real_acosh(lbi_real_from_f32(x)), format);
}

LBI_INLINE lbi_u32 lbi_atanh_rounded(lbi_u32 x, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    if (ax < LBI_ARC_TINY)
        return x;
    if (ax >= LBI_F32_ONE)
        return ax == LBI_F32_ONE ? x | LBI_F32_INF : LBI_F32_NAN;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_atanh(lbi_real_from_f32(x)), format);
}

#endif
