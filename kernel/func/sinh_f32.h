/* sinh(x) in binary32, correctly rounded.
 *
 * Method   x log2(e) = k + r (exp_family.h), and 2^+-r / 2 = C +- r S. So sinh(x) is
 *          (4^k (C + r S) - (C - r S)) / 2^k. Tiny inputs and zeros need no case of their own.
 * Error    LBI_SINH_ERR (gen/hyperbolic_f32.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> +-inf.
 * Evidence All 2^32 inputs (tests/digests/sinh_f32).
 */
#ifndef LBI_FUNC_SINH_F32_H
#define LBI_FUNC_SINH_F32_H

#include <lastbit/kernel/accurate/hyperbolic_f32.h>
#include <lastbit/kernel/data/hyperbolic_f32.h>
#include <lastbit/kernel/func/exp_family.h>

LBI_INLINE lbi_wide lbi_wide_sinh(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_log2_e));
    lbi_wide square = lbi_wide_mul(z.r, z.r);
    lbi_wide c = lbi_horner(square, LBI_POLY(lbi_sinh_even_poly), 0, 1);
    lbi_wide s = lbi_horner(square, LBI_POLY(lbi_sinh_odd_poly), 0, 1);
    lbi_wide power = lbi_wide_scale(lbi_wide_scale(lbi_wide_of(1), z.t), z.t);
    return lbi_wide_unscale(lbi_power_gap(power, c, s, z.r), z.t);
}

LBI_INLINE lbi_estimate lbi_sinh_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_sinh(x), LBI_SINH_ERR),
                          lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_sinh_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_SIGN | LBI_F32_INF,
                         lbi_bits_of(LBI_F32_INF));
}

#endif
