/* asin(x) in binary32, correctly rounded.
 *
 * Method   x P(t) / Q(t), where t = sqrt(1 - x^2) is the angle's cosine. In t the function is
 *          smooth up to |x| = 1, so one formula serves every input.
 *          In CUDA, inverse_tables.h is faster.
 * Error    LBI_ASIN_ERR (gen/asin_f32.sollya).
 * Edges    +-1 -> +-pi/2; beyond those or NaN -> NaN.
 * Evidence All 2^32 inputs (tests/digests/asin_f32).
 */
#ifndef LBI_FUNC_ASIN_F32_H
#define LBI_FUNC_ASIN_F32_H

#include <lastbit/kernel/arith/wide.h>
#include <lastbit/kernel/data/asin_f32.h>
#include <lastbit/kernel/edge/inverse.h>
#include <lastbit/kernel/func/inverse_tables.h>

/* The sum of c[i] t^i, whose even and odd halves need not wait for the root t of z. */
LBI_INLINE lbi_wide lbi_in_root(lbi_wide t, lbi_wide z, LBI_IN_TABLE double *c, int count)
{
    return lbi_wide_mad(lbi_horner(z, c, count, 1, 2), t, lbi_horner(z, c, count, 0, 2));
}

LBI_INLINE lbi_wide lbi_wide_asin(lbi_bits x)
{
    lbi_wide a = lbi_widen(x);
    lbi_wide z = lbi_wide_nmad(a, a, lbi_wide_of(1));
    lbi_wide t = lbi_wide_sqrt(z);
    return lbi_wide_mul(a, lbi_wide_div(lbi_in_root(t, z, LBI_POLY(lbi_asin_top)),
                                        lbi_in_root(t, z, LBI_POLY(lbi_asin_bottom))));
}

LBI_INLINE lbi_estimate lbi_round_asin(lbi_bits x)
{
#if LBI_HAS_WIDE_SEEDS
    lbi_estimate out = lbi_round_normal(lbi_table_asin(x), LBI_TABLE_ASIN_ERR);
    out.value |= x & LBI_F32_SIGN;
    return out;
#else
    return lbi_round_normal(lbi_wide_asin(x), LBI_ASIN_ERR);
#endif
}

LBI_INLINE lbi_estimate lbi_asin_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_asin(x), lbi_f32_beyond(x, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_asin_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_asin_edges(x, out);
}

#endif
