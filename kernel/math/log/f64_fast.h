/* log, log2 and log10 in binary64, in fast mode. catalog/fast.tsv has the bounds.
 *
 * Method   The reduction of f64_doubles.h, then log(1 + r) = r + r^2 Q(r) in plain doubles.
 * Edges    As in exact mode.
 */
#ifndef LBI_LOG_F64_FAST_H
#define LBI_LOG_F64_FAST_H

#include <lastbit/kernel/math/log/f64_doubles.h>

/* `rest`, plus the terms of the logarithm after x.high + x.r. */
LBI_INLINE lbi_wide lbi_log_fast_tail(lbi_log_terms x, lbi_wide rest)
{
    lbi_wide q = lbi_horner(x.r, LBI_POLY(lbi_log_f64_fast_poly), 0, 1);
    return lbi_wide_mad(lbi_wide_mul(x.r, x.r), q,
                        lbi_wide_mad(x.low, lbi_wide_of(LBI_LOG_F64_PACKING), rest));
}

/* The factor's low part keeps log2 of a power of two exact. */
LBI_INLINE lbi_wide lbi_log_fast_of_terms(lbi_log_terms x, int base)
{
    lbi_wide rest = lbi_log_fast_tail(x, x.r);
    if (base == LBI_NATURAL)
        return lbi_wide_add(x.high, rest);
    lbi_dd factor = lbi_log_factor(base);
    return lbi_wide_mad(x.high, factor.hi,
                        lbi_wide_mad(rest, factor.hi, lbi_wide_mul(x.high, factor.lo)));
}

LBI_INLINE lbi_wide lbi_logarithm_f64_fast(lbi_wide x, int base)
{
    if (LBI_RARELY(lbi_any(lbi_wide_not_positive_normal(x)))) {
        lbi_wide y = lbi_log_fast_of_terms(lbi_log_terms_of_any(x), base);
        return lbi_log_specials_f64(x, lbi_sure64(y)).value;
    }
    return lbi_log_fast_of_terms(lbi_log_terms_of_normal(x), base);
}

#define LBI_FAST_LOG_F64

LBI_INLINE lbi_wide lbi_log_f64_fast(lbi_wide x)
{
    return lbi_logarithm_f64_fast(x, LBI_NATURAL);
}

#define LBI_FAST_LOG2_F64

LBI_INLINE lbi_wide lbi_log2_f64_fast(lbi_wide x)
{
    return lbi_logarithm_f64_fast(x, 2);
}

#define LBI_FAST_LOG10_F64

LBI_INLINE lbi_wide lbi_log10_f64_fast(lbi_wide x)
{
    return lbi_logarithm_f64_fast(x, 10);
}

#endif
