/* softplus in binary32, estimated in doubles.
 *
 * Method   max(x, 0) + log(1 + w) with w = e^-|x|. The logarithm is s P(s^2) with s = w / (2 + w),
 *          whose division also serves w (f32_ratio.h). Where lanes read a table cheaply, a step
 *          from the nearest node is faster, up to 20.
 * Error    LBI_SOFTPLUS_ERR (f32_ratio.sollya) or LBI_TABLE_SOFTPLUS_ERR
 *          (softplus_f32_doubles.sollya, which has the formula).
 */
#ifndef LBI_HYPERBOLIC_SOFTPLUS_F32_DOUBLES_H
#define LBI_HYPERBOLIC_SOFTPLUS_F32_DOUBLES_H

#include <lastbit/kernel/math/hyperbolic/f32_ratio.h>
#include <lastbit/kernel/math/hyperbolic/softplus_f32_accurate.h>
#include <lastbit/kernel/math/log/f32_doubles.h>

LBI_INLINE lbi_wide lbi_wide_softplus(lbi_bits x)
{
    lbi_exp_quotient w =
        lbi_exp_quotient_of(lbi_wide_abs(lbi_widen(x)), lbi_wide_of(lbi_minus_log2_e));
    lbi_log_split split;
    split.e = lbi_widen(lbi_f32_max(x, lbi_bits_of(0)));
    split.s = lbi_wide_div(w.above, lbi_wide_mad(w.below, lbi_wide_of(2), w.above));
    return lbi_wide_log(split, LBI_POLY(lbi_softplus_poly));
}

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
#include <lastbit/kernel/generated/constants/hyperbolic_softplus_f32_doubles.h>

/* Terms 2 and 5 are `rest`. The others, c, are short enough to be part of a GPU's instructions. */
LBI_INLINE lbi_wide lbi_quintic(lbi_wide z, LBI_IN_TABLE double *c, LBI_IN_TABLE double *rest)
{
    lbi_wide high = lbi_wide_mad(lbi_wide_mad(z, rest[1], c[3]), z, c[2]);
    return lbi_wide_mad(lbi_wide_mad(lbi_wide_mad(high, z, rest[0]), z, c[1]), z, c[0]);
}

LBI_INLINE lbi_estimate lbi_softplus_f32_doubles_estimate(lbi_bits x)
{
    float a = lbi_as_floats(lbi_f32_abs(x));
    float shifted = lbi_float_add(a, LBI_SOFTPLUS_NODES);
    LBI_IN_TABLE double *row =
        lbi_node_row(LBI_POLY(lbi_softplus_rows), shifted, LBI_SOFTPLUS_NODES);
    lbi_wide at_node = row[0], slope = row[1]; /* together, so that they are one load */
    float n = lbi_float_sub(shifted, LBI_SOFTPLUS_NODES);
    lbi_wide t = lbi_widen(lbi_as_bits(lbi_float_sub(n, a))); /* exact */
    lbi_wide growth = lbi_quintic(t, lbi_softplus_growth, lbi_softplus_growth_long);
    lbi_wide y = lbi_wide_mul(lbi_wide_mul(t, growth), slope);
    lbi_wide base = lbi_wide_add(at_node, lbi_widen(lbi_f32_max(x, 0)));
    lbi_wide sum = lbi_wide_mad(y, lbi_quintic(y, lbi_softplus_log, lbi_softplus_log_long), base);
    return lbi_with_edges(lbi_round_normal(sum, LBI_TABLE_SOFTPLUS_ERR),
                          lbi_f32_beyond(x, LBI_SOFTPLUS_LAST + 1));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    if (x - (LBI_F32_SIGN + LBI_SOFTPLUS_LAST + 1) < LBI_EXP_LIMIT - (LBI_SOFTPLUS_LAST + 1))
        return lbi_round_positive(lbi_wide_softplus(x), LBI_SOFTPLUS_ERR);
    return lbi_level_off(x, out, LBI_SOFTPLUS_LAST + 1, 0, x);
}
#else
LBI_INLINE lbi_estimate lbi_softplus_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_softplus(x), LBI_SOFTPLUS_ERR),
                          lbi_f32_beyond(x, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_retest_tail(x, lbi_wide_softplus(x), out, LBI_SOFTPLUS_ERR, LBI_EXP_LIMIT);
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, x);
}
#endif

#endif
