/* The accurate pass of fmod, mod and floordiv in binary64, for any input. Exact: long division of
 * the significands, in 38 steps at most. */
#ifndef LBI_REMAINDER_F64_ACCURATE_H
#define LBI_REMAINDER_F64_ACCURATE_H

#include <lastbit/kernel/math/arithmetic/f64_accurate.h>
#include <lastbit/kernel/math/division/f64_accurate.h>

LBI_INLINE lbi_u64 lbi_fmod_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    if ((x & LBI_F64_ABS) >= LBI_F64_INF || (y & LBI_F64_ABS) - 1 >= LBI_F64_INF)
        return LBI_F64_NAN;
    if ((x & LBI_F64_ABS) < (y & LBI_F64_ABS))
        return x;
    lbi_real a = lbi_real_from_f64(x);
    lbi_real b = lbi_real_from_f64(y);
    lbi_u64 rest = lbi_long_divide_f64(a, b, a.exponent - b.exponent).rest;
    return (x & LBI_F64_SIGN) | (rest ? lbi_real_round_f64(lbi_real_of(rest, b.exponent + 11)) : 0);
}

LBI_INLINE lbi_u64 lbi_mod_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    lbi_u64 rest = lbi_fmod_f64_rounded(x, y);
    if (!(rest << 1))
        return y & LBI_F64_SIGN;
    return (rest ^ y) & LBI_F64_SIGN ? lbi_add_f64_rounded(rest, y) : rest;
}

LBI_INLINE lbi_u64 lbi_floordiv_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    lbi_u64 sign = (x ^ y) & LBI_F64_SIGN;
    x &= LBI_F64_ABS;
    y &= LBI_F64_ABS;
    if (!y)
        return x - 1 < LBI_F64_INF ? sign | LBI_F64_INF : LBI_F64_NAN;
    if (x >= LBI_F64_INF || y > LBI_F64_INF)
        return LBI_F64_NAN;
    if (x < y)
        return sign && x ? sign | LBI_F64_ONE : sign;

    /* The quotient's size is (q + rest / divisor) 2^lower. A negative one is measured back from
     * q + 1, so that either way the fraction is truncated. Rounding then needs only to know whether
     * anything is left of it. */
    lbi_real a = lbi_real_from_f64(x);
    lbi_real b = lbi_real_from_f64(y);
    int gap = a.exponent - b.exponent;
    int lower = gap < LBI_F64_DIGIT ? 0 : gap - LBI_F64_DIGIT;
    lbi_division64 parts = lbi_long_divide_f64(a, b, gap - lower);
    lbi_u64 divisor = b.digits >> 11;
    int back = sign && parts.rest;
    lbi_u64 left = (back ? divisor - parts.rest : parts.rest) > lbi_shift_down(divisor - 1, lower);
    lbi_u64 twice = 2 * parts.quotient + (back ? 2 - left : left);
    return sign | lbi_real_round_f64(lbi_real_of(twice, 63 + lower));
}

#endif
