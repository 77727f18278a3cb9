/* Fractions in [0, 1) of two or four words, highest first: the digits of big.h. Scalar.
 *
 * `limbs` is the length. The short length has straight code, and the long
 * one loops that hold few registers. A result may be written over an operand. A unit is the last
 * place.
 */
#ifndef LBI_NUMBER_DIGITS_H
#define LBI_NUMBER_DIGITS_H

#include <lastbit/kernel/number/u128.h>

#define LBI_SHORT 2
#define LBI_LONG 4

typedef LBI_STORED lbi_u64 lbi_limb;

/* The top word of (high, low) * 2^count, for count in [0, 63]. */
LBI_INLINE lbi_u64 lbi_funnel(lbi_u64 high, lbi_u64 low, int count)
{
    return high << count | low >> 1 >> (63 - count);
}

/* a + b, or a - b. Wraps around. */
LBI_INLINE lbi_u128 lbi_u128_add_or_sub(lbi_u128 a, lbi_u128 b, int minus)
{
    return minus ? lbi_u128_of(a.high - b.high - (a.low < b.low), a.low - b.low)
                 : lbi_u128_add(a, b);
}

/* a b in Q128: too small by less than 5 units, or than 2 if either has a single word. */
LBI_INLINE lbi_u128 lbi_u128_mul(lbi_u128 a, lbi_u128 b)
{
#if LBI_HAS_MUL_HIGH
    lbi_u128 top = lbi_u128_of(lbi_mul_high(a.high, b.high), a.high * b.high);
    top = lbi_u128_add(top, lbi_u128_of(0, lbi_mul_high(a.high, b.low)));
    return lbi_u128_add(top, lbi_u128_of(0, lbi_mul_high(a.low, b.high)));
#else
    /* By rows of half words, from one column below the result. */
    lbi_u32 rising[4] = {(lbi_u32)a.low, lbi_top(a.low), (lbi_u32)a.high, lbi_top(a.high)};
    lbi_u32 falling[4] = {lbi_top(b.high), (lbi_u32)b.high, lbi_top(b.low), (lbi_u32)b.low};
    lbi_u32 sum[5] = {0};
    LBI_UNROLL
    for (int row = 0; row < 4; row++) {
        lbi_u64 part = 0;
        LBI_UNROLL
        for (int i = 0; i <= row; i++) {
            part = lbi_mad_wide32(rising[row], falling[row - i], (part >> 32) + sum[i]);
            sum[i] = (lbi_u32)part;
        }
        sum[row + 1] = lbi_top(part);
    }
    return lbi_u128_of((lbi_u64)sum[4] << 32 | sum[3], (lbi_u64)sum[2] << 32 | sum[1]);
#endif
}

LBI_INLINE lbi_u128 lbi_short_get(const lbi_limb *a)
{
    return lbi_u128_of(a[0], a[1]);
}

LBI_INLINE void lbi_short_set(lbi_limb *out, lbi_u128 a)
{
    out[0] = a.high;
    out[1] = a.low;
}

LBI_INLINE lbi_u32 lbi_half_word(const lbi_limb *a, int i)
{
    return (lbi_u32)(a[i >> 1] >> (~i & 1) * 32);
}

/* By columns of half words, from two below the result. */
LBI_ASIDE void lbi_long_mul(lbi_limb *out, const lbi_limb *a, const lbi_limb *b)
{
    lbi_u64 sum = 0;
    lbi_u32 below = 0;
    LBI_LOOP
    for (int column = 8; column >= 0; column--) {
        lbi_u32 carries = 0;
        LBI_LOOP
        for (int i = column >> 3; i <= column && i < 8; i++) {
            lbi_u64 before = sum;
            sum = lbi_mad_wide32(lbi_half_word(a, i), lbi_half_word(b, column - i), sum);
            carries += sum < before;
        }
        if (column & 1 && column < 7)
            out[(column + 1) >> 1] = sum << 32 | below;
        below = (lbi_u32)sum;
        sum = (lbi_u64)carries << 32 | sum >> 32;
    }
    out[0] = sum << 32 | below;
}

