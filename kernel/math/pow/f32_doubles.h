/* x^y in binary32, estimated in doubles.
 *
 * Method   |x|^y = 2^z with z = y log2|x| (log/f32_doubles.h, exp/f32_doubles.h). The logarithm's
 *          error is relative, so it costs at most 152 log(2) times as much in a result that is in
 *          range.
 * Error    LBI_POW_ERR (f32_doubles.sollya). Exact results lie far from any midpoint and pass the
 *          rounding test.
 * Edges    C Annex F, and the ties of whole exponents (f32_edges.h). A subnormal x, or a result
 *          near the ends of the range or beyond them, is estimated again.
 */
#ifndef LBI_POW_F32_DOUBLES_H
#define LBI_POW_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/pow_f32_doubles.h>
#include <lastbit/kernel/math/exp/f32_doubles.h>
#include <lastbit/kernel/math/log/f32_doubles.h>
#include <lastbit/kernel/math/pow/f32_accurate.h>
#include <lastbit/kernel/math/pow/f32_edges.h>

/* y log2(x). x is positive and normal, or comes from lbi_unbounded. */
LBI_INLINE lbi_wide lbi_pow_in_octaves(lbi_bits x, lbi_bits y)
{
    lbi_log_split split = lbi_split_for_log(x);
    return lbi_wide_mul(lbi_widen(y), lbi_wide_log(split, LBI_POLY(lbi_pow_log2_poly)));
}

/* x^y, or beyond the range of binary32 where that is. y is finite. */
LBI_INLINE lbi_wide lbi_wide_pow(lbi_bits x, lbi_bits y)
{
    lbi_wide z = lbi_wide_clamp(lbi_pow_in_octaves(x, y), LBI_POW_LIMIT);
    lbi_power power = lbi_power_of_two(z, LBI_POLY(lbi_pow_exp2_poly));
    return lbi_wide_scale(power.p, power.t);
}

/* The ends of the range count as unsure, so that a negative x alone needs no second estimate. */
LBI_INLINE lbi_estimate lbi_pow_f32_doubles_estimate(lbi_bits x, lbi_bits y)
{
    lbi_wide z = lbi_pow_in_octaves(x & LBI_F32_ABS, y);
    lbi_power power = lbi_power_of_two(z, LBI_POLY(lbi_pow_exp2_poly));
    lbi_estimate out = lbi_round_normal(power.p, LBI_POW_ERR);
    out.value += lbi_low_word(power.t) << 23;
    out.unsure |= lbi_f32_beyond(lbi_high_word(z), LBI_POW_NORMAL);
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_pow_f32_doubles_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    out.unsure |= LBI_F32_IS_SUBNORMAL(x);
    if (LBI_RARELY(lbi_any(out.unsure & (lbi_pow_is_special(x, y) == 0))))
        out = lbi_round_positive(lbi_wide_pow(lbi_unbounded(x & LBI_F32_ABS), y), LBI_POW_ERR);
    return lbi_pow_signs_and_specials(x, y, lbi_pow_whole_powers(x, y, out));
}

#endif
