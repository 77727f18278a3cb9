/* asinh, acosh and atanh in binary32, estimated in doubles. */
#ifndef LBI_INVERSE_ASINH_F32_DOUBLES_H
#define LBI_INVERSE_ASINH_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/inverse_asinh_f32_doubles.h>
#include <lastbit/kernel/math/inverse/f32_edges.h>
#include <lastbit/kernel/math/inverse/f32_tables.h>
#include <lastbit/kernel/math/log/log1p_f32_doubles.h>

/* asinh(x).
 *
 * Method   log(|x| + sqrt(x^2 + 1)), with the sign of x (log/log1p_f32_doubles.h). In CUDA,
 *          f32_tables.h is faster.
 * Error    LBI_ASINH_ERR (asinh_f32_doubles.sollya), nearly all of it from the smallest inputs.
 * Edges    Tiny inputs and infinities give themselves.
 */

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

LBI_INLINE lbi_estimate lbi_asinh_f32_doubles_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_asinh(x);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ASINH_TINY, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_asinh_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
#if LBI_HAS_WIDE_SEEDS
    out = lbi_look_again(out, lbi_table_asinh(x), LBI_LARGE_AREA_ERR);
#endif
    return lbi_asinh_edges(x, out);
}

/* acosh(x).
 *
 * Method   log(x + sqrt(x^2 - 1)) (log/log1p_f32_doubles.h). The square is exact. In CUDA,
 *          f32_tables.h is faster.
 * Error    LBI_ACOSH_ERR (asinh_f32_doubles.sollya).
 * Edges    1 -> +0; +inf -> +inf; below 1 or NaN -> NaN.
 */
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

LBI_INLINE lbi_estimate lbi_acosh_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_acosh(x), lbi_acosh_is_edge(x));
}

LBI_INLINE lbi_estimate lbi_acosh_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
#if LBI_HAS_WIDE_SEEDS
    out = lbi_look_again(out, lbi_table_acosh(x), LBI_LARGE_AREA_ERR);
#endif
    return lbi_acosh_edges(x, out);
}

/* atanh(x).
 *
 * Method   With a = |x|, a quadratic picks a power of two k that brings m = k (1 + a) / (1 - a)
 *          near 1. Then atanh(a) = atanh(s) - log(k) / 2, where s = (m - 1) / (m + 1) takes one
 *          division of exact terms.
 * Error    LBI_ATANH_ERR (asinh_f32_doubles.sollya).
 * Edges    +-1 -> +-inf; beyond those or NaN -> NaN.
 */

/* atanh|x| */
LBI_INLINE lbi_wide lbi_wide_atanh(lbi_bits x)
{
    lbi_wide a = lbi_widen(lbi_f32_abs(x));
    lbi_wide guess = lbi_horner(a, LBI_POLY(lbi_atanh_guess), 0, 1);
    lbi_wide less = lbi_wide_sub(lbi_wide_binade(guess), lbi_wide_of(1));
    lbi_wide more = lbi_wide_add(lbi_wide_binade(guess), lbi_wide_of(1));
    lbi_log_split split;
    split.e = lbi_wide_mul(lbi_wide_exponent(guess), lbi_wide_of(lbi_minus_half_ln_2));
    split.s = lbi_wide_div(lbi_wide_mad(a, more, less), lbi_wide_mad(a, less, more));
    return lbi_wide_log(split, LBI_POLY(lbi_atanh_poly));
}

LBI_INLINE lbi_estimate lbi_atanh_f32_doubles_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_normal(lbi_wide_atanh(x), LBI_ATANH_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_ONE));
}

#endif
