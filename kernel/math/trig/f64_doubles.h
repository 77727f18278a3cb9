/* sin, cos and tan in binary64, estimated in doubles.
 *
 * Method   |x| = n pi/128 + r, with r a double-double. A table and the sum rule do the rest.
 * Error    f64_doubles.sollya. The reduction's is absolute, so it leaves an x within |x| 2^-50 of a
 *          zero or a pole unsure.
 * Edges    Infinities and NaNs give NaN. An unsure x gets a finer reduction, and from 2^30 on a
 *          longer one runs. Zeros and tiny arguments need no care: all but the leading term
 *          vanishes.
 */
#ifndef LBI_TRIG_F64_DOUBLES_H
#define LBI_TRIG_F64_DOUBLES_H

#include <lastbit/kernel/generated/constants/trig_f64_doubles.h>
#include <lastbit/kernel/number/f64.h>
#include <lastbit/kernel/number/f64_edges.h>

typedef struct {
    lbi_bits n; /* modulo 256 */
    lbi_dd r;
    lbi_wide doubt; /* the reduction's error is in proportion to this */
    lbi_mask edge;
} lbi_steps;

/* Cody and Waite's reduction, with two of the step's parts, or with all three if `fine`. */
LBI_INLINE lbi_steps lbi_steps_of(lbi_wide x, int fine)
{
    lbi_wide size = lbi_wide_abs(x);
    lbi_wide t = lbi_wide_mad(size, lbi_wide_of(lbi_steps_in_radian), lbi_wide_of(LBI_SHIFT));
    lbi_wide minus_n = lbi_wide_sub(lbi_wide_of(LBI_SHIFT), t);
    lbi_wide rest = lbi_wide_mad(minus_n, lbi_wide_of(lbi_step_parts[0]), size); /* exact */
    lbi_steps out = {lbi_low_word(t), lbi_dd_mad(minus_n, lbi_wide_of(lbi_step_parts[1]), rest),
                     size, lbi_high_beyond(x, LBI_TRIG_F64_HUGE)};
    if (fine) {
        /* Both sums are exact: the first term is a multiple of the other's last place. */
        lbi_dd second = lbi_dd_product(minus_n, lbi_wide_of(lbi_step_parts[1]));
        lbi_dd r = lbi_dd_ordered_sum(rest, second.hi);
        lbi_wide low = lbi_wide_mad(minus_n, lbi_wide_of(lbi_step_parts[2]), second.lo);
        out.r = lbi_dd_ordered_sum(r.hi, lbi_wide_add(r.lo, low));
        out.doubt = lbi_wide_mul(size, lbi_wide_of(LBI_TRIG_F64_FINE_DOUBT));
    }
    return out;
}

/* Payne and Hanek's, in doubles, for the lanes that the short one marks as edges. */
LBI_INLINE lbi_steps lbi_huge_steps_of(lbi_wide x, lbi_mask huge)
{
    lbi_bits row = lbi_select(huge, (lbi_high_size(x) - LBI_TRIG_F64_HUGE) >> 24, lbi_bits_of(0));
    lbi_dd leading = lbi_wide_pair_lookup(lbi_huge_steps, 2 * row);
    lbi_dd last = lbi_wide_pair_lookup(lbi_huge_steps + 1, 2 * row);
    lbi_wide whole = lbi_wide_mul(lbi_wide_abs(x), last.lo);

    /* The first product is below 2^75, and its multiples of 2^26 are whole turns. */
    lbi_dd first = lbi_dd_product(whole, leading.hi);
    lbi_wide far = lbi_wide_of(LBI_SHIFT * 0x1p26);
    lbi_wide turns = lbi_wide_sub(lbi_wide_add(first.hi, far), far);
    lbi_dd near = lbi_dd_sum(lbi_wide_sub(first.hi, turns), first.lo);
    lbi_dd second = lbi_dd_product(whole, leading.lo);
    lbi_dd steps = lbi_dd_sum(near.hi, second.hi);
    lbi_wide low =
        lbi_wide_add(lbi_wide_add(near.lo, steps.lo), lbi_wide_mad(whole, last.hi, second.lo));

    lbi_wide t = lbi_wide_add(steps.hi, lbi_wide_of(LBI_SHIFT));
    lbi_dd part = lbi_dd_sum(lbi_wide_sub(steps.hi, lbi_wide_sub(t, lbi_wide_of(LBI_SHIFT))), low);
    lbi_dd r = lbi_dd_product(part.hi, lbi_wide_of(lbi_step_parts[0]));
    r.lo = lbi_wide_mad(part.hi, lbi_wide_of(lbi_step_parts[1]), r.lo);
    r.lo = lbi_wide_mad(part.lo, lbi_wide_of(lbi_step_parts[0]), r.lo);
    lbi_steps out = {lbi_low_word(t), lbi_dd_ordered_sum(r.hi, r.lo),
                     lbi_wide_of(LBI_TRIG_F64_HUGE_DOUBT), lbi_no_lanes()};
    return out;
}

