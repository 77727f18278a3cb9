/* The ends of binary64's range. Needs LBI_HAS_FUSED. */
#ifndef LBI_NUMBER_F64_EDGES_H
#define LBI_NUMBER_F64_EDGES_H

#include <lastbit/kernel/number/f64.h>

/* Whether the high word of |x| is at least `limit`. High words order as floats do. */
LBI_INLINE lbi_mask lbi_high_beyond(lbi_wide x, lbi_u32 limit)
{
    return lbi_f32_beyond(lbi_high_word(x), limit);
}

/* Rounds the edge lanes of y again, where the result may be subnormal or infinite. There it is not
 * negative, y.size is at least y.hi, and |k| < 1100. */
LBI_INLINE lbi_estimate64 lbi_round_ends_f64(lbi_unrounded y, lbi_estimate64 out)
{
    lbi_bits field = lbi_high_word(lbi_wide_add(y.hi, y.lo)) >> 20;
    lbi_mask subnormal = field + lbi_shift_signed(y.scale, 20) - 1 >= LBI_F32_SIGN;

    /* Beside what stands for 2^-1022, the sum's last place is a subnormal's, and its fraction is
     * that subnormal's bits. The size grows by as much, which covers lo's new rounding. */
    lbi_bits least = lbi_select(subnormal, LBI_HIGH_OF_POWER(-1022) - y.scale, lbi_bits_of(0));
    lbi_wide offset = lbi_wide_from_words(least, lbi_bits_of(0));
    lbi_dd sum = lbi_dd_ordered_sum(offset, y.hi);
    y.size = lbi_wide_add(y.size, offset);
    y.hi = sum.hi;
    y.lo = lbi_wide_add(sum.lo, y.lo);
    y.scale = lbi_select(subnormal, 0 - least, y.scale);

    lbi_estimate64 end = lbi_round_f64(y);
    lbi_mask overflows = lbi_high_word(end.value) >= LBI_HIGH_INF;
    end.value = lbi_wide_select(overflows, lbi_wide_of_bits(LBI_F64_INF), end.value);
    out = lbi_override64(out, y.edge, end.value);
    out.unsure |= y.edge & end.unsure;
    return out;
}

LBI_INLINE lbi_wide lbi_wide_nan_or(lbi_wide x, lbi_wide otherwise)
{
    return lbi_wide_select(lbi_wide_is_nan(x), lbi_wide_of_bits(LBI_F64_NAN), otherwise);
}

/* In the lanes `beyond`, the result is `level`, or NaN where x is. */
LBI_INLINE lbi_estimate64 lbi_level_off_f64(lbi_wide x, lbi_estimate64 out, lbi_mask beyond,
                                            lbi_wide level)
{
    return lbi_override64(out, beyond, lbi_wide_nan_or(x, level));
}

/* For fast mode: an odd function whose size is `size`, or 1 from the high word `limit` up. */
LBI_INLINE lbi_wide lbi_fast_level_off(lbi_wide x, lbi_wide size, lbi_u32 limit)
{
    lbi_mask beyond = lbi_high_beyond(x, limit);
    if (LBI_RARELY(lbi_any(beyond)))
        size = lbi_wide_select(beyond, lbi_wide_nan_or(x, lbi_wide_of(1)), size);
    return lbi_wide_times_sign(size, x);
}

/* Infinity for a positive x, and otherwise the double with this high word. */
LBI_INLINE lbi_wide lbi_infinity_or(lbi_wide x, lbi_u32 below)
{
    lbi_mask negative = lbi_high_word(x) >= LBI_F32_SIGN;
    return lbi_wide_from_words(lbi_select(negative, lbi_bits_of(below), lbi_bits_of(LBI_HIGH_INF)),
                               lbi_bits_of(0));
}

#endif
