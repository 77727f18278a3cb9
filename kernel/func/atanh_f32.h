/* atanh(x) in binary32, correctly rounded.
 *
 * Method   With a = |x|, a quadratic picks a power of two k that brings m = k (1 + a) / (1 - a)
 * near 1. Then atanh(a) = atanh(s) - log(k) / 2, where s = (m - 1) / (m + 1) takes one division of
 *          exact terms.
 * Error    LBI_ATANH_ERR (gen/area_f32.sollya).
 * Edges    +-1 -> +-inf; beyond those or NaN -> NaN.
 * Evidence All 2^32 inputs (tests/digests/atanh_f32).
 */
#ifndef LBI_FUNC_ATANH_F32_H
#define LBI_FUNC_ATANH_F32_H

#include <lastbit/kernel/data/area_f32.h>
#include <lastbit/kernel/edge/inverse.h>
#include <lastbit/kernel/func/log_family.h>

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

LBI_INLINE lbi_estimate lbi_atanh_f32_float_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_normal(lbi_wide_atanh(x), LBI_ATANH_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_atanh_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_atanh_edges(x, out);
}

#endif
