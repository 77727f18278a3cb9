/* sqrt and rsqrt in binary64, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_ROOT_F64_FAST_H
#define LBI_ROOT_F64_FAST_H

#include <lastbit/kernel/number/f64.h>

/* The square root. At zeros and +inf the refinement gives NaN, but x is right. */

#if LBI_HAS_WIDE_SEEDS
#define LBI_FAST_SQRT_F64

LBI_INLINE lbi_wide lbi_sqrt_f64_fast(lbi_wide x)
{
    lbi_wide root = lbi_wide_sqrt(x);
    return lbi_wide_select(lbi_wide_is_nan(root) & (lbi_high_word(x) <= LBI_F32_SIGN), x, root);
}
#endif

/* 1 / sqrt(x). At zeros and +inf a refinement gives NaN, but its seed is right. */

#if LBI_HAS_FUSED
#define LBI_FAST_RSQRT_F64

LBI_INLINE lbi_wide lbi_rsqrt_f64_fast(lbi_wide x)
{
#if LBI_HAS_WIDE_SEEDS
    lbi_wide r = lbi_wide_rsqrt(x);
    return lbi_wide_select(lbi_wide_is_nan(r), lbi_wide_rsqrt_seed(x), r);
#else
    return lbi_f64_rcp(lbi_f64_sqrt(x));
#endif
}
#endif

#endif
