/* The accurate pass of erf in binary64, for any input.
 *
 * Method   Taylor's series about a = j/8, the nearest such point. With h = |x| - a,
 *          erf|x| = erf(a) + erf'(a) h S and S = sum of p[n] / (n + 1)!, where p[n] = (-h)^n H_n(a)
 *          for Hermite's H_n. So p[n + 1] = -2ah p[n] - 2n h^2 p[n - 1], and Clenshaw's rule gives
 *          S = b[0] from b[n] = 1 / (n + 1)! - 2ah b[n + 1] - 2 (n + 1) h^2 b[n + 2]. Every factor
 *          there is a single word. About 0, where h need not be one, the series has a table.
 * Error    Relative, under 2^-248 in the long run (f64_accurate.sollya), and 2^-120 in the short.
 * Ties     None is known, and none is looked for.
 */
#ifndef LBI_ERF_F64_ACCURATE_H
#define LBI_ERF_F64_ACCURATE_H

#include <lastbit/kernel/generated/constants/erf_f64_accurate.h>
#include <lastbit/kernel/number/big_series.h>

/* b = S, summed in Q(64 limbs - 1). h is in Q64: a multiple of 2^-56, at most 1/16 in size. */
LBI_INLINE void lbi_erf_sum(lbi_big *b, int j, lbi_i64 h, int limbs)
{
    lbi_big *term = b + 2;
    lbi_big *kept = b + 3; /* |h| / 4, j and h's sign */
    kept->digits[0] = (lbi_u64)(h < 0 ? -h : h) / 4;
    kept->exponent = j;
    kept->negative = h < 0;
    lbi_digits_set(b[0].digits, 0, limbs);
    lbi_digits_set(b[1].digits, 0, limbs);
    LBI_LOOP
    for (lbi_u32 n = LBI_BIG_TERMS(LBI_BIG_ERF, limbs); n; n--) {
        /* b[n - 1] takes the place of b[n + 1]; 2n h^2 = (8h) (n h/4), and 2ah = j h/4. */
        lbi_limb *older = b[~n & 1].digits;
        lbi_digits_scale(older, older, kept->digits[0] * 32, limbs);
        lbi_digits_scale(older, older, kept->digits[0] * n, limbs);
        lbi_big_load(term, lbi_big_inverse_factorials[n], 1, limbs);
        lbi_digits_add(older, term->digits, older, 1, limbs);
        lbi_digits_scale(term->digits, b[n & 1].digits, kept->digits[0] * (lbi_u32)kept->exponent,
                         limbs);
        lbi_digits_add(older, older, term->digits, !kept->negative, limbs);
    }
    b->negative = 0;
    b->exponent = 1;
    lbi_big_normalise(b, limbs);
}

/* For positive x under LBI_BIG_ERF_FLAT. */
LBI_INLINE void lbi_erf_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big *term = out + 1;
    lbi_big_set_f64(out, x, limbs);
    if (out->exponent <= -4) { /* x < 1/16 */
        lbi_big_mul(term, out, out, limbs);
        term->negative = 1;
        lbi_big_series(term, lbi_big_erf_series, 1, LBI_BIG_TERMS(LBI_BIG_SMALL_ERF, limbs), limbs);
        lbi_big_mul(out, out, term, limbs);
        return;
    }
    lbi_u64 fixed = out->digits[0] >> (4 - out->exponent); /* Q60, exact */
    int j = (int)(((fixed >> 56) + 1) >> 1);
    lbi_i64 h = ((lbi_i64)fixed - ((lbi_i64)j << 57)) * 16;
    lbi_big_load(out, lbi_big_erf_values[j - 1], 0, limbs);
    lbi_big_normalise(out, limbs);
    if (!h)
        return;
    lbi_big_load(term, lbi_big_erf_slopes[j - 1], 1, limbs);
    lbi_big_normalise(term, limbs);
    lbi_big_mul_int(term, h, -64, limbs);
    lbi_erf_sum(term + 1, j, h, limbs);
    lbi_big_mul(term, term, term + 1, limbs);
    lbi_big_add(out, term, limbs);
}

LBI_BIG_SETTLED(lbi_erf, LBI_BIG_ERF_ERR)

LBI_INLINE lbi_u64 lbi_erf_f64_rounded(lbi_u64 x)
{
    lbi_u64 size = x & LBI_F64_ABS;
    if (size > LBI_F64_INF)
        return LBI_F64_NAN;
    if (size >= LBI_BIG_ERF_FLAT)
        return (x & LBI_F64_SIGN) | LBI_F64_ONE;
    return size ? (x & LBI_F64_SIGN) | lbi_erf_f64_settled(size) : x;
}

#endif
