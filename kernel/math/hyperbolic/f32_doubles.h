/* expm1, sinh and cosh in binary32, estimated in doubles. */
#ifndef LBI_HYPERBOLIC_F32_DOUBLES_H
#define LBI_HYPERBOLIC_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/hyperbolic_f32_doubles.h>
#include <lastbit/kernel/math/exp/f32_doubles.h>
#include <lastbit/kernel/math/hyperbolic/f32_accurate.h>

/* e^x - 1.
 *
 * Method   x log2(e) = k + r (exp/f32_doubles.h), so e^x - 1 = 2^k r P(r) - (1 - 2^k). Near 0 only
 *          the product is left, so tiny inputs and zeros need no case of their own.
 * Error    LBI_EXPM1_ERR (f32_doubles.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> -1 or +inf.
 */
LBI_INLINE lbi_wide lbi_wide_expm1(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_log2_e));
    lbi_wide p = lbi_polynomial(z.r, LBI_POLY(lbi_expm1_poly));
    lbi_wide one = lbi_wide_of(1);
    return lbi_wide_msub(lbi_wide_scale(p, z.t), z.r, lbi_wide_sub(one, lbi_wide_scale(one, z.t)));
}

LBI_INLINE lbi_estimate lbi_expm1_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_expm1(x), LBI_EXPM1_ERR),
                          lbi_f32_beyond(x, LBI_EXPM1_LIMIT));
}

LBI_INLINE lbi_estimate lbi_expm1_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXPM1_LIMIT, LBI_F32_SIGN | LBI_F32_ONE,
                         lbi_bits_of(LBI_F32_INF));
}

/* sinh(x).
 *
 * Method   x log2(e) = k + r (exp/f32_doubles.h), and 2^+-r / 2 = C +- r S. So sinh(x) is
 *          (4^k (C + r S) - (C - r S)) / 2^k. Tiny inputs and zeros need no case of their own.
 * Error    LBI_SINH_ERR (f32_doubles.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> +-inf.
 */
LBI_INLINE lbi_wide lbi_wide_sinh(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_log2_e));
    lbi_wide square = lbi_wide_mul(z.r, z.r);
    lbi_wide c = lbi_horner(square, LBI_POLY(lbi_sinh_even_poly), 0, 1);
    lbi_wide s = lbi_horner(square, LBI_POLY(lbi_sinh_odd_poly), 0, 1);
    lbi_wide power = lbi_wide_scale_twice(lbi_wide_of(1), z.t);
    return lbi_wide_unscale(lbi_power_gap(power, c, s, z.r), z.t);
}

LBI_INLINE lbi_estimate lbi_sinh_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_sinh(x), LBI_SINH_ERR),
                          lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_sinh_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_SIGN | LBI_F32_INF,
                         lbi_bits_of(LBI_F32_INF));
}

/* cosh(x).
 *
 * Method   x log2(e) = k + r (exp/f32_doubles.h), so cosh(x) = 2^k P(r) + 2^-k P(-r). The two share
 *          their even and odd terms.
 * Error    LBI_COSH_ERR (f32_doubles.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> +inf.
 */
LBI_INLINE lbi_wide lbi_wide_cosh(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_log2_e));
    lbi_wide square = lbi_wide_mul(z.r, z.r);
    lbi_wide even = lbi_horner(square, LBI_POLY(lbi_cosh_poly), 0, 2);
    lbi_wide odd = lbi_horner(square, LBI_POLY(lbi_cosh_poly), 1, 2);
    return lbi_wide_add(lbi_wide_scale(lbi_wide_mad(odd, z.r, even), z.t),
                        lbi_wide_unscale(lbi_wide_nmad(odd, z.r, even), z.t));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_cosh(x), LBI_COSH_ERR),
                          lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_INF, lbi_bits_of(LBI_F32_INF));
}

#endif
