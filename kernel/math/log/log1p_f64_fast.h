/* log(1 + x) in binary64, in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_LOG_LOG1P_F64_FAST_H
#define LBI_LOG_LOG1P_F64_FAST_H

#include <lastbit/kernel/math/log/f64_fast.h>
#include <lastbit/kernel/math/log/log1p_f64_doubles.h>

#define LBI_FAST_LOG1P_F64

/* The sum is exact below 2^53. From there on its low part no longer matters. */
LBI_INLINE lbi_wide lbi_log1p_f64_fast(lbi_wide x)
{
    lbi_dd sum = lbi_dd_ordered_sum(lbi_wide_of(1), x);
    lbi_log_terms terms = lbi_log_terms_of_normal(sum.hi);
    terms.r = lbi_wide_mad(sum.lo, lbi_log1p_weight(sum.hi, terms), terms.r);
    lbi_wide y = lbi_log_fast_of_terms(terms, LBI_NATURAL);
    if (LBI_RARELY(lbi_any(lbi_log1p_f64_is_edge(x, sum.hi))))
        return lbi_log1p_f64_edges(x, lbi_sure64(y)).value;
    return y;
}

#endif
