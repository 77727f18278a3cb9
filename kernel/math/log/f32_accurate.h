/* The accurate pass of log, log2 and log10, for any input.
 *
 * Method   x = 2^e m with m in [sqrt(1/2), sqrt(2)], and s = (m - 1) / (m + 1), so that
 *          log2(x) = e + 2 log2(e) s (1 + s^2/3 + s^4/5 + ...). Other bases scale that.
 * Error    Relative, under 2^-59. No logarithm is a tie.
 */
#ifndef LBI_LOG_F32_ACCURATE_H
#define LBI_LOG_F32_ACCURATE_H

#include <lastbit/kernel/number/real.h>
#include <lastbit/kernel/number/series.h>

/* x = 2^e m, and |s| = n / d with d < 2^26. */
typedef struct {
    int e;
    int below_one; /* m < 1, so s < 0 */
    lbi_u32 n, d;
} lbi_log_parts;

/* For finite x other than zero; its sign is ignored. Exact. */
LBI_INLINE lbi_log_parts lbi_log_parts_of(lbi_u32 x)
{
    lbi_real size = lbi_real_from_f32(x);
    lbi_u32 m = (lbi_u32)(size.digits >> 40);
    int below_one = m >= LBI_SQRT_2_SIGNIFICAND;
    lbi_u32 one = 0x00800000U << below_one;
    lbi_log_parts parts = {size.exponent - 1 + below_one, below_one, below_one ? one - m : m - one,
                           m + one};
    return parts;
}

/* |log2(m)| from |s| = n / d. */
LBI_INLINE lbi_real lbi_log2_series(lbi_real n, lbi_real d)
{
    lbi_real s = lbi_real_div(n, d);
    lbi_u64 z = lbi_shift_down(lbi_mul_high(s.digits, s.digits), -2 * s.exponent);
    lbi_u64 excess = lbi_mul_high(z, lbi_q64_series(z, lbi_inverse_odds, 1, 12, 0));
    lbi_real factor = {LBI_Q64_HALF_LOG2_E + lbi_mul_high(LBI_Q64_HALF_LOG2_E, excess), 2};
    return lbi_real_mul(s, factor);
}

/* |log2(m)|, whose digits are 0 if m is 1. */
LBI_INLINE lbi_real lbi_log2_near_one(lbi_log_parts x)
{
    lbi_real zero = {0, 0};
    return x.n ? lbi_log2_series(lbi_real_of(x.n, 0), lbi_real_of(x.d, 0)) : zero;
}

/* |log2|x|| from size = |log2(m)|, for |x| other than 1. */
LBI_INLINE lbi_real lbi_log2_with_exponent(lbi_log_parts x, lbi_real size)
{
    if (!x.e)
        return size;
    /* The size is 1/2 at most, give or take a rounding, so |e| holds the sum's top bit. */
    lbi_real whole = lbi_real_of((lbi_u64)(x.e < 0 ? -x.e : x.e), 64);
    lbi_u64 part = lbi_shift_down(size.digits, whole.exponent - size.exponent);
    int opposed = x.below_one != (x.e < 0);
    return lbi_real_of(opposed ? whole.digits - part : whole.digits + part, whole.exponent);
}

/* log2(x) * scale */
LBI_INLINE lbi_u32 lbi_logarithm_rounded(lbi_u32 x, lbi_real scale, lbi_format format)
{
    if (LBI_F32_IS_ZERO(x))
        return LBI_F32_SIGN | LBI_F32_INF;
    if (LBI_F32_NOT_POSITIVE_FINITE(x))
        return x == LBI_F32_INF ? x : LBI_F32_NAN;
    if (x == LBI_F32_ONE)
        return 0;

    lbi_log_parts parts = lbi_log_parts_of(x);
    lbi_real size = lbi_log2_with_exponent(parts, lbi_log2_near_one(parts));
    return (x < LBI_F32_ONE ? LBI_F32_SIGN : 0) |
           lbi_real_round_to(lbi_real_mul(size, scale), format);
}

LBI_INLINE lbi_u32 lbi_log_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_logarithm_rounded(x, lbi_real_of(LBI_Q64_LN_2, 0), format);
}

LBI_INLINE lbi_u32 lbi_log2_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_logarithm_rounded(x, lbi_real_of(1, 64), format);
}

LBI_INLINE lbi_u32 lbi_log10_rounded(lbi_u32 x, lbi_format format)
{
    return lbi_logarithm_rounded(x, lbi_real_of(LBI_Q64_TWICE_LOG10_2, -1), format);
}

#endif
