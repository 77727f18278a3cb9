/* sin, cos and tan in binary32, estimated in doubles.
 *
 * Method   x / pi = k + r, with 1/pi as two doubles. A huge x takes them from a table that leaves
 *          out the bits worth whole turns, so one reduction covers every finite input.
 * Edges    Infinities and NaNs give NaN. Zeros keep their sign, and a subnormal comes back so close
 *          to itself that it rounds there.
 */
#ifndef LBI_TRIG_F32_DOUBLES_H
#define LBI_TRIG_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/trig_f32_doubles.h>
#include <lastbit/kernel/math/trig/f32_accurate.h>
#include <lastbit/kernel/number/wide.h>

/* Where k may lie. */
typedef enum {
    LBI_WHOLES,     /* k = n,       |r| <= 1/2 */
    LBI_ODD_HALVES, /* k = n - 1/2, |r| <= 1/2 */
    LBI_HALVES,     /* k = n / 2,   |r| <= 1/4 */
    LBI_128THS      /* k = n / 128, |r| <= 1/256 */
} lbi_grid;

typedef struct {
    lbi_wide t; /* its low word is the integer n */
    lbi_wide r;
} lbi_half_turns;

LBI_INLINE lbi_half_turns lbi_reduce_by(lbi_wide x, lbi_wide high, lbi_wide low, lbi_grid grid)
{
    lbi_wide shift = lbi_wide_of(LBI_SHIFT / (grid == LBI_128THS   ? 128
                                              : grid == LBI_HALVES ? 2
                                                                   : 1));
    lbi_wide one_half = lbi_wide_of(0.5);
    lbi_half_turns out;
    lbi_wide k;
    if (grid == LBI_ODD_HALVES) {
        out.t = lbi_wide_add(lbi_wide_mad(x, high, one_half), shift);
        k = lbi_wide_sub(lbi_wide_sub(out.t, shift), one_half);
    } else {
        out.t = lbi_wide_mad(x, high, shift);
        k = lbi_wide_sub(out.t, shift);
    }
    out.r = lbi_wide_mad(x, low, lbi_wide_residue(x, high, k));
    return out;
}

/* sin(pi r) */
LBI_INLINE lbi_wide lbi_wide_sine(lbi_half_turns angle)
{
    lbi_wide p = lbi_polynomial(lbi_wide_mul(angle.r, angle.r), LBI_POLY(lbi_sin_poly));
    return lbi_wide_mul(angle.r, p);
}

/* tan(pi r), or its reciprocal where n is odd. With the nearest poles divided out, P is short. */
LBI_INLINE lbi_wide lbi_wide_tangent(lbi_half_turns angle)
{
    lbi_wide z = lbi_wide_mul(angle.r, angle.r);
    lbi_wide top = lbi_wide_mul(angle.r, lbi_polynomial(z, LBI_POLY(lbi_tan_poly)));
    lbi_wide bottom = lbi_wide_sub(lbi_wide_of(0.25), z);
    return lbi_wide_div(lbi_wide_if_odd(angle.t, bottom, top),
                        lbi_wide_if_odd(angle.t, top, bottom));
}

/* tan(pi k + pi r), by the sum rule. */
LBI_INLINE lbi_wide lbi_wide_tangent_by_table(lbi_half_turns angle)
{
    lbi_wide minus_a = lbi_wide_lookup(lbi_minus_tangents, lbi_apart(lbi_low_word(angle.t) & 127));
    lbi_wide p = lbi_polynomial(lbi_wide_mul(angle.r, angle.r), LBI_POLY(lbi_short_tan_poly));
    lbi_wide b = lbi_wide_mul(angle.r, p);
    return lbi_wide_div(lbi_wide_sub(b, minus_a), lbi_wide_mad(minus_a, b, lbi_wide_of(1)));
}

/* The grid says which function this is. */
LBI_INLINE lbi_estimate lbi_trig_by(lbi_bits x, lbi_wide high, lbi_wide low, lbi_grid grid,
                                    lbi_u32 error)
{
    lbi_half_turns angle = lbi_reduce_by(lbi_widen(x), high, low, grid);
    if (grid == LBI_128THS)
        return lbi_round_normal(lbi_wide_tangent_by_table(angle), error);
    lbi_wide y = grid == LBI_HALVES ? lbi_wide_tangent(angle) : lbi_wide_sine(angle);
    lbi_estimate out = lbi_round_normal(y, error);
    out.value += lbi_low_word(angle.t) << 31;
    return out;
}

LBI_INLINE lbi_estimate lbi_trig(lbi_bits x, lbi_grid grid, lbi_u32 error)
{
    lbi_estimate out =
        lbi_trig_by(x, lbi_wide_of(lbi_inv_pi_high), lbi_wide_of(lbi_inv_pi_low), grid, error);
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_TRIG_HUGE));
}

LBI_INLINE lbi_estimate lbi_trig_edges(lbi_bits x, lbi_estimate out, lbi_grid grid, lbi_u32 error)
{
    /* Infinities are common in tensors, and need no second try. */
    lbi_mask not_finite = lbi_f32_beyond(x, LBI_F32_INF);
    if (LBI_RARELY(lbi_any(out.edge & (not_finite == 0)))) {
        lbi_bits row = (x & LBI_F32_ABS) >> 26;
        out =
            lbi_trig_by(x, lbi_wide_lookup(lbi_huge_inv_pi_high, row),
                        lbi_wide_lookup(lbi_huge_inv_pi_low, row), grid, error + LBI_TRIG_HUGE_ERR);
    }
    return lbi_override(out, not_finite, lbi_bits_of(LBI_F32_NAN));
}

/* sin(x).
 *
 * Method   x / pi = n + r, so sin(x) = (-1)^n sin(pi r).
 * Error    LBI_SIN_ERR (f32_doubles.sollya).
 */
LBI_INLINE lbi_estimate lbi_sin_f32_doubles_estimate(lbi_bits x)
{
    return lbi_trig(x, LBI_WHOLES, LBI_SIN_ERR);
}

LBI_INLINE lbi_estimate lbi_sin_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_trig_edges(x, out, LBI_WHOLES, LBI_SIN_ERR);
}

/* cos(x).
 *
 * Method   x / pi = n - 1/2 + r, so cos(x) = (-1)^n sin(pi r).
 * Error    LBI_SIN_ERR (f32_doubles.sollya).
 */
LBI_INLINE lbi_estimate lbi_cos_f32_doubles_estimate(lbi_bits x)
{
    return lbi_trig(x, LBI_ODD_HALVES, LBI_SIN_ERR);
}

LBI_INLINE lbi_estimate lbi_cos_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_trig_edges(x, out, LBI_ODD_HALVES, LBI_SIN_ERR);
}

/* tan(x).
 *
 * Method   x / pi = n/2 + r, so tan(x) is tan(pi r), or -1 / tan(pi r) for odd n. Where lanes read
 *          a table cheaply, x / pi = n/128 + r and the sum rule are faster.
 * Error    LBI_TAN_ERR or LBI_TABLE_TAN_ERR (f32_doubles.sollya).
 */

#if LBI_CHEAP_TABLES
#define LBI_TAN_METHOD LBI_128THS, LBI_TABLE_TAN_ERR
#else
#define LBI_TAN_METHOD LBI_HALVES, LBI_TAN_ERR
#endif

LBI_INLINE lbi_estimate lbi_tan_f32_doubles_estimate(lbi_bits x)
{
    return lbi_trig(x, LBI_TAN_METHOD);
}

LBI_INLINE lbi_estimate lbi_tan_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_trig_edges(x, out, LBI_TAN_METHOD);
}

#endif
