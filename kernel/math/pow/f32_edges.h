/* pow's signs and special values, as C Annex F gives them. */
#ifndef LBI_POW_F32_EDGES_H
#define LBI_POW_F32_EDGES_H

#include <lastbit/kernel/number/f32.h>

/* x^y, given `size`, which is |x|^y wherever x is normal and y is finite. */
LBI_INLINE lbi_bits lbi_pow_from_size(lbi_bits x, lbi_bits y, lbi_bits size)
{
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_bits ay = y & LBI_F32_ABS;

    /* For |y| >= 1: its units bit at the top, and its fraction after it. Otherwise 0. */
    lbi_bits place = (ay >> 23) - 127;
    lbi_bits units = (y << 8 | LBI_F32_SIGN) << lbi_select(place < 24, place, lbi_bits_of(24));
    lbi_mask fractional = (units << 1 != 0) | (ay < LBI_F32_ONE);

    lbi_mask extreme = LBI_F32_NOT_POSITIVE_FINITE(ax) | (ay >= LBI_F32_INF);
    lbi_mask shrinks = ((ax - LBI_F32_ONE) ^ y) >= LBI_F32_SIGN;
    lbi_bits out =
        lbi_select(extreme, lbi_select(shrinks, lbi_bits_of(0), lbi_bits_of(LBI_F32_INF)), size);
    out = lbi_select(ax == LBI_F32_ONE, ax, out);
    out = lbi_select(units == LBI_F32_SIGN, out | (x & LBI_F32_SIGN), out);

    lbi_mask unreal = (LBI_F32_NOT_POSITIVE_FINITE(x ^ LBI_F32_SIGN) == 0) & fractional;
    lbi_mask nan = unreal | (ax > LBI_F32_INF) | (ay > LBI_F32_INF);
    out = lbi_select(nan, lbi_bits_of(LBI_F32_NAN), out);
    return lbi_select((ay == 0) | (x == LBI_F32_ONE), lbi_bits_of(LBI_F32_ONE), out);
}

/* Where an estimate of |x|^y is not the answer. */
LBI_INLINE lbi_mask lbi_pow_is_edge(lbi_bits x, lbi_bits y)
{
    return LBI_F32_NOT_POSITIVE_NORMAL(x) | lbi_f32_beyond(y, LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_pow_edges(lbi_bits x, lbi_bits y, lbi_estimate size)
{
    size.unsure &= LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS) == 0;
    return lbi_estimate_of(lbi_pow_from_size(x, y, size.value),
                           size.unsure | LBI_F32_IS_SUBNORMAL(x));
}

#endif