/* The angle for a second estimate: from the long reduction where x is huge, else the fine one. */
LBI_INLINE lbi_steps lbi_second_steps_of(lbi_wide x, lbi_mask huge)
{
    lbi_steps out = lbi_steps_of(x, 1);
    if (lbi_any(huge)) {
        lbi_steps other = lbi_huge_steps_of(x, huge);
        out.n = lbi_select(huge, other.n, out.n);
        out.r = lbi_dd_of(lbi_wide_select(huge, other.r.hi, out.r.hi),
                          lbi_wide_select(huge, other.r.lo, out.r.lo));
        out.doubt = lbi_wide_select(huge, other.doubt, out.doubt);
    }
    return out;
}

/* The sine of the angle after so many more steps, negated where `sign` has its top bit. With S and
 * C from the table, it is S + r (C - S r/2) + r^3 (C P(r^2) + S r Q(r^2)). */
LBI_INLINE lbi_unrounded lbi_sine_f64(lbi_steps angle, lbi_u32 more, lbi_bits sign)
{
    lbi_bits n = angle.n + more;
    /* Held apart, it takes one register and not two, which keeps a GPU's kernel at 32. */
    lbi_bits scale = lbi_apart(((n << 24) ^ sign) & LBI_F32_SIGN);
    lbi_dd s = lbi_wide_pair_lookup(lbi_step_sines, n & 127);
    lbi_dd c = lbi_wide_pair_lookup(lbi_step_sines + 64, n & 127);
    lbi_wide r = angle.r.hi;
    lbi_wide z = lbi_wide_mul(r, r);
    lbi_wide sr = lbi_wide_mul(s.hi, r);
    lbi_wide odd = lbi_wide_mul(c.hi, lbi_horner(z, LBI_POLY(lbi_sine_rest), 0, 1));
    lbi_wide q = lbi_wide_mad(sr, lbi_horner(z, LBI_POLY(lbi_cosine_rest), 0, 1), odd);

    lbi_wide halfway = lbi_wide_mul(r, lbi_wide_of(-0.5));
    lbi_dd chord = lbi_dd_mad(s.hi, halfway, c.hi);
    lbi_wide chord_rest =
        lbi_wide_mad(z, q, lbi_wide_add(chord.lo, lbi_wide_mad(s.lo, halfway, c.lo)));
    lbi_dd y = lbi_dd_mad(r, chord.hi, s.hi);
    lbi_wide low = lbi_wide_mad(angle.r.lo, lbi_wide_sub(c.hi, sr), lbi_wide_add(y.lo, s.lo));

    lbi_wide size = lbi_wide_mad(angle.doubt, lbi_wide_of(LBI_SIN_F64_BY_X), lbi_wide_abs(y.hi));
    lbi_wide cube = lbi_wide_mul(lbi_wide_abs(r), z);
    lbi_unrounded out = {y.hi,
                         lbi_wide_mad(r, chord_rest, low),
                         lbi_wide_mad(cube, lbi_wide_of(LBI_SIN_F64_BY_CUBE), size),
                         LBI_SIN_F64_ERR,
                         scale,
                         angle.edge};
    return out;
}

