/* asin and acos in binary32, estimated in pairs of floats.
 *
 * Method   angle_f32_pairs.h, for the point of the unit circle that has |x| as its sine or its
 *          cosine, with a series in the turned point's sine.
 * Error    LBI_ASIN_PAIR_ERR; exhaustive.
 * Edges    +-1 -> their angles; beyond those or NaN -> NaN.
 */
#ifndef LBI_INVERSE_ASIN_F32_PAIRS_H
#define LBI_INVERSE_ASIN_F32_PAIRS_H

#include <lastbit/kernel/math/inverse/angle_f32_pairs.h>
#include <lastbit/kernel/math/inverse/f32_edges.h>

/* sqrt(1 - x^2), for |x| < 1. */
LBI_INLINE lbi_pair lbi_pair_other_side(lbi_floats x)
{
    lbi_floats one = lbi_float_of(1);
    lbi_floats rounded = lbi_float_less(one, x, x);
    lbi_floats seed = lbi_as_floats(lbi_rsqrt_seed(lbi_as_bits(rounded)));
    lbi_pair z = lbi_pair_cancel(one, x, x);
    lbi_pair out;
    out.high = lbi_float_mul(rounded, seed);
    out.low = lbi_float_mul(lbi_float_add(lbi_float_less(z.high, out.high, out.high), z.low),
                            lbi_float_mul(seed, lbi_float_of(0.5F)));
    return out;
}

/* The row for a point on the unit circle. Rows lie closest where the angle is small. */
LBI_INLINE lbi_four lbi_pair_arc_row(lbi_floats sine, lbi_floats cosine)
{
    lbi_floats place = lbi_float_less(sine, cosine, lbi_float_of(LBI_ASIN_PAIR_TILT));
    return lbi_lookup_four(LBI_ASIN_PAIR_ROWS,
                           lbi_as_bits(lbi_float_line(place, LBI_ASIN_PAIR_PLACES)));
}

/* angle + asin(s), where s = sine C - cosine S + low low_factor, and the row has S and C. */
LBI_INLINE lbi_estimate lbi_pair_arc(lbi_pair angle, lbi_four row, lbi_floats sine,
                                     lbi_floats cosine, lbi_floats low, lbi_floats low_factor)
{
    lbi_floats ahead = lbi_float_mul(sine, row.at[1]);
    lbi_floats back = lbi_float_mul(cosine, row.at[0]);
    lbi_floats high = lbi_float_sub(ahead, back); /* exact */
    lbi_floats lost = lbi_float_add(lbi_float_fms(sine, row.at[1], ahead),
                                    lbi_float_less(back, cosine, row.at[0]));
    lost = lbi_float_fma(low, low_factor, lost);

    lbi_floats s = lbi_float_add(high, lost);
    lbi_floats z = lbi_float_mul(s, s);
    lbi_floats p =
        lbi_float_fma(lbi_float_line(z, LBI_ASIN_PAIR_ODD), z, lbi_float_of(LBI_ASIN_PAIR_CUBE));
    lbi_pair y = lbi_pair_turned(angle, high);
    y.low = lbi_float_fma(lbi_float_mul(s, z), p, lbi_float_add(y.low, lost));
    return lbi_round_pair(y, LBI_ASIN_PAIR_ERR);
}

LBI_INLINE lbi_estimate lbi_asin_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_abs(x));
    lbi_pair cosine = lbi_pair_other_side(lbi_as_floats(x));
    lbi_four row = lbi_pair_arc_row(a, cosine.high);
    lbi_pair angle = {row.at[2], row.at[3]};
    lbi_estimate out =
        lbi_pair_arc(angle, row, a, cosine.high, cosine.low, lbi_float_negate(row.at[0]));
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_ONE));
}

/* acos(-a) = |acos(a) - pi| */
LBI_INLINE lbi_estimate lbi_acos_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_abs(x));
    lbi_pair sine = lbi_pair_other_side(lbi_as_floats(x));
    lbi_four row = lbi_pair_arc_row(sine.high, a);
    lbi_pair angle = lbi_pair_less_quarters(row.at[2], row.at[3], x >> 31 << 30);
    lbi_estimate out = lbi_pair_arc(angle, row, sine.high, a, sine.low, row.at[1]);
    out.value &= LBI_F32_ABS;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_ONE));
}

#endif
