/* The guess of erf in binary64 (number/guess.h), by f64_accurate.h's method. */
#ifndef LBI_ERF_F64_INTEGERS_H
#define LBI_ERF_F64_INTEGERS_H

#include <lastbit/kernel/generated/constants/erf_f64_integers.h>
#include <lastbit/kernel/math/erf/f64_accurate.h>
#include <lastbit/kernel/number/guess.h>

/* S in Q63, from |h| in Q64 and its sign. */
LBI_INLINE lbi_u64 lbi_erf_word_sum(lbi_u32 j, lbi_u64 h, int below)
{
    lbi_u64 square = lbi_mul_high(h, h);
    lbi_u64 newer = 0;
    lbi_u64 older = 0;
    LBI_UNROLL
    for (lbi_u32 n = LBI_GUESS_ERF_TERMS; n; n--) {
        lbi_u64 part = lbi_mul_high(newer, h / 4 * j);
        lbi_u64 b = lbi_big_inverse_factorials[n][0] - lbi_mul_high(older, square * 2 * n);
        older = newer;
        newer = below ? b + part : b - part;
    }
    return newer;
}

LBI_INLINE lbi_guess lbi_erf_f64_guess(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) - 1 >= LBI_BIG_ERF_FLAT - 1)
        return lbi_no_guess();
    lbi_guess a = lbi_guess_from_f64(x);
    if (a.size.exponent <= -4) { /* |x| < 1/16 */
        lbi_u64 p = lbi_word_series(lbi_guess_square(a), 1, lbi_big_erf_series + 1, 1,
                                    LBI_GUESS_SMALL_ERF_TERMS);
        lbi_u64 ratio = lbi_big_erf_series[0][0] - p / 2;
        return lbi_guess_mul(a, lbi_guess_from_word(ratio, 1, LBI_GUESS_SMALL_ERF_ERR, 0));
    }
    lbi_u64 fixed = a.size.digits >> (4 - a.size.exponent); /* Q60, exact */
    lbi_u32 j = (lbi_u32)((fixed >> 56) + 1) >> 1;
    lbi_u64 h = (fixed - ((lbi_u64)j << 57)) * 16;
    int below = (int)(h >> 63);
    h = below ? 0 - h : h;
    lbi_u64 step = lbi_mul_high(lbi_big_erf_slopes[j - 1][0], 4 * h); /* Q65 */
    step = lbi_mul_high(step, lbi_erf_word_sum(j, h, below));
    lbi_u64 row = lbi_big_erf_values[j - 1][0];
    return lbi_guess_from_word(below ? row - step : row + step, 0, LBI_GUESS_ERF_ERR, a.negative);
}

#endif
