/* x^y in binary32, estimated in doubles.
 *
 * Method   |x|^y = 2^z with z = y log2|x| (log/f32_doubles.h, exp/f32_doubles.h). The logarithm's
 *          error is relative, so it costs at most 152 log(2) times as much in a result that is in
 *          range.
 * Error    LBI_POW_ERR (f32_doubles.sollya). Exact results lie far from any midpoint and pass the
 *          rounding test; ties go to the accurate pass.
 * Edges    C Annex F (f32_edges.h).
 */
#ifndef LBI_POW_F32_DOUBLES_H
#define LBI_POW_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/pow_f32_doubles.h>
#include <lastbit/kernel/math/exp/f32_doubles.h>
#include <lastbit/kernel/math/log/f32_doubles.h>
#include <lastbit/kernel/math/pow/f32_accurate.h>
#include <lastbit/kernel/math/pow/f32_edges.h>

/* |x|^y, or beyond the range of binary32 where that is, for finite y and normal x. */
LBI_INLINE lbi_wide lbi_wide_pow(lbi_bits x, lbi_bits y)
{
    lbi_log_split split = lbi_split_for_log(x & LBI_F32_ABS);
    lbi_wide z = lbi_wide_mul(lbi_widen(y), lbi_wide_log(split, LBI_POLY(lbi_pow_log2_poly)));
    lbi_power power =
        lbi_power_of_two(lbi_wide_clamp(z, LBI_POW_LIMIT), LBI_POLY(lbi_pow_exp2_poly));
    return lbi_wide_scale(power.p, power.t);
}

LBI_INLINE lbi_estimate lbi_pow_f32_doubles_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_with_edges(lbi_round_positive(lbi_wide_pow(x, y), LBI_POW_ERR),
                          lbi_pow_is_edge(x, y));
}

#endif
