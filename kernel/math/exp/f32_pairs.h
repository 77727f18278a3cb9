/* exp, exp2 and exp10 in binary32, estimated in pairs of floats.
 *
 * Method   x = (32 k + j) step + d, where base^(32 step) = 2. A table has T near 2^(j/32), so
 *          base^x = 2^k T e^(r + low), with r = d log(base) under 2^-6.5. The small term `low`
 *          makes up for the roundings of T, step and r.
 * Error    LBI_EXP_PAIR_ERR; exhaustive.
 */
#ifndef LBI_EXP_F32_PAIRS_H
#define LBI_EXP_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/exp_f32_pairs.h>
#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/math/exp/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

/* 2^k p, too small by LBI_EXP_PAIR_ERR. */
typedef struct {
    lbi_pair p;
    lbi_bits k; /* in the exponent field's place */
} lbi_pair_power;

/* e^(r + low) - 1 - r */
LBI_INLINE lbi_floats lbi_pair_growth_rest(lbi_floats r, lbi_floats low, float c2, float c3,
                                           float c4)
{
    lbi_floats s = lbi_float_add(r, low);
    lbi_floats terms = lbi_float_fma(s, lbi_float_of(c4), lbi_float_of(c3));
    terms = lbi_float_fma(terms, s, lbi_float_of(c2));
    return lbi_float_fma(terms, lbi_float_mul(s, s), low);
}

/* T e^(r + low) */
LBI_INLINE lbi_pair lbi_pair_grown(lbi_floats T, lbi_floats r, lbi_floats low, float c2, float c3,
                                   float c4)
{
    lbi_pair out = lbi_pair_fma(T, r, T);
    out.low = lbi_float_fma(T, lbi_pair_growth_rest(r, low, c2, c3, c4), out.low);
    return out;
}

/* 2^k T e^r */
typedef struct {
    lbi_floats T;
    lbi_pair r;
    lbi_bits k;
} lbi_pair_power_parts;

LBI_INLINE lbi_pair_power_parts lbi_pair_power_reduced(lbi_bits x, float per_step, float step,
                                                       float drift, float log_base,
                                                       float log_base_low)
{
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT);
    lbi_floats t = lbi_float_fma(lbi_as_floats(x), lbi_float_of(per_step), shift);
    lbi_floats steps = lbi_float_sub(t, shift);
    lbi_two row = lbi_lookup_two(LBI_EXP_PAIR_ROWS, lbi_as_bits(t));
    lbi_floats d = lbi_float_less(lbi_as_floats(x), steps, lbi_float_of(step)); /* exact */
    lbi_pair r = {d, drift == 0 ? row.at[1] : lbi_float_fma(steps, lbi_float_of(drift), row.at[1])};
    if (log_base != 1) {
        r.high = lbi_float_mul(d, lbi_float_of(log_base));
        r.low = lbi_float_add(lbi_float_fma(d, lbi_float_of(log_base_low), r.low),
                              lbi_float_fms(d, lbi_float_of(log_base), r.high));
    }
    lbi_pair_power_parts out = {row.at[0], r, lbi_as_bits(t) >> 5 << 23};
    return out;
}

LBI_INLINE lbi_pair_power lbi_pair_power_from(lbi_pair_power_parts y)
{
    lbi_pair_power out = {lbi_pair_grown(y.T, y.r.high, y.r.low, LBI_EXP_PAIR_TERMS), y.k};
    return out;
}

#define lbi_pair_power_of(x, steps) lbi_pair_power_from(lbi_pair_power_reduced(x, steps))

/* The result is normal while |x| is below the bits `normal`. */
LBI_INLINE lbi_estimate lbi_pair_round_power(lbi_bits x, lbi_pair_power y, lbi_u32 normal)
{
    lbi_estimate out = lbi_round_short_pair(y.p, LBI_EXP_PAIR_ERR);
    out.value += y.k;
    return lbi_with_edges(out, lbi_f32_beyond(x, normal));
}

/* Near either end of the range the value's exponent field may have wrapped around. */
LBI_INLINE lbi_estimate lbi_pair_power_edges(lbi_bits x, lbi_pair_power y, lbi_estimate out,
                                             lbi_u32 limit)
{
    lbi_mask beyond = (out.value - 0x00800000U >= LBI_F32_INF - 0x00800000U) & out.edge;
    lbi_mask subnormal = beyond & (x >= LBI_F32_SIGN) & (lbi_f32_beyond(x, limit) == 0);
    out.value = lbi_select(beyond, lbi_bits_of(LBI_F32_INF), out.value);
    if (LBI_RARELY(lbi_any(subnormal))) {
        /* 1 + y / 2^-126 rounds where a subnormal y does. At the very top it is left unsure. */
        lbi_floats scale = lbi_as_floats(y.k + (126U << 23) + LBI_F32_ONE);
        lbi_pair lifted = lbi_pair_fma(y.p.high, scale, lbi_float_of(1));
        lifted.low = lbi_float_fma(y.p.low, scale, lifted.low);
        lbi_estimate low = lbi_round_pair(lifted, 2 * LBI_EXP_PAIR_ERR);
        low.value -= LBI_F32_ONE;
        out.value = lbi_select(subnormal, low.value, out.value);
        out.unsure |= subnormal & (low.unsure | (low.value >= 0x007fff00U));
    }
    return lbi_saturate(x, out, limit);
}

LBI_INLINE lbi_estimate lbi_exp_f32_pairs_estimate(lbi_bits x)
{
    return lbi_pair_round_power(x, lbi_pair_power_of(x, LBI_EXP_PAIR_STEPS), LBI_EXP_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_pair_power_edges(x, lbi_pair_power_of(x, LBI_EXP_PAIR_STEPS), out, LBI_EXP_LIMIT);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_pairs_estimate(lbi_bits x)
{
    return lbi_pair_round_power(x, lbi_pair_power_of(x, LBI_EXP2_PAIR_STEPS), LBI_EXP2_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_pair_power_edges(x, lbi_pair_power_of(x, LBI_EXP2_PAIR_STEPS), out, LBI_EXP2_LIMIT);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_pairs_estimate(lbi_bits x)
{
    return lbi_pair_round_power(x, lbi_pair_power_of(x, LBI_EXP10_PAIR_STEPS), LBI_EXP10_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_pair_power_edges(x, lbi_pair_power_of(x, LBI_EXP10_PAIR_STEPS), out,
                                LBI_EXP10_LIMIT);
}

#endif
