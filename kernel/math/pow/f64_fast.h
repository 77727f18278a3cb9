/* x^y in binary64, in fast mode. catalog/fast.tsv has its bounds.
 *
 * Method   As f64_doubles.h, but only the logarithm's linear term is added exactly.
 * Edges    As in exact mode.
 */
#ifndef LBI_POW_F64_FAST_H
#define LBI_POW_F64_FAST_H

#include <lastbit/kernel/math/exp/f64_fast.h>
#include <lastbit/kernel/math/log/f64_fast.h>
#include <lastbit/kernel/math/pow/f64_doubles.h>

#define LBI_FAST_POW_F64

LBI_INLINE lbi_wide lbi_pow_fast_of_terms(lbi_log_terms x, lbi_wide y)
{
    lbi_dd sum = lbi_dd_ordered_sum(x.high, x.r);
    lbi_dd z = lbi_dd_times(y, lbi_dd_of(sum.hi, lbi_log_fast_tail(x, sum.lo)));
    return lbi_exp_fast_of_pair(z.hi, z.lo);
}

LBI_INLINE lbi_wide lbi_pow_f64_fast(lbi_wide x, lbi_wide y)
{
    lbi_mask edge = lbi_high_size(y) >= LBI_HIGH_INF;
    edge |= lbi_wide_not_positive_normal(x);
    if (LBI_RARELY(lbi_any(edge))) {
        lbi_log_terms terms = lbi_log_terms_of_any(lbi_wide_and(x, LBI_F64_ABS));
        return lbi_pow_f64_from_size(x, y, lbi_sure64(lbi_pow_fast_of_terms(terms, y))).value;
    }
    return lbi_pow_fast_of_terms(lbi_log_terms_of_normal(x), y);
}

#endif
