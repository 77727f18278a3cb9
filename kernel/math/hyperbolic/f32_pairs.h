/* expm1, sinh and cosh in binary32, estimated in pairs of floats.
 *
 * Method   e^x - 1 = (S - 1) + S m (growth_f32_pairs.h). The other two are (E -+ 1/E) / 2 with
 *          E = e^|x|. That cancels in sinh, but by 10 bits at most before the result is x itself.
 * Error    f32_pairs.sollya; exhaustive.
 * Edges    Tiny inputs too. Near overflow only the exponential counts.
 */
#ifndef LBI_HYPERBOLIC_F32_PAIRS_H
#define LBI_HYPERBOLIC_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/hyperbolic_f32_pairs.h>
#include <lastbit/kernel/math/hyperbolic/f32_edges.h>
#include <lastbit/kernel/math/hyperbolic/growth_f32_pairs.h>

/* Gives e^size, with `change` added to its bits, to the large sizes short of `limit`. */
LBI_INLINE lbi_estimate lbi_pair_near_overflow(lbi_bits size, lbi_estimate out, lbi_u32 limit,
                                               lbi_bits change)
{
    lbi_mask large = size - LBI_EXP_NORMAL < limit - LBI_EXP_NORMAL;
    if (LBI_RARELY(lbi_any(large))) {
        lbi_estimate power = lbi_exp_f32_pairs_estimate(size);
        power.value += change;
        out = lbi_merge(out, large, power);
    }
    return out;
}

LBI_INLINE lbi_estimate lbi_expm1_f32_pairs_estimate(lbi_bits x)
{
    lbi_growth e = lbi_growth_of(lbi_as_floats(x), 1);
    lbi_pair y = lbi_growth_from(lbi_pair_sum(e.S, lbi_float_of(-1)), e.S, lbi_growth_rate(e));
    return lbi_with_both_edges(x, lbi_round_pair(y, LBI_EXPM1_PAIR_ERR), LBI_EXP_NORMAL);
}

LBI_INLINE lbi_estimate lbi_expm1_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_override(out, x >= (LBI_F32_SIGN | LBI_EXP_NORMAL),
                       lbi_bits_of(LBI_F32_SIGN | LBI_F32_ONE));
    return lbi_expm1_edges(x, lbi_pair_near_overflow(x, out, LBI_EXPM1_LIMIT, lbi_bits_of(0)));
}

/* E + sign / E, for E >= 1, where the sign is 1 or -1. */
LBI_INLINE lbi_pair lbi_pair_with_inverse(lbi_pair E, float sign)
{
    /* 1 / E = y / (1 - miss) */
    lbi_floats y = lbi_float_rcp_seed(E.high);
    lbi_floats miss = lbi_float_less(lbi_float_less(lbi_float_of(1), y, E.high), y, E.low);
    lbi_floats gain = lbi_float_fma(miss, miss, miss);
    lbi_pair out = lbi_pair_fma(y, lbi_float_of(sign), E.high);
    lbi_floats rest = sign > 0 ? lbi_float_fma(y, gain, E.low) : lbi_float_less(E.low, y, gain);
    out.low = lbi_float_add(out.low, rest);
    return out;
}

LBI_INLINE lbi_estimate lbi_sinh_f32_pairs_estimate(lbi_bits x)
{
    lbi_growth e = lbi_growth_of(lbi_as_floats(lbi_f32_abs(x)), 1);
    lbi_pair m = lbi_growth_rate(e);
    lbi_pair E = lbi_pair_fma(e.S, m.high, e.S);
    E.low = lbi_float_fma(e.S, m.low, E.low);
    lbi_pair y = lbi_pair_with_inverse(E, -1);
    lbi_floats scale = lbi_float_add(y.high, lbi_float_of(LBI_SINH_PAIR_FLOOR));
    lbi_estimate out = lbi_round_quotient(y.high, y.low, lbi_float_of(1), scale, LBI_SINH_PAIR_ERR);
    out.value = (out.value - 0x00800000U) | (x & LBI_F32_SIGN);
    return lbi_with_edges(out, lbi_size_outside(x, LBI_SINH_PAIR_TINY, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_sinh_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_pair_near_overflow(x & LBI_F32_ABS, out, LBI_SINH_LIMIT,
                                 (x & LBI_F32_SIGN) - 0x00800000U);
    return lbi_level_off(x, lbi_tiny_edges(x, out, LBI_SINH_PAIR_TINY), LBI_SINH_LIMIT,
                         LBI_F32_SIGN | LBI_F32_INF, lbi_bits_of(LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_pairs_estimate(lbi_bits x)
{
    lbi_pair E = lbi_growth_value(lbi_growth_of(lbi_as_floats(lbi_f32_abs(x)), 1));
    lbi_estimate out = lbi_round_pair(lbi_pair_with_inverse(E, 1), LBI_COSH_PAIR_ERR);
    out.value -= 0x00800000U;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_EXP_NORMAL));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_cosh_edges(x, lbi_pair_near_overflow(x & LBI_F32_ABS, out, LBI_SINH_LIMIT,
                                                    lbi_bits_of(0U - 0x00800000U)));
}

#endif
