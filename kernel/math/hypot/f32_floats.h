/* sqrt(x^2 + y^2) in binary32. In floats alone.
 *
 * Method   The sum of squares is kept as s plus what its roundings lose. An approximate root g of s
 *          takes one step of Newton's method, g + (x^2 + y^2 - g^2) / 2g.
 * Error    LBI_HYPOT_LEAST and LBI_HYPOT_MOST (f32_floats.sollya). Ties go to the accurate pass.
 * Edges    An infinity gives +inf, even beside a NaN. Huge and tiny operands are scaled; two
 *          subnormals go to the accurate pass.
 */
#ifndef LBI_HYPOT_F32_FLOATS_H
#define LBI_HYPOT_F32_FLOATS_H

#include <lastbit/kernel/generated/constants/hypot_f32_floats.h>
#include <lastbit/kernel/number/newton.h>

/* It is unsure where s overflows or is NaN, and an edge where s is tiny. */
LBI_INLINE lbi_estimate lbi_norm(lbi_bits x, lbi_bits y)
{
    /* b is the other operand, with either sign. So a NaN is one of the two. */
    lbi_bits a = lbi_f32_max(lbi_f32_abs(x), lbi_f32_abs(y));
    lbi_bits b = x ^ y ^ a;
    lbi_bits square = lbi_f32_mul(a, a);
    lbi_bits s = lbi_f32_fma(b, b, square);

    /* square - s is exact, as s is at most twice the square. */
    lbi_bits lost = lbi_f32_add(lbi_f32_fma(a, a, lbi_f32_negate(square)),
                                lbi_f32_fma(b, b, lbi_f32_sub(square, s)));
    lbi_bits r = lbi_f32_near_rsqrt(s);
    lbi_bits g = lbi_f32_mul(s, r);
    lbi_bits e = lbi_f32_add(lbi_f32_fma(lbi_f32_negate(g), g, s), lost);
    return lbi_with_edges(lbi_round_step(g, e, r, LBI_HYPOT_LEAST, LBI_HYPOT_MOST),
                          lbi_f32_less(s, lbi_bits_of(LBI_HYPOT_TINY)));
}

LBI_INLINE lbi_estimate lbi_hypot_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_norm(x, y);
}

LBI_INLINE lbi_estimate lbi_hypot_f32_floats_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_bits ay = y & LBI_F32_ABS;
    lbi_mask not_finite = lbi_f32_beyond(x, LBI_F32_INF) | lbi_f32_beyond(y, LBI_F32_INF);
    lbi_mask flat = (ax == 0) | (ay == 0);
    if (LBI_RARELY(lbi_any((out.unsure | out.edge) & ((not_finite | flat) == 0)))) {
        /* Brings the greater operand into [2, 4). The lesser may underflow, harmlessly. */
        lbi_bits field = lbi_f32_max(ax, ay) & LBI_F32_INF;
        lbi_bits scale = LBI_F32_INF - field;
        out = lbi_norm(lbi_f32_mul(x, scale), lbi_f32_mul(y, scale));
        out.value =
            lbi_f32_mul(lbi_f32_mul(out.value, lbi_bits_of(LBI_F32_ONE - 0x00800000U)), field);
    }
    lbi_bits special = lbi_select((ax == LBI_F32_INF) | (ay == LBI_F32_INF),
                                  lbi_bits_of(LBI_F32_INF), lbi_bits_of(LBI_F32_NAN));
    return lbi_override(lbi_override(out, flat, ax | ay), not_finite, special);
}

#endif
