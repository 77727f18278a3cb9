/* cosh(x) in binary32, correctly rounded.
 *
 * Method   x log2(e) = k + r (exp_family.h), so cosh(x) = 2^k P(r) + 2^-k P(-r). The two share
 *          their even and odd terms.
 * Error    LBI_COSH_ERR (gen/hyperbolic_f32.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> +inf.
 * Evidence All 2^32 inputs (tests/digests/cosh_f32).
 */
#ifndef LBI_FUNC_COSH_F32_H
#define LBI_FUNC_COSH_F32_H

#include <lastbit/kernel/accurate/hyperbolic_f32.h>
#include <lastbit/kernel/data/hyperbolic_f32.h>
#include <lastbit/kernel/func/exp_family.h>

LBI_INLINE lbi_wide lbi_wide_cosh(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_log2_e));
    lbi_wide square = lbi_wide_mul(z.r, z.r);
    lbi_wide even = lbi_horner(square, LBI_POLY(lbi_cosh_poly), 0, 2);
    lbi_wide odd = lbi_horner(square, LBI_POLY(lbi_cosh_poly), 1, 2);
    return lbi_wide_add(lbi_wide_scale(lbi_wide_mad(odd, z.r, even), z.t),
                        lbi_wide_unscale(lbi_wide_nmad(odd, z.r, even), z.t));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_cosh(x), LBI_COSH_ERR),
                          lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_INF, lbi_bits_of(LBI_F32_INF));
}

#endif
