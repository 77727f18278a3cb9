/* exp, exp2 and exp10 in binary32, estimated in pairs of floats.
 *
 * Method   x = k step + r, where base^step = 2, so base^x = 2^k P(r). r is exact for step rounded
 *          to a float, and a last factor makes up for that rounding.
 * Error    f32_pairs.sollya.
 */
#ifndef LBI_EXP_F32_PAIRS_H
#define LBI_EXP_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/exp_f32_pairs.h>
#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/math/exp/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

/* 2^k p */
typedef struct {
    lbi_pair p;
    lbi_u32 k; /* in the exponent field's place */
} lbi_pair_power;

LBI_INLINE lbi_pair_power lbi_pair_power_of(lbi_u32 x, float per_step, float step, float drift,
                                            float drift_2, LBI_IN_TABLE float (*c)[2], int count,
                                            int head)
{
    float t = lbi_float_fma(lbi_f32_value(x), per_step, LBI_FLOAT_SHIFT);
    float k = lbi_float_sub(t, LBI_FLOAT_SHIFT);
    lbi_pair r = {lbi_float_less(lbi_f32_value(x), k, step), 0};
    lbi_pair_power out = {lbi_pair_polynomial(r, 0, c, count, head), lbi_f32_bits(t) << 23};
    if (drift != 0)
        out.p.low = lbi_float_fma(out.p.high, lbi_float_mul(k, lbi_float_fma(k, drift_2, drift)),
                                  out.p.low);
    return out;
}

/* The result is normal while |x| is below the bits `normal`. */
LBI_INLINE lbi_estimate lbi_pair_round_power(lbi_u32 x, lbi_pair_power y, float error,
                                             lbi_u32 normal)
{
    lbi_estimate out = lbi_round_pair(y.p, error);
    out.value += y.k;
    return lbi_with_edges(out, lbi_f32_beyond(x, normal));
}

/* Near either end of the range the value's exponent field may have wrapped around. */
LBI_INLINE lbi_estimate lbi_pair_power_edges(lbi_u32 x, lbi_pair_power y, lbi_estimate out,
                                             float error, lbi_u32 limit)
{
    if (x < LBI_F32_SIGN) {
        out.value = out.value < LBI_F32_INF ? out.value : LBI_F32_INF;
    } else if (LBI_RARELY((int)out.value < 0x00800000 && !lbi_f32_beyond(x, limit))) {
        /* 1 + y / 2^-126 rounds where a subnormal y does. At the very top it is left unsure. */
        float scale = lbi_f32_value(y.k + (126U << 23) + LBI_F32_ONE);
        lbi_pair lifted = lbi_pair_fma(y.p.high, scale, 1);
        lifted.low = lbi_float_fma(y.p.low, scale, lifted.low);
        out = lbi_round_pair(lifted, error);
        out.value -= LBI_F32_ONE;
        out.unsure |= out.value >= 0x007fff00U;
    }
    return lbi_saturate(x, out, limit);
}

LBI_INLINE lbi_estimate lbi_exp_f32_pairs_estimate(lbi_u32 x)
{
    lbi_pair_power y = lbi_pair_power_of(x, LBI_EXP_PAIR_STEPS, LBI_EXP_PAIR);
    return lbi_pair_round_power(x, y, LBI_EXP_PAIR_ERR, LBI_EXP_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp_f32_pairs_edges(lbi_u32 x, lbi_estimate out)
{
    lbi_pair_power y = lbi_pair_power_of(x, LBI_EXP_PAIR_STEPS, LBI_EXP_PAIR);
    return lbi_pair_power_edges(x, y, out, LBI_EXP_PAIR_ERR, LBI_EXP_LIMIT);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_pairs_estimate(lbi_u32 x)
{
    lbi_pair_power y = lbi_pair_power_of(x, LBI_EXP2_PAIR_STEPS, LBI_EXP2_PAIR);
    return lbi_pair_round_power(x, y, LBI_EXP2_PAIR_ERR, LBI_EXP2_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_pairs_edges(lbi_u32 x, lbi_estimate out)
{
    lbi_pair_power y = lbi_pair_power_of(x, LBI_EXP2_PAIR_STEPS, LBI_EXP2_PAIR);
    return lbi_pair_power_edges(x, y, out, LBI_EXP2_PAIR_ERR, LBI_EXP2_LIMIT);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_pairs_estimate(lbi_u32 x)
{
    lbi_pair_power y = lbi_pair_power_of(x, LBI_EXP10_PAIR_STEPS, LBI_EXP10_PAIR);
    return lbi_pair_round_power(x, y, LBI_EXP10_PAIR_ERR, LBI_EXP10_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_pairs_edges(lbi_u32 x, lbi_estimate out)
{
    lbi_pair_power y = lbi_pair_power_of(x, LBI_EXP10_PAIR_STEPS, LBI_EXP10_PAIR);
    return lbi_pair_power_edges(x, y, out, LBI_EXP10_PAIR_ERR, LBI_EXP10_LIMIT);
}

#endif
