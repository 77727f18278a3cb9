/* log1p in binary32, estimated in doubles.
 *
 * Method   1 + x = 2^e m, as in f32_doubles.h, with s = (x + (1 - 2^e)) / (x + (1 + 2^e)). Where e
 *          is 0 the numerator is x itself, so tiny inputs need no care.
 * Error    LBI_LOG1P_ERR (log1p_f32.sollya).
 * Edges    -1 -> -inf; +inf -> +inf; below -1 or NaN -> NaN.
 */
#ifndef LBI_LOG_LOG1P_F32_DOUBLES_H
#define LBI_LOG_LOG1P_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/log_log1p_f32.h>
#include <lastbit/kernel/math/log/f32_doubles.h>
#include <lastbit/kernel/math/log/log1p_f32_edges.h>

/* log(w), from `guess`, which is sqrt(2) w to within 2^-22, and `top`, which is w - 2^e. */
LBI_INLINE lbi_wide lbi_wide_log_near(lbi_wide guess, lbi_wide top)
{
    lbi_log_split split;
    split.e = lbi_wide_mul(lbi_wide_exponent(guess), lbi_wide_of(lbi_ln_2));
    split.s = lbi_wide_div(top, lbi_wide_mad(lbi_wide_binade(guess), lbi_wide_of(2), top));
    return lbi_wide_log(split, LBI_POLY(lbi_log_poly));
}

/* For x from 2^-24 - 1 to 2^990. The sign of a zero is lost. */
LBI_INLINE lbi_wide lbi_wide_log1p(lbi_wide x)
{
    lbi_wide guess = lbi_wide_mad(x, lbi_wide_of(lbi_sqrt_2), lbi_wide_of(lbi_sqrt_2));
    lbi_wide top = lbi_wide_add(x, lbi_wide_sub(lbi_wide_of(1), lbi_wide_binade(guess)));
    return lbi_wide_log_near(guess, top);
}

/* For w from 1 to 2^990. */
LBI_INLINE lbi_wide lbi_wide_log_of(lbi_wide w)
{
    lbi_wide guess = lbi_wide_mul(w, lbi_wide_of(lbi_sqrt_2));
    return lbi_wide_log_near(guess, lbi_wide_sub(w, lbi_wide_binade(guess)));
}

LBI_INLINE lbi_estimate lbi_log1p_f32_doubles_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_normal(lbi_wide_log1p(lbi_widen(x)), LBI_LOG1P_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_log1p_is_edge(x));
}

#endif