/* The tangent, likewise: (T + t) / (1 - T t), with T from the table and t = tan(r). */
LBI_INLINE lbi_unrounded lbi_tangent_f64(lbi_steps angle, lbi_bits sign)
{
    lbi_dd row = lbi_wide_pair_lookup(lbi_step_tangents, angle.n & 127);
    lbi_wide r = angle.r.hi;
    lbi_wide z = lbi_wide_mul(r, r);
    lbi_wide cube = lbi_wide_mul(r, z);
    lbi_dd t = lbi_dd_mad(cube, lbi_horner(z, LBI_POLY(lbi_tangent_rest), 0, 1), r);
    t.lo = lbi_wide_add(t.lo, angle.r.lo);

    lbi_dd top = lbi_dd_ordered_sum(row.hi, t.hi);
    top.lo = lbi_wide_add(top.lo, lbi_wide_add(row.lo, t.lo));
    lbi_wide one = lbi_wide_of(1);
    lbi_dd bottom = lbi_dd_mad(lbi_wide_negate(row.hi), t.hi, one);
    bottom.lo = lbi_wide_nmad(row.hi, t.lo, lbi_wide_nmad(row.lo, t.hi, bottom.lo));

    lbi_wide inverse = lbi_wide_div(one, bottom.hi);
    lbi_wide y = lbi_wide_mul(top.hi, inverse);
    lbi_wide left =
        lbi_wide_add(lbi_wide_nmad(y, bottom.hi, top.hi), lbi_wide_nmad(y, bottom.lo, top.lo));

    lbi_wide swing = lbi_wide_mad(angle.doubt, lbi_wide_of(LBI_TAN_F64_BY_X), lbi_wide_abs(cube));
    lbi_wide size = lbi_wide_mul(lbi_wide_abs(y), lbi_wide_of(LBI_TAN_F64_BY_Y));
    lbi_unrounded out = {y,
                         lbi_wide_mul(left, inverse),
                         lbi_wide_mad(lbi_wide_mad(y, y, one), swing, size),
                         LBI_TAN_F64_ERR,
                         sign & LBI_F32_SIGN,
                         angle.edge};
    return out;
}

/* Settles infinities and NaNs, which leaves the huge arguments as edges. */
LBI_INLINE lbi_estimate64 lbi_trig_finite_edges(lbi_wide x, lbi_estimate64 out)
{
    return lbi_override64(out, lbi_high_outside(x, 0, LBI_HIGH_INF), lbi_wide_of_bits(LBI_F64_NAN));
}

/* Gives the marked lanes their second estimate. */
LBI_INLINE lbi_estimate64 lbi_with_second(lbi_estimate64 out, lbi_unrounded y)
{
    lbi_estimate64 second = lbi_round_f64(y);
    lbi_mask marked = out.edge | out.unsure;
    return lbi_estimate64_of(lbi_wide_select(marked, second.value, out.value),
                             marked & second.unsure, lbi_no_lanes());
}

LBI_INLINE lbi_unrounded lbi_sin_f64_unrounded(lbi_wide x)
{
    return lbi_sine_f64(lbi_steps_of(x, 0), 0, lbi_high_word(x));
}

LBI_INLINE lbi_estimate64 lbi_sin_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_sin_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_sin_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    out = lbi_trig_finite_edges(x, out);
    if (lbi_any(out.edge | out.unsure))
        out = lbi_with_second(out,
                              lbi_sine_f64(lbi_second_steps_of(x, out.edge), 0, lbi_high_word(x)));
    return out;
}

LBI_INLINE lbi_unrounded lbi_cos_f64_unrounded(lbi_wide x)
{
    return lbi_sine_f64(lbi_steps_of(x, 0), 64, lbi_bits_of(0));
}

LBI_INLINE lbi_estimate64 lbi_cos_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_cos_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_cos_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    out = lbi_trig_finite_edges(x, out);
    if (lbi_any(out.edge | out.unsure))
        out = lbi_with_second(out,
                              lbi_sine_f64(lbi_second_steps_of(x, out.edge), 64, lbi_bits_of(0)));
    return out;
}

LBI_INLINE lbi_unrounded lbi_tan_f64_unrounded(lbi_wide x)
{
    return lbi_tangent_f64(lbi_steps_of(x, 0), lbi_high_word(x));
}

LBI_INLINE lbi_estimate64 lbi_tan_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_tan_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_tan_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    out = lbi_trig_finite_edges(x, out);
    if (lbi_any(out.edge | out.unsure))
        out = lbi_with_second(out,
                              lbi_tangent_f64(lbi_second_steps_of(x, out.edge), lbi_high_word(x)));
    return out;
}

#endif
