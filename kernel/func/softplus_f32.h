/* log(1 + e^x) in binary32, correctly rounded.
 *
 * Method   max(x, 0) + log(1 + w) with w = e^-|x|. The logarithm is s P(s^2) with
 *          s = w / (2 + w), whose division also serves w (logistic_family.h).
 * Error    LBI_SOFTPLUS_ERR (gen/logistic_f32.sollya).
 * Evidence All 2^32 inputs (tests/digests/softplus_f32).
 */
#ifndef LBI_FUNC_SOFTPLUS_F32_H
#define LBI_FUNC_SOFTPLUS_F32_H

#include <lastbit/kernel/accurate/softplus_f32.h>
#include <lastbit/kernel/func/log_family.h>
#include <lastbit/kernel/func/logistic_family.h>

LBI_INLINE lbi_wide lbi_wide_softplus(lbi_bits x)
{
    lbi_exp_quotient w =
        lbi_exp_quotient_of(lbi_wide_abs(lbi_widen(x)), lbi_wide_of(lbi_minus_log2_e));
    lbi_log_split split;
    split.e = lbi_widen(lbi_f32_max(x, lbi_bits_of(0)));
    split.s = lbi_wide_div(w.above, lbi_wide_mad(w.below, lbi_wide_of(2), w.above));
    return lbi_wide_log(split, LBI_POLY(lbi_softplus_poly));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_softplus(x), LBI_SOFTPLUS_ERR),
                          lbi_f32_beyond(x, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_retest_tail(x, lbi_wide_softplus(x), out, LBI_SOFTPLUS_ERR, LBI_EXP_LIMIT);
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, x);
}

#endif
