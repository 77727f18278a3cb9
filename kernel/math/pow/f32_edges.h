/* pow's signs and special values, as C Annex F gives them, and the ties of whole exponents. */
#ifndef LBI_POW_F32_EDGES_H
#define LBI_POW_F32_EDGES_H

#include <lastbit/kernel/number/positive_edges.h>

/* Whether x is zero, or either operand is infinite or NaN. */
LBI_INLINE lbi_mask lbi_pow_is_special(lbi_bits x, lbi_bits y)
{
    return LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS) | lbi_f32_beyond(y, LBI_F32_INF);
}

/* x^y, given `size`, which is |x|^y wherever the operands are not special. */
LBI_INLINE lbi_bits lbi_pow_from_size(lbi_bits x, lbi_bits y, lbi_bits size)
{
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_bits ay = y & LBI_F32_ABS;

    /* For |y| >= 1: its units bit at the top, and its fraction after it. Otherwise 0. */
    lbi_bits place = (ay >> 23) - 127;
    lbi_bits units = (y << 8 | LBI_F32_SIGN) << lbi_select(place < 24, place, lbi_bits_of(24));
    lbi_mask fractional = (units << 1 != 0) | (ay < LBI_F32_ONE);

    lbi_mask extreme = lbi_pow_is_special(x, y);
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

LBI_INLINE lbi_estimate lbi_pow_signs_and_specials(lbi_bits x, lbi_bits y, lbi_estimate size)
{
    return lbi_estimate_of(lbi_pow_from_size(x, y, size.value),
                           size.unsure & (lbi_pow_is_special(x, y) == 0));
}

/* Gives |x|^n to the unsure lanes where y is a whole n and |x|^(n - 1) is a float: one product then
 * rounds correctly. That takes in every tie of a whole y, as 3^16 has 26 bits, but for the tiniest:
 * what a product loses may underflow. */
LBI_INLINE lbi_estimate lbi_pow_whole_powers(lbi_bits x, lbi_bits y, lbi_estimate size)
{
#if LBI_HAS_PAIRS || LBI_HAS_SINGLE
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT);
    lbi_floats t = lbi_float_add(lbi_as_floats(y), shift);
    lbi_bits n = lbi_as_bits(t) - lbi_as_bits(shift);
    lbi_mask exact = size.unsure & (n - 2 < 14) & (lbi_as_bits(lbi_float_sub(t, shift)) == y);
    if (!lbi_any(exact))
        return size;
    lbi_floats base = lbi_as_floats(x & LBI_F32_ABS);
    lbi_floats power = base;
    LBI_LOOP
    for (lbi_u32 i = 2; lbi_any(exact & (n > i)); i++) {
        lbi_floats next = lbi_float_mul(power, base);
        lbi_mask loses = lbi_as_bits(lbi_float_fma(power, base, lbi_float_negate(next))) != 0;
        exact &= ((loses | (lbi_as_bits(next) < (127U - 100) << 23)) & (n > i)) == 0;
        power = lbi_as_floats(lbi_select(n > i, lbi_as_bits(next), lbi_as_bits(power)));
    }
    return lbi_override(size, exact, lbi_as_bits(lbi_float_mul(power, base)));
#else
    (void)x;
    (void)y;
    return size;
#endif
}

#endif
