/* sin, cos and tan in binary32, estimated in pairs of floats.
 *
 * Method   Cody and Waite's reduction, x = n pi/128 + r, with that step as three floats. Row n of
 *          a table has floats near the functions of n steps. They are exact for a slightly
 *          different angle, so the row also has that difference, which joins r.
 * Error    LBI_SIN_PAIR_ERR and LBI_TAN_PAIR_ERR; exhaustive. It is relative beside a zero or a
 *          pole too.
 * Edges    Tiny x -> x, or 1 for cos; infinities and NaNs -> NaN. A large x takes another estimate.
 */
#ifndef LBI_TRIG_F32_PAIRS_H
#define LBI_TRIG_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/trig_f32_pairs.h>
#include <lastbit/kernel/math/trig/f32_accurate.h>
#include <lastbit/kernel/math/trig/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

typedef struct {
    lbi_bits n; /* in its low bits */
    lbi_pair r;
} lbi_pair_angle;

/* What `shift` has beyond LBI_FLOAT_SHIFT is added to n. */
LBI_INLINE lbi_pair_angle lbi_pair_angle_of(lbi_bits x, float shift)
{
    lbi_floats t =
        lbi_float_fma(lbi_as_floats(x), lbi_float_of(LBI_PAIR_PER_STEP), lbi_float_of(shift));
    lbi_floats n = lbi_float_sub(t, lbi_float_of(shift));
    lbi_floats d = lbi_float_less(lbi_as_floats(x), n, lbi_float_of(LBI_PAIR_STEP_1)); /* exact */
    lbi_pair_angle out = {lbi_as_bits(t), lbi_pair_cancel(d, n, lbi_float_of(LBI_PAIR_STEP_2))};
    out.r.low = lbi_float_less(out.r.low, n, lbi_float_of(LBI_PAIR_STEP_3));
    return out;
}

/* With S and C from the table, the sine is (S + C tan(r)) cos(r). */
LBI_INLINE lbi_estimate lbi_pair_sine(lbi_bits x, float shift)
{
    lbi_pair_angle angle = lbi_pair_angle_of(x, shift);
    lbi_four row = lbi_lookup_four(LBI_SIN_PAIR_ROWS, angle.n);
    lbi_floats low = lbi_float_add(angle.r.low, row.at[2]);
    lbi_floats r = lbi_float_add(angle.r.high, low);
    lbi_floats z = lbi_float_mul(r, r);
    low = lbi_float_fma(lbi_float_mul(r, z), lbi_float_line(z, LBI_SIN_PAIR_ODD), low);
    lbi_floats shrink = lbi_float_fma(z, lbi_float_line(z, LBI_SIN_PAIR_EVEN), row.at[3]);
    lbi_pair y = lbi_pair_fma(row.at[1], angle.r.high, row.at[0]);
    y.low = lbi_float_fma(y.high, shrink, lbi_float_fma(row.at[1], low, y.low));
    lbi_estimate out = lbi_round_short_pair(y, LBI_SIN_PAIR_ERR);
    out.value ^= angle.n << 24 & LBI_F32_SIGN;
    return out;
}

LBI_INLINE lbi_estimate lbi_sin_f32_pairs_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_pair_sine(x, LBI_FLOAT_SHIFT),
                          lbi_trig_is_edge(x, LBI_TRIG_PAIR_LIMIT));
}

LBI_INLINE lbi_estimate lbi_cos_f32_pairs_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_pair_sine(x, LBI_COS_PAIR_SHIFT),
                          lbi_f32_beyond(x, LBI_TRIG_PAIR_LIMIT));
}

/* With T from the table and t = tan(r), the tangent is (T + t) / (1 - T t). */
LBI_INLINE lbi_estimate lbi_tan_f32_pairs_estimate(lbi_bits x)
{
    lbi_pair_angle angle = lbi_pair_angle_of(x, LBI_FLOAT_SHIFT);
    lbi_two row = lbi_lookup_two(LBI_TAN_PAIR_ROWS, angle.n);
    lbi_pair t = angle.r;
    lbi_floats z = lbi_float_mul(t.high, t.high);
    t.low = lbi_float_fma(lbi_float_mul(t.high, z), lbi_float_line(z, LBI_TAN_PAIR_ODD),
                          lbi_float_add(t.low, row.at[1]));
    t = lbi_pair_normalize(t);

    lbi_pair terms = {row.at[0], t.high};
    lbi_pair top = lbi_pair_normalize(terms);
    top.low = lbi_float_add(top.low, t.low);
    lbi_pair bottom = lbi_pair_cancel(lbi_float_of(1), row.at[0], t.high);
    bottom.low = lbi_float_less(bottom.low, row.at[0], t.low);
    return lbi_with_edges(lbi_round_pair(lbi_pair_div(top, bottom), LBI_TAN_PAIR_ERR),
                          lbi_trig_is_edge(x, LBI_TRIG_PAIR_LIMIT));
}

#endif
