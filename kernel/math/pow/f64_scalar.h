/* pow, exp, exp2, log and log2 in binary64, for a scalar call on usual operands
 * (target/c_modes.h). These rough estimates go ahead of the others, and take a third fewer
 * instructions than those in doubles. They leave about one power in 100, and logarithms very near 0.
 *
 * Method   2^(n/256 + r) = T (1 + b + r P(r)), with T and b from a row, in plain doubles.
 *          x = 2^e m, and a row gives c near 1/m, so short that r = m c - 1 is exact. Of
 *          log(x) = e log(2) - log(c) + r + r Q(r), only the sum up to r takes two doubles.
 * Error    f64_scalar.sollya, which also checks each step that is called exact.
 * Edges    Only pow has any: results near the ends of the range.
 */
#ifndef LBI_POW_F64_SCALAR_H
#define LBI_POW_F64_SCALAR_H

#include <lastbit/kernel/target/target.h>

#if LBI_TRIES_DOUBLES || (defined(LBI_DEFAULT_FP_MODES) && LBI_HAS_FUSED && LBI_LANES == 1)

#include <lastbit/kernel/generated/constants/pow_f64_scalar.h>
#include <lastbit/kernel/number/f64.h>
#include <lastbit/kernel/target/c_modes.h>
#include <lastbit/kernel/target/c_wide.h>

#include <lastbit/kernel/number/dd.h>

/* The result is hi + v, or hi (1 + v) if it is `relative`, for some v from lo to lo + width. */
typedef struct {
    double hi, lo, width;
    int relative, edge;
} lbi_rough;

/* Whether that decides the rounded result. */
LBI_INLINE int lbi_rough_settles(lbi_rough y, double *result)
{
    double more = lbi_wide_add(y.lo, y.width);
    double below = y.relative ? lbi_wide_mad(y.lo, y.hi, y.hi) : lbi_wide_add(y.hi, y.lo);
    double above = y.relative ? lbi_wide_mad(more, y.hi, y.hi) : lbi_wide_add(y.hi, more);
    *result = below;
    return !LBI_RARELY(y.edge) && !LBI_RARELY(lbi_operand(below) < lbi_operand(above));
}

#define LBI_TRY_ROUGH(op, n)                                                                       \
    {                                                                                              \
        double result;                                                                             \
        if (lbi_rough_settles(op##_f64_rough(LBI_ARGS_##n()), &result))                            \
            return result;                                                                         \
    }

/* n is in t's low bits, and is under 256 * 900 in size. c is P. */
LBI_INLINE lbi_rough lbi_rough_power(double t, double r, const double *c, int count)
{
    lbi_u64 n = lbi_double_bits(t);
    double power = lbi_whole_double(lbi_rough_powers[n & 255] + (n << 44));
    double b = lbi_whole_double(lbi_rough_powers[256 + (n & 255)]);
    lbi_rough out = {power, lbi_wide_mad(lbi_horner(r, c, count, 0, 1), r, b),
                     LBI_ROUGH_POWER_WIDTH, 1, 0};
    return out;
}

LBI_INLINE lbi_rough lbi_exp_f64_rough(double x)
{
    x = lbi_double_here(x);
    double t = lbi_wide_mad(x, LBI_ROUGH_STEPS, LBI_SHIFT);
    double n = lbi_wide_sub(t, LBI_SHIFT);
    double r = lbi_wide_nmad(n, LBI_ROUGH_STEP_LOW, lbi_wide_nmad(n, LBI_ROUGH_STEP, x));
    return lbi_rough_power(t, r, LBI_POLY(lbi_rough_exp_poly));
}

LBI_INLINE lbi_rough lbi_exp2_f64_rough(double x)
{
    x = lbi_double_here(x);
    double t = lbi_wide_add(x, LBI_SHIFT / 256);
    double r = lbi_wide_sub(x, lbi_wide_sub(t, LBI_SHIFT / 256)); /* exact */
    return lbi_rough_power(t, r, LBI_POLY(lbi_rough_exp2_poly));
}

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

LBI_INLINE lbi_rough lbi_pow_f64_rough(double x, double y)
{
    y = lbi_double_here(y);
    lbi_rough logarithm = lbi_log2_f64_rough(x);
    lbi_dd z = lbi_dd_times(y, lbi_dd_of(logarithm.hi, logarithm.lo));
    if (LBI_RARELY((lbi_high_word(z.hi) & LBI_F32_ABS) >= LBI_ROUGH_POW_LIMIT)) {
        lbi_rough edge = {0, 0, 0, 0, 1};
        return edge;
    }
    double t = lbi_wide_add(lbi_double_here(z.hi), LBI_SHIFT / 256);
    double r = lbi_wide_add(lbi_wide_sub(z.hi, lbi_wide_sub(t, LBI_SHIFT / 256)), z.lo);
    lbi_rough out = lbi_rough_power(t, r, LBI_POLY(lbi_rough_exp2_poly));
    double error = lbi_wide_mad(lbi_wide_abs(y), LBI_ROUGH_POW_PER_Y, LBI_ROUGH_POW_ERR);
    out.lo = lbi_wide_sub(out.lo, error);
    out.width = lbi_wide_mad(error, 2, out.width);
    return out;
}

#endif

#endif