LBI_ASIDE void lbi_long_add(lbi_limb *out, const lbi_limb *a, const lbi_limb *b, int minus)
{
    lbi_u32 carry = (lbi_u32)minus;
    LBI_LOOP
    for (int i = LBI_LONG - 1; i >= 0; i--) {
        lbi_u64 term = (b[i] ^ (0 - (lbi_u64)minus)) + carry;
        lbi_u64 sum = a[i] + term;
        carry = term < carry || sum < term;
        out[i] = sum;
    }
}

LBI_ASIDE void lbi_long_shift_down(lbi_limb *a, int count)
{
    LBI_LOOP
    for (int i = LBI_LONG - 1; i >= 0; i--) {
        int from = i - (count >> 6);
        lbi_u64 high = from > 0 ? a[from - 1] : 0;
        lbi_u64 low = from >= 0 ? a[from] : 0;
        a[i] = low >> (count & 63) | high << 1 << (63 - (count & 63));
    }
}

LBI_ASIDE int lbi_long_normalise(lbi_limb *a)
{
    int total = 0;
    int shift = 63;
    LBI_LOOP
    while (shift == 63 && total < 64 * LBI_LONG) {
        shift = lbi_leading_zeros(a[0] | 1);
        LBI_LOOP
        for (int i = 0; i < LBI_LONG; i++)
            a[i] = lbi_funnel(a[i], i < LBI_LONG - 1 ? a[i + 1] : 0, shift);
        total += shift;
    }
    return total;
}

/* The word and then zeros. */
LBI_INLINE void lbi_digits_set(lbi_limb *out, lbi_u64 word, int limbs)
{
    LBI_UNROLL
    for (int i = 0; i < limbs; i++)
        out[i] = i ? 0 : word;
}

/* a b, within lbi_u128_mul's bounds at either length. */
LBI_INLINE void lbi_digits_mul(lbi_limb *out, const lbi_limb *a, const lbi_limb *b, int limbs)
{
    if (limbs == LBI_SHORT)
        lbi_short_set(out, lbi_u128_mul(lbi_short_get(a), lbi_short_get(b)));
    else
        lbi_long_mul(out, a, b);
}

/* a times a fraction of one word: too small by less than 2 units. */
LBI_INLINE void lbi_digits_scale(lbi_limb *out, const lbi_limb *a, lbi_u64 word, int limbs)
{
    if (limbs == LBI_SHORT) {
        lbi_short_set(out, lbi_u128_mul(lbi_short_get(a), lbi_u128_of(word, 0)));
        return;
    }
    lbi_limb factor[LBI_LONG];
    lbi_digits_set(factor, word, limbs);
    lbi_long_mul(out, a, factor);
}

/* a + b, or a - b if `minus` is 1. Wraps around. */
LBI_INLINE void lbi_digits_add(lbi_limb *out, const lbi_limb *a, const lbi_limb *b, int minus,
                               int limbs)
{
    if (limbs == LBI_SHORT)
        lbi_short_set(out, lbi_u128_add_or_sub(lbi_short_get(a), lbi_short_get(b), minus));
    else
        lbi_long_add(out, a, b, minus);
}

/* a 2^-count, truncated, for any count >= 0. */
LBI_INLINE void lbi_digits_shift_down(lbi_limb *a, int count, int limbs)
{
    if (limbs == LBI_SHORT)
        lbi_short_set(a, lbi_u128_shift_down(lbi_short_get(a), count));
    else
        lbi_long_shift_down(a, count);
}

/* Shifts up until the top bit is set, and gives the count. Zero gives some count. */
LBI_INLINE int lbi_digits_normalise(lbi_limb *a, int limbs)
{
    if (limbs == LBI_LONG)
        return lbi_long_normalise(a);
    lbi_u128 value = lbi_short_get(a);
    int words = !value.high;
    if (LBI_RARELY(words))
        value = lbi_u128_of(value.low, 0);
    int shift = lbi_leading_zeros(value.high | 1);
    lbi_short_set(a, lbi_u128_of(lbi_funnel(value.high, value.low, shift), value.low << shift));
    return 64 * words + shift;
}

#endif
