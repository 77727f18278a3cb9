/* fmod, mod and floordiv in binary32, in floats. Every step is exact, so there is no rounding
 * test.
 *
 * Method   n is the rounded quotient x / y, rounded again to an integer. Then r = x - n y is
 *          a binary32 number, which one fused operation finds. For |n| < 2^23, |r| < |y|.
 *          A GPU's division is slow on zeros and infinities, so there n comes from a seed.
 * Edges    A larger quotient leaves an r that is 24 bits shorter than x, which is divided in turn.
 */
#ifndef LBI_REMAINDER_F32_FLOATS_H
#define LBI_REMAINDER_F32_FLOATS_H

#include <lastbit/kernel/math/remainder/f32_edges.h>

/* 2^23, from which every float is an integer. */
#define LBI_F32_WHOLE 0x4b000000U

typedef struct {
    lbi_bits n, r;
    lbi_mask large; /* the quotient is 2^23 or more, or NaN; or see lbi_divide_ordinary */
} lbi_quotient;

/* Right where the quotient is not large and y is finite. */
LBI_INLINE lbi_quotient lbi_divide(lbi_bits x, lbi_bits y)
{
    lbi_bits t = lbi_f32_div(x, y);
    lbi_bits shift = (t & LBI_F32_SIGN) | LBI_F32_WHOLE;
    lbi_quotient out;
    out.n = lbi_f32_sub(lbi_f32_add(t, shift), shift);
    out.r = lbi_f32_fma(lbi_f32_negate(out.n), y, x);
    out.large = lbi_f32_beyond(t, LBI_F32_WHOLE);
    return out;
}

/* Right for finite x and any y but zero and NaN, unless n overflows. */
LBI_INLINE lbi_quotient lbi_divide_any(lbi_bits x, lbi_bits y)
{
    lbi_quotient out = lbi_divide(x, y);
    out.n = lbi_select(out.large, lbi_f32_div(x, y), out.n);
    out.r = lbi_select(lbi_f32_beyond(y, LBI_F32_INF), x, lbi_f32_fma(lbi_f32_negate(out.n), y, x));
    return out;
}

/* The estimates' quotient, which is right where it is not large. */
#if LBI_ON_PTX
/* t is within 6 2^-24 of x / y, and then shrinks by 8 2^-24. So n is 0 wherever |x| <= |y| / 2,
 * which keeps r exact, and below 2^19 it is within 15/16 of the quotient. The seed of a subnormal y
 * is infinite, and that of a y above 2^126 is zero. */
LBI_INLINE lbi_quotient lbi_divide_ordinary(lbi_bits x, lbi_bits y)
{
    lbi_bits t = lbi_f32_mul(x, lbi_rcp_seed(y));
    lbi_bits shift = lbi_as_bits(LBI_FLOAT_SHIFT);
    lbi_quotient out;
    out.n = lbi_f32_sub(lbi_f32_fma(t, LBI_F32_ONE - 8, shift), shift);
    out.r = lbi_f32_fma(lbi_f32_negate(out.n), y, x);
    out.large = lbi_f32_beyond(t, LBI_F32_ONE + (19U << 23)) |
                lbi_f32_beyond(y, LBI_F32_ONE + (125U << 23));
    return out;
}
#else
LBI_INLINE lbi_quotient lbi_divide_ordinary(lbi_bits x, lbi_bits y)
{
    lbi_quotient out = lbi_divide(x, y);
    out.large |= lbi_f32_beyond(y, LBI_F32_INF);
    return out;
}
#endif

/* Whether a lane at an edge has a remainder, and a finite divisor. The others need no division. */
LBI_INLINE int lbi_must_divide(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    return lbi_any(out.edge & ((lbi_has_no_remainder(x, y) | lbi_f32_beyond(y, LBI_F32_INF)) == 0));
}

/* Whether n is above the floor of x / y: r is not zero, and its sign is not y's. */
LBI_INLINE lbi_mask lbi_overshoots(lbi_bits r, lbi_bits y)
{
    return lbi_f32_less(r ^ (y & LBI_F32_SIGN), lbi_bits_of(0));
}

