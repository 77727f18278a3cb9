/* Double-doubles: lbi_dd is the unevaluated sum hi + lo. Needs a fused multiply-add.
 *
 * "Exact" holds while nothing overflows, and no product's low part underflows.
 */
#ifndef LBI_NUMBER_DD_H
#define LBI_NUMBER_DD_H

#include <lastbit/kernel/number/wide.h>

LBI_INLINE lbi_dd lbi_dd_of(lbi_wide hi, lbi_wide lo)
{
    lbi_dd out = {hi, lo};
    return out;
}

/* a b, exactly. */
LBI_INLINE lbi_dd lbi_dd_product(lbi_wide a, lbi_wide b)
{
    lbi_wide hi = lbi_wide_mul(a, b);
    return lbi_dd_of(hi, lbi_wide_msub(a, b, hi));
}

/* a + b, exactly, where a is zero or its exponent is at least b's (Dekker). */
LBI_INLINE lbi_dd lbi_dd_ordered_sum(lbi_wide a, lbi_wide b)
{
    lbi_wide hi = lbi_wide_add(a, b);
    return lbi_dd_of(hi, lbi_wide_add(lbi_wide_sub(a, hi), b));
}

/* a + b, exactly (Knuth). */
LBI_INLINE lbi_dd lbi_dd_sum(lbi_wide a, lbi_wide b)
{
    lbi_wide hi = lbi_wide_add(a, b);
    lbi_wide taken = lbi_wide_sub(hi, a);
    return lbi_dd_of(
        hi, lbi_wide_add(lbi_wide_sub(a, lbi_wide_sub(hi, taken)), lbi_wide_sub(b, taken)));
}

/* a b + c in three operations, where c - hi is exact: c is zero, or hi is between c/2 and 2c. Only
 * lo is rounded, so the sum is within 2^-106 |hi|. Otherwise it is off by 2^-53 |a b| more, as the
 * scripts of log1p and of the short angle reduction allow. */
LBI_INLINE lbi_dd lbi_dd_mad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    lbi_wide hi = lbi_wide_mad(a, b, c);
    return lbi_dd_of(hi, lbi_wide_mad(a, b, lbi_wide_sub(c, hi)));
}

/* y a. The product's low part is under 2^-52 of its high part. */
LBI_INLINE lbi_dd lbi_dd_times(lbi_wide y, lbi_dd a)
{
    lbi_wide small = lbi_wide_mul(y, a.lo);
    lbi_wide hi = lbi_wide_mad(y, a.hi, small);
    return lbi_dd_of(hi, lbi_wide_add(lbi_wide_msub(y, a.hi, hi), small));
}

#endif
