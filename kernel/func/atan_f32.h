/* atan(x) in binary32, correctly rounded.
 *
 * Method   The angle of the point (1, |x|), with the sign of x (atan_family.h).
 *          In CUDA, inverse_tables.h is faster.
 * Error    LBI_ATAN_ERR (gen/atan_f32.sollya).
 * Edges    +-inf -> +-pi/2.
 * Evidence All 2^32 inputs (tests/digests/atan_f32).
 */
#ifndef LBI_FUNC_ATAN_F32_H
#define LBI_FUNC_ATAN_F32_H

#include <lastbit/kernel/func/atan_family.h>
#include <lastbit/kernel/func/inverse_tables.h>

/* atan|x| */
LBI_INLINE lbi_wide lbi_wide_atan(lbi_bits x)
{
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_wide a = lbi_widen(ax);
    lbi_wide j = lbi_wide_from_int(((LBI_ATAN_LOW - ax) >> 31) + ((LBI_ATAN_HIGH - ax) >> 31));
    lbi_wide cosine = lbi_wide_sub(lbi_wide_of(2), j);
    lbi_wide s = lbi_wide_div(lbi_wide_msub(a, cosine, j), lbi_wide_mad(a, j, cosine));
    return lbi_wide_angle(j, s, LBI_POLY(lbi_atan_poly));
}

LBI_INLINE lbi_estimate lbi_round_atan(lbi_bits x)
{
#if LBI_HAS_WIDE_SEEDS
    return lbi_round_normal(lbi_table_atan(x), LBI_TABLE_ATAN_ERR);
#else
    return lbi_round_normal(lbi_wide_atan(x), LBI_ATAN_ERR);
#endif
}

LBI_INLINE lbi_estimate lbi_atan_f32_float_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_atan(x);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_atan_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_atan_edges(x, out);
}

#endif
