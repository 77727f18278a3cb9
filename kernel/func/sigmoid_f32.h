/* 1 / (1 + e^-x) in binary32, correctly rounded.
 *
 * Method   logistic_family.h.
 * Error    LBI_SIGMOID_ERR (gen/logistic_f32.sollya).
 * Evidence All 2^32 inputs (tests/digests/sigmoid_f32).
 */
#ifndef LBI_FUNC_SIGMOID_F32_H
#define LBI_FUNC_SIGMOID_F32_H

#include <lastbit/kernel/accurate/logistic_f32.h>
#include <lastbit/kernel/func/logistic_family.h>

LBI_INLINE lbi_wide lbi_wide_sigmoid(lbi_bits x)
{
    return lbi_wide_logistic(lbi_widen(x), lbi_wide_of(lbi_minus_log2_e));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_sigmoid(x), LBI_SIGMOID_ERR),
                          lbi_f32_beyond(x, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_sigmoid_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_retest_tail(x, lbi_wide_sigmoid(x), out, LBI_SIGMOID_ERR, LBI_EXP_LIMIT);
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, lbi_bits_of(LBI_F32_ONE));
}

#endif
