/* acosh(x) in binary32, correctly rounded.
 *
 * Method   log(x + sqrt(x^2 - 1)) (log1p_f32.h). The square is exact.
 *          In CUDA, inverse_tables.h is faster.
 * Error    LBI_ACOSH_ERR (gen/area_f32.sollya).
 * Edges    1 -> +0; +inf -> +inf; below 1 or NaN -> NaN.
 * Evidence All 2^32 inputs (tests/digests/acosh_f32).
 */
#ifndef LBI_FUNC_ACOSH_F32_H
#define LBI_FUNC_ACOSH_F32_H

#include <lastbit/kernel/data/area_f32.h>
#include <lastbit/kernel/func/inverse_tables.h>
#include <lastbit/kernel/func/log1p_f32.h>

LBI_INLINE lbi_wide lbi_wide_acosh(lbi_bits x)
{
    lbi_wide a = lbi_widen(x);
    return lbi_wide_log_of(lbi_wide_add(a, lbi_wide_sqrt(lbi_wide_mad(a, a, lbi_wide_of(-1)))));
}

LBI_INLINE lbi_estimate lbi_round_acosh(lbi_bits x)
{
#if LBI_HAS_WIDE_SEEDS
    return lbi_round_normal(lbi_table_acosh(x), LBI_TABLE_ACOSH_ERR);
#else
    return lbi_round_normal(lbi_wide_acosh(x), LBI_ACOSH_ERR);
#endif
}

LBI_INLINE lbi_estimate lbi_acosh_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_acosh(x), lbi_acosh_is_edge(x));
}

LBI_INLINE lbi_estimate lbi_acosh_f32_float_edges(lbi_bits x, lbi_estimate out)
{
#if LBI_HAS_WIDE_SEEDS
    out = lbi_look_again(out, lbi_table_acosh(x), LBI_LARGE_AREA_ERR);
#endif
    return lbi_acosh_edges(x, out);
}

#endif
