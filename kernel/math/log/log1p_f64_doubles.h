/* log1p in binary64, estimated in doubles.
 *
 * Method   1 + x = h + l exactly. h is reduced as in f64_doubles.h, and l c / 2^e joins r; what
 *          that sum drops, d, adds d (1 - r). Around 0 the sum is x itself, and d is 0.
 * Error    LBI_LOG1P_F64_ERR, relative (f64_doubles.sollya).
 * Edges    -1 -> -inf; +inf -> +inf; below -1 or NaN -> NaN; |x| < 2^-54 -> x.
 */
#ifndef LBI_LOG_LOG1P_F64_DOUBLES_H
#define LBI_LOG_LOG1P_F64_DOUBLES_H

#include <lastbit/kernel/math/log/f64_doubles.h>

LBI_INLINE lbi_mask lbi_log1p_f64_is_tiny(lbi_wide x)
{
    return lbi_high_size(x) < LBI_HIGH_OF_POWER(-54);
}

LBI_INLINE lbi_mask lbi_log1p_f64_is_edge(lbi_wide x, lbi_wide h)
{
    return lbi_wide_not_positive_normal(h) | lbi_log1p_f64_is_tiny(x);
}

/* c / 2^e, by which l joins r. From 2^128 on l is at most 1, and is left out. */
LBI_INLINE lbi_wide lbi_log1p_weight(lbi_wide h, lbi_log_terms terms)
{
    lbi_bits high = lbi_select(lbi_high_word(h) < LBI_HIGH_OF_POWER(128),
                               lbi_high_word(terms.c) - terms.octave, lbi_bits_of(0));
    return lbi_wide_from_words(high, lbi_bits_of(0));
}

LBI_INLINE lbi_unrounded lbi_log1p_f64_unrounded(lbi_wide x)
{
    lbi_dd sum = lbi_dd_sum(lbi_wide_of(1), x);
    lbi_log_terms terms = lbi_log_terms_of_normal(sum.hi);
    lbi_dd r = lbi_dd_mad(sum.lo, lbi_log1p_weight(sum.hi, terms), terms.r);
    terms.r = r.hi;

    lbi_dd leading = lbi_log_leading(terms);
    leading.lo = lbi_wide_add(leading.lo, lbi_wide_nmad(r.lo, r.hi, r.lo));
    lbi_dd y = lbi_log_completed(leading, r.hi);
    lbi_mask edge = lbi_log1p_f64_is_edge(x, sum.hi);
    lbi_unrounded out = {y.hi, y.lo, y.hi, LBI_LOG1P_F64_ERR, lbi_bits_of(0), edge};
    return out;
}

LBI_INLINE lbi_estimate64 lbi_log1p_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_log1p_f64_unrounded(x));
}

/* 1 + x is never subnormal. */
LBI_INLINE lbi_estimate64 lbi_log1p_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    return lbi_override64(lbi_log_specials_f64(lbi_wide_add(lbi_wide_of(1), x), out),
                          lbi_log1p_f64_is_tiny(x), x);
}

#endif
