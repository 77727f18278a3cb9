/* acos(x) in binary32, correctly rounded.
 *
 * Method   acos(a) = sqrt(1 - a) P(a) / Q(a) for a = |x|, and acos(-a) = |acos(a) - pi|.
 *          In CUDA, inverse_tables.h is faster.
 * Error    LBI_ACOS_ERR (gen/asin_f32.sollya).
 * Edges    1 -> +0; -1 -> pi; beyond those or NaN -> NaN.
 * Evidence All 2^32 inputs (tests/digests/acos_f32).
 */
#ifndef LBI_FUNC_ACOS_F32_H
#define LBI_FUNC_ACOS_F32_H

#include <lastbit/kernel/arith/wide.h>
#include <lastbit/kernel/data/asin_f32.h>
#include <lastbit/kernel/edge/inverse.h>
#include <lastbit/kernel/func/inverse_tables.h>

/* acos(x), with the sign of x. */
LBI_INLINE lbi_wide lbi_wide_acos(lbi_bits x)
{
    lbi_wide a = lbi_widen(x & LBI_F32_ABS);
    lbi_wide root = lbi_wide_sqrt(lbi_wide_sub(lbi_wide_of(1), a));
    lbi_wide ratio = lbi_wide_div(lbi_horner(a, LBI_POLY(lbi_acos_top), 0, 1),
                                  lbi_horner(a, LBI_POLY(lbi_acos_bottom), 0, 1));
    lbi_wide turn = lbi_wide_mul(lbi_wide_from_int(x >> 31), lbi_wide_of(lbi_minus_pi));
    return lbi_wide_mad(root, ratio, turn);
}

LBI_INLINE lbi_estimate lbi_round_acos(lbi_bits x)
{
#if LBI_HAS_WIDE_SEEDS
    return lbi_round_normal(lbi_table_acos(x), LBI_TABLE_ACOS_ERR);
#else
    lbi_estimate out = lbi_round_normal(lbi_wide_acos(x), LBI_ACOS_ERR);
    out.value &= LBI_F32_ABS;
    return out;
#endif
}

LBI_INLINE lbi_estimate lbi_acos_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_acos(x), lbi_f32_beyond(x, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_acos_f32_float_edges(lbi_bits x, lbi_estimate out)
{
#if LBI_HAS_WIDE_SEEDS
    out = lbi_look_again(out, lbi_table_acos(x), LBI_LARGE_ACOS_ERR);
#endif
    return lbi_acos_edges(x, out);
}

#endif
