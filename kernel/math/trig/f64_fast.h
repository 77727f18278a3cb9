/* sin, cos and tan in binary64, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_TRIG_F64_FAST_H
#define LBI_TRIG_F64_FAST_H

#include <lastbit/kernel/generated/constants/trig_f64_doubles.h>
#include <lastbit/kernel/number/f64.h>

/* x - k p, for a period p in three parts. */
LBI_INLINE lbi_wide lbi_fast_remainder(lbi_wide x, lbi_wide k, LBI_IN_TABLE double *period)
{
    LBI_UNROLL
    for (int i = 0; i < 3; i++)
        x = lbi_wide_nmad(k, lbi_wide_of(period[i]), x);
    return x;
}

/* sin(r) for |r| <= pi / 2, negated where t's lowest bit is set. */
LBI_INLINE lbi_wide lbi_fast_sine(lbi_wide r, lbi_wide t)
{
    lbi_wide z = lbi_wide_mul(r, r);
    lbi_wide y =
        lbi_wide_mad(lbi_wide_mul(r, z), lbi_polynomial(z, LBI_POLY(lbi_wide_sine_rest)), r);
    return lbi_wide_add_high(y, lbi_low_word(t) << 31);
}

#define LBI_FAST_SIN_F64

LBI_INLINE lbi_wide lbi_sin_f64_fast(lbi_wide x)
{
    lbi_wide size = lbi_wide_abs(x);
    lbi_wide t = lbi_wide_mad(size, lbi_wide_of(lbi_half_turns_in_radian), lbi_wide_of(LBI_SHIFT));
    lbi_wide r = lbi_fast_remainder(size, lbi_wide_sub(t, lbi_wide_of(LBI_SHIFT)), lbi_pi_parts);
    return lbi_wide_times_sign(lbi_fast_sine(r, t), x);
}

#define LBI_FAST_COS_F64

LBI_INLINE lbi_wide lbi_cos_f64_fast(lbi_wide x)
{
    /* x = (n - 1/2) pi + r */
    lbi_wide one_half = lbi_wide_of(0.5);
    lbi_wide t = lbi_wide_add(lbi_wide_mad(x, lbi_wide_of(lbi_half_turns_in_radian), one_half),
                              lbi_wide_of(LBI_SHIFT));
    lbi_wide k = lbi_wide_sub(lbi_wide_sub(t, lbi_wide_of(LBI_SHIFT)), one_half);
    return lbi_fast_sine(lbi_fast_remainder(x, k, lbi_pi_parts), t);
}

#define LBI_FAST_TAN_F64

LBI_INLINE lbi_wide lbi_tan_f64_fast(lbi_wide x)
{
    lbi_wide size = lbi_wide_abs(x);
    lbi_wide t = lbi_wide_mad(size, lbi_wide_of(lbi_steps_in_radian), lbi_wide_of(LBI_SHIFT));
    lbi_wide r = lbi_fast_remainder(size, lbi_wide_sub(t, lbi_wide_of(LBI_SHIFT)), lbi_step_parts);
    lbi_wide z = lbi_wide_mul(r, r);
    lbi_wide b =
        lbi_wide_mad(lbi_wide_mul(r, z), lbi_horner(z, LBI_POLY(lbi_tangent_rest), 0, 1), r);
    lbi_wide a = lbi_wide_pair_lookup(lbi_step_tangents, lbi_low_word(t) & 127).hi;
    return lbi_wide_times_sign(
        lbi_wide_div(lbi_wide_add(a, b), lbi_wide_nmad(a, b, lbi_wide_of(1))), x);
}

#endif
