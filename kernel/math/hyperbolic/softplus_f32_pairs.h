/* softplus in binary32, estimated in pairs of floats.
 *
 * Method   max(x, 0) + log(1 + w) with w = e^-|x|. w is raised by what the logarithm lacks.
 * Error    LBI_SOFTPLUS_PAIR_ERR (sigmoid_f32_pairs.sollya); exhaustive.
 * Edges    Far from 0 the result is e^x or x.
 */
#ifndef LBI_HYPERBOLIC_SOFTPLUS_F32_PAIRS_H
#define LBI_HYPERBOLIC_SOFTPLUS_F32_PAIRS_H

#include <lastbit/kernel/math/hyperbolic/sigmoid_f32_pairs.h>
#include <lastbit/kernel/math/log/f32_pairs.h>

LBI_INLINE lbi_estimate lbi_softplus_f32_pairs_estimate(lbi_bits x)
{
    lbi_growth e = lbi_growth_of(lbi_as_floats(lbi_f32_abs(x)), -1);
    e.low = lbi_float_add(e.low, lbi_float_of(LBI_LOG_PAIR_ERR));
    lbi_pair excess = lbi_pair_log1p(lbi_pair_normalize(lbi_growth_value(e)), 1);

    lbi_pair y = lbi_pair_sum(lbi_as_floats(lbi_f32_max(x, lbi_bits_of(0))), excess.high);
    y.low = lbi_float_add(y.low, excess.low);
    return lbi_with_edges(lbi_round_pair(y, LBI_SOFTPLUS_PAIR_ERR),
                          lbi_f32_beyond(x, LBI_SOFTPLUS_PAIR_FAR));
}

LBI_INLINE lbi_estimate lbi_softplus_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_pair_far_edges(x, out, LBI_SOFTPLUS_PAIR_FAR, LBI_EXP_LIMIT, lbi_bits_of(LBI_F32_ONE),
                             lbi_growth_of(lbi_as_floats(x), 1), x);
    return lbi_softplus_edges(x, out);
}

#endif
