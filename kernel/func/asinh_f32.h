/* asinh(x) in binary32, correctly rounded.
 *
 * Method   log(|x| + sqrt(x^2 + 1)), with the sign of x (log1p_f32.h).
 *          In CUDA, inverse_tables.h is faster.
 * Error    LBI_ASINH_ERR (gen/area_f32.sollya), nearly all of it from the smallest inputs.
 * Edges    Tiny inputs and infinities give themselves.
 * Evidence All 2^32 inputs (tests/digests/asinh_f32).
 */
#ifndef LBI_FUNC_ASINH_F32_H
#define LBI_FUNC_ASINH_F32_H

#include <lastbit/kernel/data/area_f32.h>
#include <lastbit/kernel/func/inverse_tables.h>
#include <lastbit/kernel/func/log1p_f32.h>

/* asinh|x| */
LBI_INLINE lbi_wide lbi_wide_asinh(lbi_bits x)
{
    lbi_wide a = lbi_widen(x & LBI_F32_ABS);
    return lbi_wide_log_of(lbi_wide_add(a, lbi_wide_sqrt(lbi_wide_mad(a, a, lbi_wide_of(1)))));
}

LBI_INLINE lbi_estimate lbi_round_asinh(lbi_bits x)
{
#if LBI_HAS_WIDE_SEEDS
    return lbi_round_normal(lbi_table_asinh(x), LBI_TABLE_ASINH_ERR);
#else
    return lbi_round_normal(lbi_wide_asinh(x), LBI_ASINH_ERR);
#endif
}

LBI_INLINE lbi_estimate lbi_asinh_f32_float_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_asinh(x);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ASINH_TINY, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_asinh_f32_float_edges(lbi_bits x, lbi_estimate out)
{
#if LBI_HAS_WIDE_SEEDS
    out = lbi_look_again(out, lbi_table_asinh(x), LBI_LARGE_AREA_ERR);
#endif
    return lbi_asinh_edges(x, out);
}

#endif
