/* atan and atan2 in binary32, estimated in pairs of floats.
 *
 * Method   angle_f32_pairs.h, with a series in the turned point's slope.
 * Error    LBI_ATAN_PAIR_ERR; proved (angle_f32_pairs.sollya).
 */
#ifndef LBI_INVERSE_ATAN_F32_PAIRS_H
#define LBI_INVERSE_ATAN_F32_PAIRS_H

#include <lastbit/kernel/math/inverse/angle_f32_pairs.h>
#include <lastbit/kernel/math/inverse/f32_edges.h>

LBI_INLINE lbi_estimate lbi_angle_signed_as(lbi_bits x, lbi_estimate out)
{
    out.value ^= (out.value ^ x) & LBI_F32_SIGN;
    return out;
}

/* atan(a / b) - k pi/2, for 0 <= a <= b and q near a / b. With c = j/32 near q, the slope that is
 * left is s = (a - c b) / (b + c a), whose top is exact. */
LBI_INLINE lbi_estimate lbi_pair_slope_angle(lbi_floats a, lbi_floats b, lbi_floats q, lbi_bits k)
{
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT / 32);
    lbi_floats t = lbi_float_fma(q, lbi_float_of(LBI_ATAN_PAIR_SQUEEZE), shift);
    lbi_floats c = lbi_float_sub(t, shift);
    lbi_two row = lbi_lookup_two(LBI_ATAN_PAIR_ROWS, lbi_as_bits(t));
    lbi_floats top = lbi_float_less(a, c, b);
    lbi_pair bottom = lbi_pair_fma(c, a, b);
    lbi_floats seed = lbi_float_rcp_seed(bottom.high);
    lbi_floats s = lbi_float_mul(top, seed);
    lbi_floats rest = lbi_float_less(lbi_float_less(top, s, bottom.high), s, bottom.low);

    lbi_floats z = lbi_float_mul(s, s);
    lbi_pair y = lbi_pair_turned(lbi_pair_less_quarters(row.at[0], row.at[1], k), s);
    y.low = lbi_float_fma(rest, lbi_float_less(seed, seed, z), y.low);
    y.low = lbi_float_fma(lbi_float_mul(s, z), lbi_float_line(z, LBI_ATAN_PAIR_ODD), y.low);
    return lbi_round_pair(y, LBI_ATAN_PAIR_ERR);
}

/* atan(x).
 *
 * Edges    From LBI_ATAN_FLAT up, +-pi/2.
 */
LBI_INLINE lbi_estimate lbi_atan_f32_pairs_estimate(lbi_bits x)
{
    lbi_bits one = lbi_bits_of(LBI_F32_ONE);
    lbi_floats a = lbi_as_floats(lbi_f32_min(lbi_f32_abs(x), one));
    lbi_floats b = lbi_as_floats(lbi_f32_max(lbi_f32_abs(x), one));
    lbi_bits k = lbi_select(lbi_f32_less(one, lbi_f32_abs(x)), one, lbi_bits_of(0));
    lbi_estimate out = lbi_pair_slope_angle(a, b, lbi_float_mul(a, lbi_float_rcp_seed(b)), k);
    return lbi_with_edges(lbi_angle_signed_as(x, out), lbi_f32_beyond(x, LBI_ATAN_FLAT));
}

LBI_INLINE lbi_estimate lbi_atan_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_override(out, out.edge, lbi_nan_or(x, (x & LBI_F32_SIGN) | LBI_F32_HALF_PI));
}

/* The angle of the point (x, y). As in C, y comes first.
 *
 * Edges    C Annex F. Operands or a ratio so small that low parts could underflow take another
 *          estimate, as do operands whose reciprocal could.
 */
LBI_INLINE lbi_estimate lbi_atan2_f32_pairs_estimate(lbi_bits y, lbi_bits x)
{
    lbi_bits ay = lbi_f32_abs(y);
    lbi_bits ax = lbi_f32_abs(x);
    /* With a NaN, `a` and `b` may both be the other operand, so the sum `both` finds it. */
    lbi_bits a = lbi_f32_min(ay, ax);
    lbi_bits b = lbi_f32_max(ay, ax);
    lbi_floats q = lbi_float_mul(lbi_as_floats(a), lbi_float_rcp_seed(lbi_as_floats(b)));
    /* k is 0 or 1 ahead of the y axis, and 2 or -1 behind it. */
    lbi_bits k = lbi_select(lbi_f32_less(ax, ay), (x & LBI_F32_SIGN) | LBI_F32_ONE, x >> 31 << 30);
    lbi_estimate out = lbi_pair_slope_angle(lbi_as_floats(a), lbi_as_floats(b), q, k);
    lbi_bits both = lbi_as_bits(lbi_float_add(lbi_as_floats(ay), lbi_as_floats(ax)));
    lbi_mask tiny = ((lbi_mask)a < (int)LBI_ATAN2_PAIR_LEAST) |
                    ((lbi_mask)lbi_as_bits(q) < (int)LBI_ATAN2_PAIR_LEAST);
    return lbi_with_edges(lbi_angle_signed_as(y, out),
                          tiny | lbi_f32_beyond(both, LBI_ATAN2_PAIR_LIMIT));
}

#endif
