/* sin, cos and tan in binary32, estimated in pairs of floats.
 *
 * Method   Cody and Waite's reduction, x = k pi + r with pi as three floats.
 * Error    f32_pairs.sollya.
 * Edges    Huge arguments, and those very near k pi, go to the accurate pass.
 */
#ifndef LBI_TRIG_F32_PAIRS_H
#define LBI_TRIG_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/trig_f32_pairs.h>
#include <lastbit/kernel/math/trig/f32_accurate.h>
#include <lastbit/kernel/math/trig/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

typedef struct {
    lbi_pair r;
    lbi_u32 n; /* its lowest bit says whether the result changes sign */
} lbi_pair_angle;

/* x - k pi. The first step is exact unless |x| < |k pi| / 2, which only `small_x` allows. */
LBI_INLINE lbi_pair lbi_pair_reduce(float x, float k, int small_x, float pi_1, float pi_2,
                                    float pi_3)
{
    float first = lbi_float_less(x, k, pi_1);
    lbi_pair r = lbi_pair_fma(k, -pi_2, first);
    r.low = lbi_float_less(r.low, k, pi_3);
    if (small_x)
        r.low = lbi_float_add(r.low, lbi_float_sub(x, lbi_float_fma(k, pi_1, first)));
    return r;
}

/* k = n, or k = n / 2 if `halves`. */
LBI_INLINE lbi_pair_angle lbi_pair_angle_of(lbi_u32 x, int halves)
{
    float shift = halves ? LBI_FLOAT_SHIFT / 2 : LBI_FLOAT_SHIFT;
    float t = lbi_float_fma(lbi_f32_value(x), LBI_PAIR_INV_PI, shift);
    lbi_pair_angle out = {
        lbi_pair_reduce(lbi_f32_value(x), lbi_float_sub(t, shift), 0, LBI_PAIR_PI),
        lbi_f32_bits(t)};
    return out;
}

/* Rounds (-1)^n y. */
LBI_INLINE lbi_estimate lbi_pair_round_trig(lbi_u32 x, lbi_pair_angle angle, lbi_pair y,
                                            float error)
{
    lbi_estimate out = lbi_round_pair(y, error);
    out.value += angle.n << 31;
    /* The second step of the reduction needs |r| >= 2^-23 |x|. */
    out.unsure |= (lbi_f32_bits(angle.r.high) << 1) + (23U << 24) < x << 1;
    return lbi_with_edges(out, lbi_trig_is_edge(x, LBI_TRIG_PAIR_LIMIT));
}

LBI_INLINE lbi_estimate lbi_pair_sine(lbi_u32 x, lbi_pair_angle angle)
{
    return lbi_pair_round_trig(x, angle, lbi_pair_odd(angle.r, LBI_SIN_PAIR), LBI_SIN_PAIR_ERR);
}

LBI_INLINE lbi_estimate lbi_sin_f32_pairs_estimate(lbi_u32 x)
{
    return lbi_pair_sine(x, lbi_pair_angle_of(x, 0));
}

LBI_INLINE lbi_estimate lbi_cos_f32_pairs_estimate(lbi_u32 x)
{
    /* k = n - 1/2 */
    float t =
        lbi_float_add(lbi_float_fma(lbi_f32_value(x), LBI_PAIR_INV_PI, 0.5F), LBI_FLOAT_SHIFT);
    float k = lbi_float_sub(lbi_float_sub(t, LBI_FLOAT_SHIFT), 0.5F);
    lbi_pair_angle angle = {lbi_pair_reduce(lbi_f32_value(x), k, 1, LBI_PAIR_PI), lbi_f32_bits(t)};
    return lbi_pair_sine(x, angle);
}

LBI_INLINE lbi_estimate lbi_tan_f32_pairs_estimate(lbi_u32 x)
{
    /* tan(r) = r P(r^2) / (pole - r^2), and for odd n, tan(x) = -1 / tan(r). */
    lbi_pair_angle angle = lbi_pair_angle_of(x, 1);
    lbi_pair top = lbi_pair_odd(angle.r, LBI_TAN_PAIR);
    lbi_pair z = lbi_pair_mul(angle.r, angle.r);
    lbi_pair bottom = lbi_pair_fma(z.high, -1, LBI_TAN_PAIR_POLE);
    bottom.low = lbi_float_sub(bottom.low, z.low);
    lbi_pair y = lbi_pair_div(angle.n & 1 ? bottom : top, angle.n & 1 ? top : bottom);
    return lbi_pair_round_trig(x, angle, y, LBI_TAN_PAIR_ERR);
}

#endif
