/* div and rcp in binary64, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_DIVISION_F64_FAST_H
#define LBI_DIVISION_F64_FAST_H

#include <lastbit/kernel/number/f64.h>

/* x / y. At zeros and infinities the refinement gives NaN, but the seed's result is right. */

#if LBI_HAS_WIDE_SEEDS
#define LBI_FAST_DIV_F64

LBI_INLINE lbi_wide lbi_div_f64_fast(lbi_wide x, lbi_wide y)
{
    lbi_wide seed = lbi_wide_rcp_seed(y);
    lbi_wide rough = lbi_wide_mul(x, seed);
    lbi_wide q = lbi_wide_refine(rough, y, seed);
    return lbi_wide_select(lbi_wide_is_nan(q), rough, q);
}
#endif

/* 1 / x. At zeros and infinities the refinement gives NaN, but the seed is right. */

#if LBI_HAS_WIDE_SEEDS
#define LBI_FAST_RCP_F64

LBI_INLINE lbi_wide lbi_rcp_f64_fast(lbi_wide x)
{
    lbi_wide seed = lbi_wide_rcp_seed(x);
    lbi_wide r = lbi_wide_refine(seed, x, seed);
    return lbi_wide_select(lbi_wide_is_nan(r), seed, r);
}
#endif

#endif
