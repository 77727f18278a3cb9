/* tanh in binary32, estimated in doubles.
 *
 * Method   (2^z - 1) / (2^z + 1) with z = 2 x log2(e) (f32_ratio.h). That is n / (n + 2 (E - r O))
 *          with n = (2^k - 1) E + (2^k + 1) r O, whose first term vanishes near 0.
 * Error    LBI_TANH_ERR (f32_ratio.sollya).
 * Edges    NaN -> NaN; large inputs and infinities -> +-1.
 */
#ifndef LBI_HYPERBOLIC_TANH_F32_DOUBLES_H
#define LBI_HYPERBOLIC_TANH_F32_DOUBLES_H

#include <lastbit/kernel/math/hyperbolic/f32_accurate.h>
#include <lastbit/kernel/math/hyperbolic/f32_ratio.h>

LBI_INLINE lbi_wide lbi_wide_tanh(lbi_bits x)
{
    lbi_exp_split z = lbi_split_product(lbi_widen(x), lbi_wide_of(lbi_twice_log2_e));
    lbi_exp_ratio ratio = lbi_exp_ratio_of(z.r);
    lbi_wide n = lbi_power_gap(lbi_wide_scale(lbi_wide_of(1), z.t), ratio.even, ratio.odd, z.r);
    return lbi_wide_div(n, lbi_wide_mad(ratio.below, lbi_wide_of(2), n));
}

LBI_INLINE lbi_estimate lbi_tanh_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_with_sign(x, lbi_wide_tanh(x), LBI_TANH_ERR),
                          lbi_f32_beyond(x, LBI_TANH_REACH));
}

LBI_INLINE lbi_estimate lbi_tanh_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    lbi_bits level = lbi_f32_max(lbi_f32_min(x, lbi_bits_of(LBI_F32_ONE)),
                                 lbi_bits_of(LBI_F32_SIGN | LBI_F32_ONE));
    return lbi_override(out, out.edge, lbi_nan_or(x, level));
}

#endif
