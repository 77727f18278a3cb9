/* x^y in binary32, estimated in doubles.
 *
 * Method   |x|^y = 2^z with z = y log2|x| (log/f32_doubles.h, exp/f32_doubles.h). The logarithm's
 *          error is relative, so it costs at most 152 log(2) times as much in a result that is in
 *          range.
 * Error    LBI_POW_ERR (f32_doubles.sollya). Exact results lie far from any midpoint and pass the
 *          rounding test.
 * Edges    C Annex F, and the ties of whole exponents (f32_edges.h). A subnormal x is estimated
 *          again.
 */
#ifndef LBI_POW_F32_DOUBLES_H
#define LBI_POW_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/pow_f32_doubles.h>
#include <lastbit/kernel/math/exp/f32_doubles.h>
#include <lastbit/kernel/math/log/f32_doubles.h>
#include <lastbit/kernel/math/pow/f32_accurate.h>
#include <lastbit/kernel/math/pow/f32_edges.h>

/* x^y, or beyond the range of binary32 where that is. y is finite, and x is positive and normal, or
 * comes from lbi_unbounded. */
LBI_INLINE lbi_wide lbi_wide_pow(lbi_bits x, lbi_bits y)
{
    lbi_log_split split = lbi_split_for_log(x);
    lbi_wide z = lbi_wide_mul(lbi_widen(y), lbi_wide_log(split, LBI_POLY(lbi_pow_log2_poly)));
    lbi_power power =
        lbi_power_of_two(lbi_wide_clamp(z, LBI_POW_LIMIT), LBI_POLY(lbi_pow_exp2_poly));
    return lbi_wide_scale(power.p, power.t);
}

LBI_INLINE lbi_estimate lbi_pow_f32_doubles_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_with_edges(lbi_round_positive(lbi_wide_pow(x & LBI_F32_ABS, y), LBI_POW_ERR),
                          lbi_pow_is_edge(x, y));
}

LBI_INLINE lbi_estimate lbi_pow_f32_doubles_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    if (LBI_RARELY(lbi_any(LBI_F32_IS_SUBNORMAL(x))))
        out = lbi_round_positive(lbi_wide_pow(lbi_unbounded(x & LBI_F32_ABS), y), LBI_POW_ERR);
    return lbi_pow_signs_and_specials(x, y, lbi_pow_whole_powers(x, y, out));
}

#endif
