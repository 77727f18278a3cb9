/* The accurate passes of log, log2, log10 and log1p in binary64, for any input.
 *
 * Method   a = 2^e m with m in [3/4, 3/2), and j is the whole number nearest 64 / m. Then
 *          z = m j/64 - 1 is exact and under 0.012, and log(a) = e log(2) - log(j/64) + log(1 + z),
 *          from a table and Taylor's series. Beside 1 only the last term is left.
 * Error    Relative, under 2^-248 in the long run (f64_accurate.sollya), and 2^-120 in the short.
 * Ties     None: a rational logarithm is a small whole number.
 */
#ifndef LBI_LOG_F64_ACCURATE_H
#define LBI_LOG_F64_ACCURATE_H

#include <lastbit/kernel/generated/constants/log_f64_accurate.h>
#include <lastbit/kernel/math/exp/f64_accurate.h>

/* j, from m in Q20. */
LBI_INLINE int lbi_big_log_row(lbi_u32 m)
{
    m |= 1;
    return (int)(((64U << 20) + m / 2) / m);
}

/* a = log(a), for positive a other than 1, with at most 120 bits unless it is over 2^100. */
LBI_INLINE void lbi_big_log(lbi_big *a, int limbs)
{
    int doubled = !(a->digits[0] >> 62 & 1);
    int j = lbi_big_log_row((lbi_u32)(a->digits[0] >> (44 - doubled)));
    lbi_big *kept = a + 4; /* e and j, beyond the series' reach: in registers they cost occupancy */
    kept->exponent = a->exponent - doubled;
    kept->digits[0] = (lbi_u64)j;
    a->exponent = doubled;
    lbi_big_mul_int(a, j, -6, limbs);
    lbi_big_add_int(a, -1, limbs);

    lbi_big *term = a + 1;
    lbi_big_copy(term, a, limbs);
    term->negative = !a->negative;
    lbi_big_series(term, lbi_big_inverses, 1, LBI_BIG_TERMS(LBI_BIG_LOG, limbs), limbs);
    lbi_big_mul(a, a, term, limbs);
    j = (int)kept->digits[0];
    if (j != 64) {
        lbi_big_load(term, lbi_big_logs[j - LBI_BIG_FIRST_LOG], 0, limbs);
        lbi_big_normalise(term, limbs);
        term->negative = j > 64;
        lbi_big_add(a, term, limbs);
    }
    int e = kept->exponent;
    if (e)
        lbi_big_add_ln_2(a, e, limbs);
}

/* These take a positive finite x other than 1; the last, finite x > -1 with |x| >= 2^-54. */
LBI_INLINE void lbi_log_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    lbi_big_log(out, limbs);
}

LBI_INLINE void lbi_log2_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_log_f64_big(out, x, limbs);
    lbi_big_mul_row(out, LBI_BIG_LOG2_E, limbs);
}

LBI_INLINE void lbi_log10_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_log_f64_big(out, x, limbs);
    lbi_big_mul_row(out, LBI_BIG_LOG10_E, limbs);
}

LBI_INLINE void lbi_log1p_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    lbi_big_add_int(out, 1, limbs); /* exact, with at most 107 bits, up to x = 2^107 */
    lbi_big_log(out, limbs);
}

LBI_BIG_SETTLED(lbi_log, LBI_BIG_LOG_ERR)
LBI_BIG_SETTLED(lbi_log2, LBI_BIG_LOG_ERR)
LBI_BIG_SETTLED(lbi_log10, LBI_BIG_LOG_ERR)
LBI_BIG_SETTLED(lbi_log1p, LBI_BIG_LOG_ERR)

/* Whether x is 1, or not positive and finite. */
LBI_INLINE int lbi_log_f64_is_special(lbi_u64 x)
{
    return x - 1 >= LBI_F64_INF - 1 || x == LBI_F64_ONE;
}

LBI_INLINE lbi_u64 lbi_log_f64_special(lbi_u64 x)
{
    if (x == LBI_F64_ONE)
        return 0;
    if (!(x << 1))
        return LBI_F64_SIGN | LBI_F64_INF;
    return x == LBI_F64_INF ? x : LBI_F64_NAN;
}

LBI_INLINE lbi_u64 lbi_log_f64_rounded(lbi_u64 x)
{
    return lbi_log_f64_is_special(x) ? lbi_log_f64_special(x) : lbi_log_f64_settled(x);
}

LBI_INLINE lbi_u64 lbi_log2_f64_rounded(lbi_u64 x)
{
    return lbi_log_f64_is_special(x) ? lbi_log_f64_special(x) : lbi_log2_f64_settled(x);
}

LBI_INLINE lbi_u64 lbi_log10_f64_rounded(lbi_u64 x)
{
    return lbi_log_f64_is_special(x) ? lbi_log_f64_special(x) : lbi_log10_f64_settled(x);
}

LBI_INLINE lbi_u64 lbi_log1p_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) < LBI_BIG_LOG1P_TINY || x == LBI_F64_INF)
        return x;
    if (x == (LBI_F64_SIGN | LBI_F64_ONE))
        return LBI_F64_SIGN | LBI_F64_INF;
    if (x > (LBI_F64_SIGN | LBI_F64_ONE) || (x & LBI_F64_ABS) > LBI_F64_INF)
        return LBI_F64_NAN;
    return lbi_log1p_f64_settled(x);
}

#endif
