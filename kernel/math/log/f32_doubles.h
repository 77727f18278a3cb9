/* log, log2 and log10 in binary32, estimated in doubles.
 *
 * Method   x = 2^e m with m in [sqrt(1/2), sqrt(2)], and s = (m - 1) / (m + 1), so that
 *          log(x) = e log(2) + s P(s^2). Both m - 1 and m + 1 are exact, and the sum loses at most
 *          one bit.
 * Error    LBI_LOG_ERR, LBI_LOG2_ERR and LBI_LOG10_ERR (f32_doubles.sollya).
 * Edges    +-0 -> -inf; +inf -> +inf; negative or NaN -> NaN; 1 -> +0 by the formula. A subnormal
 *          is estimated again.
 */
#ifndef LBI_LOG_F32_DOUBLES_H
#define LBI_LOG_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/log_f32_doubles.h>
#include <lastbit/kernel/math/log/f32_accurate.h>
#include <lastbit/kernel/math/log/f32_edges.h>
#include <lastbit/kernel/number/wide.h>

#ifndef LBI_HAS_LOG_RATIO
LBI_INLINE lbi_wide lbi_wide_log_ratio(lbi_wide m)
{
    return lbi_wide_div(lbi_wide_sub(m, lbi_wide_of(1)), lbi_wide_add(m, lbi_wide_of(1)));
}
#endif

typedef struct {
    lbi_wide e, s;
} lbi_log_split;

/* x less the pivot of the binade 2^-125, so that one comparison also finds every edge. */
#define LBI_LOG_LEAST (LBI_LOG_PIVOT - (125U << 23))
#define LBI_LOG_IS_EDGE(x) ((x)-LBI_LOG_LEAST >= LBI_F32_INF - LBI_LOG_LEAST)

/* For a positive normal x, or what lbi_unbounded gives. Both are finite for any other. */
LBI_INLINE lbi_log_split lbi_split_for_log(lbi_bits x)
{
    lbi_bits place = x - LBI_LOG_LEAST;
    lbi_log_split out;
    out.e = lbi_wide_from_int(lbi_shift_signed(place, 23) - 125);
    out.s = lbi_wide_log_ratio(lbi_widen_sum(place & 0x007fffffU, LBI_LOG_PIVOT));
    return out;
}

/* e + s P(s^2), where c is P. In a base other than 2, the caller has scaled e. */
LBI_INLINE lbi_wide lbi_wide_log(lbi_log_split x, LBI_IN_TABLE double *c, int count)
{
    return lbi_wide_mad(lbi_polynomial(lbi_wide_mul(x.s, x.s), c, count), x.s, x.e);
}

LBI_INLINE lbi_estimate lbi_round_logarithm(lbi_bits x, lbi_wide y, lbi_u32 error)
{
    return lbi_with_edges(lbi_round_normal(y, error), LBI_LOG_IS_EDGE(x));
}

LBI_INLINE lbi_estimate lbi_log_f32_doubles_estimate(lbi_bits x)
{
    lbi_log_split split = lbi_split_for_log(x);
    split.e = lbi_wide_mul(split.e, lbi_wide_of(lbi_ln_2));
    lbi_wide y = lbi_wide_log(split, LBI_POLY(lbi_log_poly));
    return lbi_round_logarithm(x, y, LBI_LOG_ERR);
}

LBI_INLINE lbi_estimate lbi_log_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_LOGARITHM_EDGES(lbi_log_f32_doubles_estimate, x, out);
}

LBI_INLINE lbi_estimate lbi_log2_f32_doubles_estimate(lbi_bits x)
{
    lbi_log_split split = lbi_split_for_log(x);
    lbi_wide y = lbi_wide_log(split, LBI_POLY(lbi_log2_poly));
    return lbi_round_logarithm(x, y, LBI_LOG2_ERR);
}

LBI_INLINE lbi_estimate lbi_log2_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_LOGARITHM_EDGES(lbi_log2_f32_doubles_estimate, x, out);
}

LBI_INLINE lbi_estimate lbi_log10_f32_doubles_estimate(lbi_bits x)
{
    lbi_log_split split = lbi_split_for_log(x);
    split.e = lbi_wide_mul(split.e, lbi_wide_of(lbi_log10_2));
    lbi_wide y = lbi_wide_log(split, LBI_POLY(lbi_log10_poly));
    return lbi_round_logarithm(x, y, LBI_LOG10_ERR);
}

LBI_INLINE lbi_estimate lbi_log10_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_LOGARITHM_EDGES(lbi_log10_f32_doubles_estimate, x, out);
}

#endif
