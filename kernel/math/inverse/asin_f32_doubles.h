/* asin and acos in binary32, estimated in doubles. */
#ifndef LBI_INVERSE_ASIN_F32_DOUBLES_H
#define LBI_INVERSE_ASIN_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/inverse_asin_f32_doubles.h>
#include <lastbit/kernel/math/inverse/f32_edges.h>
#include <lastbit/kernel/math/inverse/f32_tables.h>
#include <lastbit/kernel/number/wide.h>

/* asin(x).
 *
 * Method   x P(t) / Q(t), where t = sqrt(1 - x^2) is the angle's cosine. In t the function is
 *          smooth up to |x| = 1, so one formula serves every input. In CUDA, f32_tables.h is
 *          faster.
 * Error    LBI_ASIN_ERR (asin_f32_doubles.sollya).
 * Edges    +-1 -> +-pi/2; beyond those or NaN -> NaN.
 */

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

LBI_INLINE lbi_estimate lbi_asin_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_asin(x), lbi_f32_beyond(x, LBI_F32_ONE));
}

/* acos(x).
 *
 * Method   acos(a) = sqrt(1 - a) P(a) / Q(a) for a = |x|, and acos(-a) = |acos(a) - pi|. In CUDA,
 *          f32_tables.h is faster.
 * Error    LBI_ACOS_ERR (asin_f32_doubles.sollya).
 * Edges    1 -> +0; -1 -> pi; beyond those or NaN -> NaN.
 */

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

LBI_INLINE lbi_estimate lbi_acos_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_acos(x), lbi_f32_beyond(x, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_acos_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
#if LBI_HAS_WIDE_SEEDS
    out = lbi_look_again(out, lbi_table_acos(x), LBI_LARGE_ACOS_ERR);
#endif
    return lbi_acos_edges(x, out);
}

#endif
