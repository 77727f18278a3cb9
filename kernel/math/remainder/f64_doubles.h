/* fmod, mod and floordiv in binary64, in doubles. There is no rounding test: every step is
 * exact, but for the last sum of mod.
 *
 * Method   n is the rounded quotient x / y, rounded again to an integer. For |n| <= 2^51,
 *          r = x - n y is smaller than y. It is also a binary64 number, which one fused operation
 *          finds: x itself, a multiple of y's last place, or the difference of two numbers within a
 *          factor of two.
 * Edges    A larger quotient is left to the accurate pass.
 */
#ifndef LBI_REMAINDER_F64_DOUBLES_H
#define LBI_REMAINDER_F64_DOUBLES_H

#include <lastbit/kernel/number/f64.h>

typedef struct {
    lbi_wide n, r;
    lbi_mask edge; /* the quotient is 2^51 or more or NaN, or y is infinite */
} lbi_quotient64;

LBI_INLINE lbi_quotient64 lbi_divide_f64(lbi_wide x, lbi_wide y)
{
    lbi_wide t = lbi_f64_div(x, y);
    lbi_wide shift = lbi_wide_of(LBI_SHIFT);
    lbi_quotient64 out;
    out.n = lbi_wide_sub(lbi_wide_add(t, shift), shift);
    out.r = lbi_wide_nmad(out.n, y, x);
    out.edge = lbi_high_outside(t, 0, LBI_HIGH_OF_POWER(51)) | lbi_high_outside(y, 0, LBI_HIGH_INF);
    return out;
}

/* The remainder with the sign of `like`, from one of either sign. */
LBI_INLINE lbi_wide lbi_remainder_like_f64(lbi_wide r, lbi_wide y, lbi_wide like)
{
    lbi_wide zero = lbi_wide_of(0);
    lbi_wide toward = lbi_wide_times_sign(r, like);
    lbi_wide step = lbi_wide_select(lbi_wide_less(toward, zero), lbi_wide_abs(y), zero);
    return lbi_wide_times_sign(lbi_wide_add(toward, step), like);
}

LBI_INLINE lbi_estimate64 lbi_remainder_f64(lbi_wide x, lbi_wide y, lbi_wide like)
{
    lbi_quotient64 q = lbi_divide_f64(x, y);
    return lbi_estimate64_of(lbi_remainder_like_f64(q.r, y, like), lbi_no_lanes(), q.edge);
}

/* NaN where x is not finite or y is zero or NaN. An infinite y leaves n = 0 and r = x, from which
 * the caller has found `undivided`. */
LBI_INLINE lbi_estimate64 lbi_remainder_edges_f64(lbi_wide x, lbi_wide y, lbi_wide undivided,
                                                  lbi_estimate64 out)
{
    lbi_mask invalid = lbi_high_outside(x, 0, LBI_HIGH_INF) |
                       (lbi_wide_less(lbi_wide_of(0), lbi_wide_abs(y)) == 0);
    out.unsure = out.edge;
    out = lbi_override64(out, lbi_high_size(y) >= LBI_HIGH_INF, undivided);
    return lbi_override64(out, invalid, lbi_wide_of_bits(LBI_F64_NAN));
}

/* x - n y for the quotient n rounded toward zero. Exact.
 *
 * Edges    An infinite x or a zero y gives NaN; an infinite y gives x. A zero has x's sign.
 */
LBI_INLINE lbi_estimate64 lbi_fmod_f64_estimate(lbi_wide x, lbi_wide y)
{
    return lbi_remainder_f64(x, y, x);
}

LBI_INLINE lbi_estimate64 lbi_fmod_f64_edges(lbi_wide x, lbi_wide y, lbi_estimate64 out)
{
    return lbi_remainder_edges_f64(x, y, lbi_remainder_like_f64(x, y, x), out);
}

/* x - n y for the floor n of the quotient.
 *
 * Edges    As fmod, but an infinite y of the other sign gives y. A zero has y's sign.
 */
LBI_INLINE lbi_estimate64 lbi_mod_f64_estimate(lbi_wide x, lbi_wide y)
{
    return lbi_remainder_f64(x, y, y);
}

LBI_INLINE lbi_estimate64 lbi_mod_f64_edges(lbi_wide x, lbi_wide y, lbi_estimate64 out)
{
    return lbi_remainder_edges_f64(x, y, lbi_remainder_like_f64(x, y, y), out);
}

/* The floor of the exact x / y.
 *
 * Method   n or n - 1, by the sign of r / y.
 * Edges    A zero y gives x / y; otherwise an infinite x gives NaN, and an infinite y 0 or -1.
 */

/* |a| with the sign of x / y. */
LBI_INLINE lbi_wide lbi_signed_as_quotient(lbi_wide a, lbi_wide x, lbi_wide y)
{
    return lbi_wide_times_sign(lbi_wide_abs(a), lbi_wide_times_sign(x, y));
}

LBI_INLINE lbi_wide lbi_floor_of_f64(lbi_wide n, lbi_wide r, lbi_wide x, lbi_wide y)
{
    lbi_wide zero = lbi_wide_of(0);
    lbi_mask overshoots = lbi_wide_less(lbi_wide_times_sign(r, y), zero);
    lbi_wide step = lbi_wide_select(overshoots, lbi_wide_of(1), zero);
    return lbi_signed_as_quotient(lbi_wide_sub(n, step), x, y);
}

LBI_INLINE lbi_estimate64 lbi_floordiv_f64_estimate(lbi_wide x, lbi_wide y)
{
    lbi_quotient64 q = lbi_divide_f64(x, y);
    return lbi_estimate64_of(lbi_floor_of_f64(q.n, q.r, x, y), lbi_no_lanes(), q.edge);
}

LBI_INLINE lbi_estimate64 lbi_floordiv_f64_edges(lbi_wide x, lbi_wide y, lbi_estimate64 out)
{
    lbi_wide zero = lbi_wide_of(0);
    lbi_mask pole = (lbi_wide_differ(y, zero) == 0) & lbi_wide_less(zero, lbi_wide_abs(x));
    out = lbi_remainder_edges_f64(x, y, lbi_floor_of_f64(zero, x, x, y), out);
    return lbi_override64(out, pole, lbi_signed_as_quotient(lbi_wide_of_bits(LBI_F64_INF), x, y));
}

#endif
