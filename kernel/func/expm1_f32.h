/* e^x - 1 in binary32, correctly rounded.
 *
 * Method   x log2(e) = k + r (exp_family.h), so e^x - 1 = 2^k r P(r) - (1 - 2^k). Near 0 only
 *          the product is left, so tiny inputs and zeros need no case of their own.
 * Error    LBI_EXPM1_ERR (gen/hyperbolic_f32.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> -1 or +inf.
 * Evidence All 2^32 inputs (tests/digests/expm1_f32).
 */
#ifndef LBI_FUNC_EXPM1_F32_H
#define LBI_FUNC_EXPM1_F32_H

#include <lastbit/kernel/accurate/hyperbolic_f32.h>
#include <lastbit/kernel/data/hyperbolic_f32.h>
#include <lastbit/kernel/func/exp_family.h>

LBI_INLINE lbi_wide lbi_wide_expm1(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_log2_e));
    lbi_wide p = lbi_polynomial(z.r, LBI_POLY(lbi_expm1_poly));
    lbi_wide one = lbi_wide_of(1);
    return lbi_wide_msub(lbi_wide_scale(p, z.t), z.r, lbi_wide_sub(one, lbi_wide_scale(one, z.t)));
}

LBI_INLINE lbi_estimate lbi_expm1_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_expm1(x), LBI_EXPM1_ERR),
                          lbi_f32_beyond(x, LBI_EXPM1_LIMIT));
}

LBI_INLINE lbi_estimate lbi_expm1_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXPM1_LIMIT, LBI_F32_SIGN | LBI_F32_ONE,
                         lbi_bits_of(LBI_F32_INF));
}

#endif
