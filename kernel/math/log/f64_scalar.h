/* log and log2 in binary64, roughly (number/rough.h). Results very near 0 are left unsure.
 *
 * Method   x = 2^e m, and a row gives c near 1/m, so short that r = m c - 1 is exact. Of
 *          log(x) = e log(2) - log(c) + r + r Q(r), only the sum up to r takes two doubles.
 * Error    f64_scalar.sollya, which also checks each step that is called exact.
 * Edges    None among usual operands.
 */
#ifndef LBI_LOG_F64_SCALAR_H
#define LBI_LOG_F64_SCALAR_H

#include <lastbit/kernel/number/rough.h>

#if LBI_HAS_ROUGH

#include <lastbit/kernel/generated/constants/log_f64_scalar.h>

typedef struct {
    double e, r;
    double high, low; /* -log(c) */
} lbi_rough_split;

/* No x makes this, or what follows, raise an exception but inexact. */
LBI_INLINE lbi_rough_split lbi_rough_split_by(double x, const double *rows)
{
    lbi_u32 high = lbi_double_high(x);
    const double *row = rows + 3 * (size_t)(high >> 12 & 255);
    double m = lbi_wide_add_high(lbi_wide_and(x, ~LBI_U64(0) >> 12), LBI_HIGH_OF_POWER(0));
    lbi_rough_split out = {lbi_wide_from_int((high >> 20) - 1023), lbi_wide_mad(m, row[0], -1),
                           row[1], row[2]};
    return out;
}

/* head + low + r Q(r), where c is Q. */
LBI_INLINE lbi_rough lbi_rough_logarithm(lbi_dd head, double low, double r, const double *c,
                                         int count, double width)
{
    double lo = lbi_wide_mad(lbi_horner(r, c, count, 0, 1), r, lbi_wide_add(head.lo, low));
    lbi_rough out = {head.hi, lo, width, 0, 0};
    return out;
}

LBI_INLINE lbi_rough lbi_log_f64_rough(double x)
{
    lbi_rough_split at = lbi_rough_split_by(x, lbi_rough_log_rows);
    lbi_dd head = lbi_dd_ordered_sum(lbi_wide_mad(at.e, LBI_ROUGH_LN_2, at.high), at.r);
    return lbi_rough_logarithm(head, lbi_wide_mad(at.e, LBI_ROUGH_LN_2_LOW, at.low), at.r,
                               LBI_POLY(lbi_rough_log_poly), LBI_ROUGH_LOG_WIDTH);
}

LBI_INLINE lbi_rough lbi_log2_f64_rough(double x)
{
    lbi_rough_split at = lbi_rough_split_by(x, lbi_rough_log2_rows);
    lbi_dd head = lbi_dd_mad(at.r, LBI_ROUGH_LOG2_E, lbi_wide_add(at.e, at.high));
    return lbi_rough_logarithm(head, at.low, at.r, LBI_POLY(lbi_rough_log2_poly),
                               LBI_ROUGH_LOG2_WIDTH);
}

#endif

#endif