/* The remainder with the sign of `like`, from one of either sign. */
LBI_INLINE lbi_bits lbi_remainder_like(lbi_bits r, lbi_bits y, lbi_bits like)
{
    lbi_bits size =
        lbi_select(lbi_overshoots(r, like), lbi_f32_sub(lbi_f32_abs(y), lbi_f32_abs(r)), r);
    return (size & LBI_F32_ABS) | (like & LBI_F32_SIGN);
}

LBI_INLINE lbi_estimate lbi_remainder(lbi_bits x, lbi_bits y, lbi_bits like)
{
    lbi_quotient q = lbi_divide_ordinary(x, y);
    return lbi_with_edges(lbi_sure(lbi_remainder_like(q.r, y, like)), q.large);
}

/* Six rounds at most. A quotient that overflows is left to the accurate pass. */
LBI_INLINE lbi_estimate lbi_remainder_edges(lbi_bits x, lbi_bits y, lbi_bits like, lbi_estimate out)
{
    lbi_mask invalid = lbi_has_no_remainder(x, y);
    if (LBI_RARELY(lbi_must_divide(x, y, out))) {
        lbi_quotient q;
        q.r = x;
        LBI_LOOP
        do
            q = lbi_divide_any(q.r, y);
        while (lbi_any(q.large & ((invalid | lbi_f32_beyond(q.r, LBI_F32_INF)) == 0)));
        out = lbi_estimate_of(lbi_remainder_like(q.r, y, like), q.large);
    }
    out = lbi_override(out, lbi_f32_beyond(y, LBI_F32_INF), lbi_remainder_like(x, y, like));
    return lbi_override(out, invalid, lbi_bits_of(LBI_F32_NAN));
}

/* x - n y for the quotient n rounded toward zero. Exact.
 *
 * Edges    An infinite x or a zero y gives NaN; an infinite y gives x. A zero has x's sign.
 */
LBI_INLINE lbi_estimate lbi_fmod_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_remainder(x, y, x);
}

LBI_INLINE lbi_estimate lbi_fmod_f32_floats_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    return lbi_remainder_edges(x, y, x, out);
}

/* x - n y for the floor n of the quotient.
 *
 * Edges    As fmod, but an infinite y of the other sign gives y. A zero has y's sign.
 */
LBI_INLINE lbi_estimate lbi_mod_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_remainder(x, y, y);
}

LBI_INLINE lbi_estimate lbi_mod_f32_floats_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    return lbi_remainder_edges(x, y, y, out);
}

/* The floor of the exact x / y.
 *
 * Method   n + floor(r / y). Both terms are exact, and their sum rounds.
 * Edges    A zero y gives x / y; otherwise an infinite x gives NaN, and an infinite y 0 or -1.
 */

/* 2^50. No quotient from here up lies within 1 of a midpoint, so its floor rounds as it does. */
#define LBI_FLOOR_IS_LOST 0x58800000U

/* The floor of a quotient that is not large. A zero may have either sign. */
LBI_INLINE lbi_bits lbi_floor_of(lbi_quotient q, lbi_bits y)
{
    return lbi_select(lbi_overshoots(q.r, y), lbi_f32_sub(q.n, lbi_bits_of(LBI_F32_ONE)), q.n);
}

LBI_INLINE lbi_estimate lbi_floordiv_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    lbi_quotient q = lbi_divide_ordinary(x, y);
    return lbi_with_edges(lbi_sure(lbi_floor_of(q, y) | ((x ^ y) & LBI_F32_SIGN)), q.large);
}

LBI_INLINE lbi_estimate lbi_floordiv_f32_floats_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    lbi_bits sign = (x ^ y) & LBI_F32_SIGN;
    if (LBI_RARELY(lbi_must_divide(x, y, out))) {
        lbi_quotient first = lbi_divide_any(x, y);
        lbi_quotient second = lbi_divide_any(first.r, y);
        out = lbi_estimate_of(lbi_f32_add(first.n, lbi_floor_of(second, y)) | sign, second.large);
        out = lbi_override(out, lbi_f32_beyond(first.n, LBI_FLOOR_IS_LOST), first.n);
    }
    lbi_bits undivided = lbi_select(lbi_overshoots(x, y), lbi_bits_of(LBI_F32_ONE), lbi_bits_of(0));
    out = lbi_override(out, lbi_f32_beyond(y, LBI_F32_INF), undivided | sign);
    return lbi_override(out, lbi_has_no_remainder(x, y), lbi_floordiv_special(x, y));
}

#endif
