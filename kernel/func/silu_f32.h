/* x / (1 + e^-x) in binary32, correctly rounded.
 *
 * Method   logistic_family.h.
 * Error    LBI_SILU_ERR (gen/logistic_f32.sollya).
 * Evidence All 2^32 inputs (tests/digests/silu_f32).
 */
#ifndef LBI_FUNC_SILU_F32_H
#define LBI_FUNC_SILU_F32_H

#include <lastbit/kernel/accurate/logistic_f32.h>
#include <lastbit/kernel/func/logistic_family.h>

LBI_INLINE lbi_wide lbi_wide_silu(lbi_bits x)
{
    return lbi_wide_gate(lbi_widen(x), lbi_wide_of(lbi_minus_log2_e));
}

LBI_INLINE lbi_estimate lbi_silu_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_with_sign(x, lbi_wide_silu(x), LBI_SILU_ERR),
                          lbi_f32_beyond(x, LBI_SILU_NORMAL));
}

LBI_INLINE lbi_estimate lbi_silu_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_gate_edges(x, lbi_wide_silu(x), out, LBI_SILU_ERR, LBI_SILU_LIMIT);
}

#endif
