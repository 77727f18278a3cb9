/* pow's signs and special values in binary64, as C Annex F gives them, and the ties of whole
 * exponents. */
#ifndef LBI_POW_F64_EDGES_H
#define LBI_POW_F64_EDGES_H

#include <lastbit/kernel/math/log/f64_edges.h>

/* Whether x is zero, or either operand is infinite or NaN. */
LBI_INLINE lbi_mask lbi_pow_f64_is_special(lbi_wide x, lbi_wide y)
{
    return lbi_wide_is_zero(x) | (lbi_high_size(x) >= LBI_HIGH_INF) |
           (lbi_high_size(y) >= LBI_HIGH_INF);
}

/* The high word of |x|, made odd if the low word is not 0. It compares with that of 0, 1 or
 * infinity as |x| itself does. */
LBI_INLINE lbi_bits lbi_sticky_size(lbi_wide x)
{
    return lbi_high_size(x) | lbi_select(lbi_low_word(x) != 0, lbi_bits_of(1), lbi_bits_of(0));
}

/* |x^y| for special operands. */
LBI_INLINE lbi_wide lbi_pow_f64_special_size(lbi_wide x, lbi_wide y)
{
    lbi_bits ax = lbi_sticky_size(x);
    lbi_bits ay = lbi_sticky_size(y);
    lbi_bits one = lbi_bits_of(LBI_HIGH_OF_POWER(0));

    lbi_mask shrinks = ((ax - one) ^ lbi_high_word(y)) >= LBI_F32_SIGN;
    lbi_bits high = lbi_select(shrinks, lbi_bits_of(0), lbi_bits_of(LBI_HIGH_INF));
    high = lbi_select(ax == one, one, high);
    high = lbi_select((ax > LBI_HIGH_INF) | (ay > LBI_HIGH_INF), lbi_bits_of(LBI_HIGH_NAN), high);
    high = lbi_select((ay == 0) | ((ax == one) & (lbi_high_word(x) == one)), one, high);
    return lbi_wide_from_words(high, lbi_bits_of(0));
}

/* x^y, given `size`, which is |x|^y wherever the operands are not special. */
LBI_INLINE lbi_estimate64 lbi_pow_f64_from_size(lbi_wide x, lbi_wide y, lbi_estimate64 size)
{
    /* Below 2^53 the sum's last place is y's units. */
    lbi_wide ay = lbi_wide_abs(y);
    lbi_bits high = lbi_select(lbi_high_size(y) < LBI_HIGH_OF_POWER(52),
                               lbi_bits_of(LBI_HIGH_OF_POWER(52)), lbi_bits_of(0));
    lbi_wide shift = lbi_wide_from_words(high, lbi_bits_of(0));
    lbi_wide units = lbi_wide_add(ay, shift);
    lbi_mask fractional = lbi_wide_differ(lbi_wide_sub(units, shift), ay);
    lbi_mask odd = (fractional == 0) & (lbi_high_size(y) < LBI_HIGH_OF_POWER(53));
    lbi_bits sign = lbi_select(odd, lbi_low_word(units) << 31 & lbi_high_word(x), lbi_bits_of(0));
    lbi_mask unreal = fractional & (lbi_high_word(x) >= LBI_F32_SIGN);

    lbi_mask special = lbi_pow_f64_is_special(x, y);
    if (lbi_any(special)) {
        size = lbi_override64(size, special, lbi_pow_f64_special_size(x, y));
        sign = lbi_select(lbi_wide_is_nan(x), lbi_bits_of(0), sign);
        unreal &= special == 0;
    }
    size.value = lbi_wide_add_high(size.value, sign);
    return lbi_override64(size, unreal, lbi_wide_of_bits(LBI_F64_NAN));
}

/* As lbi_pow_whole_powers (f32_edges.h). Ties go up to 3^34, so here the power is found by
 * squaring, from the top bit of n - 1 down. */
LBI_INLINE lbi_estimate64 lbi_pow_f64_whole_powers(lbi_wide x, lbi_wide y, lbi_estimate64 size)
{
    lbi_wide t = lbi_wide_add(y, lbi_wide_of(LBI_SHIFT));
    lbi_bits n = lbi_low_word(t);
    lbi_mask exact = size.unsure & (n - 2 < 33) & (lbi_wide_differ(lbi_wide_from_int(n), y) == 0);
    if (!lbi_any(exact))
        return size;
    lbi_bits m = lbi_select(exact, n - 1, lbi_bits_of(0));
    lbi_u32 bit = 1;
    LBI_LOOP
    while (lbi_any(m >= 2 * bit))
        bit *= 2;
    lbi_wide base = lbi_wide_abs(x);
    lbi_wide power = lbi_wide_select(m >= bit, base, lbi_wide_of(1));
    lbi_wide lost = lbi_wide_of(0);
    LBI_LOOP
    for (bit /= 2; bit; bit /= 2) {
        lbi_dd square = lbi_dd_product(power, power);
        lbi_dd next =
            lbi_dd_product(square.hi, lbi_wide_select((m & bit) != 0, base, lbi_wide_of(1)));
        lost = lbi_wide_add(lost, lbi_wide_add(lbi_wide_abs(square.lo), lbi_wide_abs(next.lo)));
        power = next.hi;
    }
    exact &= lbi_wide_differ(lost, lbi_wide_of(0)) == 0;
    exact &= lbi_high_word(power) >= LBI_HIGH_OF_POWER(-960);
    return lbi_override64(size, exact, lbi_wide_mul(power, base));
}

#endif
