/* The accurate pass of every reduction: a sum in fixed point, wide enough to lose nothing. Scalar.
 *
 * Method   Word i counts units of 2^(32 i + lowest). A term adds less than 2^32 to each of three
 *          words, with no carry, so terms and whole sums commute and a device may add them
 *          atomically. Words are signed, and hold 2^31 such additions between two calls of
 *          lbi_sum_carry. Special terms are kept apart, as the bits of term.h.
 * Error    None before the one rounding, for up to 2^64 terms.
 */
#ifndef LBI_REDUCE_ACCUMULATOR_H
#define LBI_REDUCE_ACCUMULATOR_H

#include <lastbit/kernel/number/u128.h>
#include <lastbit/kernel/reduce/term.h>

/* A span is a number of words and the exponent of the first. The narrow one holds sums of products
 * of floats, from 2^-298 to 2^(256 + 64), and the wide one those of doubles. */
#define LBI_NARROW_WORDS 21
#define LBI_NARROW_LOWEST (-320)
#define LBI_WIDE_WORDS 135
#define LBI_WIDE_LOWEST (-2176)

/* What a term adds to the words from `place` on. */
typedef struct {
    lbi_i64 parts[3];
    int place;
} lbi_spread;

LBI_INLINE lbi_spread lbi_spread_of(lbi_u64 digits, int exponent, int negative, int lowest)
{
    int shift = (exponent - lowest) & 31;
    lbi_i64 sign = negative ? -1 : 1;
    lbi_u64 rest = digits >> (32 - shift);
    lbi_spread out = {
        {sign * (lbi_u32)(digits << shift), sign * (lbi_u32)rest, sign * lbi_top(rest)},
        (exponent - lowest) >> 5};
    return out;
}

LBI_INLINE void lbi_sum_add_digits(lbi_i64 *words, int lowest, lbi_u64 digits, int exponent,
                                   int negative)
{
    lbi_spread term = lbi_spread_of(digits, exponent, negative, lowest);
    for (int i = 0; i < 3; i++)
        words[term.place + i] += term.parts[i];
}

/* These two return what is special in the term, for the caller to gather with |. */
LBI_INLINE int lbi_sum_add(lbi_i64 *words, int lowest, lbi_u64 x, int type)
{
    lbi_term a = lbi_term_of(x, type);
    if (!a.special)
        lbi_sum_add_digits(words, lowest, a.digits, a.exponent, a.negative);
    return a.special;
}

/* A product of doubles counts as two additions. */
LBI_INLINE int lbi_sum_add_product(lbi_i64 *words, int lowest, lbi_u64 x, lbi_u64 y, int type)
{
    lbi_term a = lbi_term_of(x, type);
    lbi_term b = lbi_term_of(y, type);
    if (LBI_RARELY(a.special | b.special))
        return lbi_special_product(a, b);
    int exponent = a.exponent + b.exponent;
    int negative = a.negative ^ b.negative;
    lbi_sum_add_digits(words, lowest, a.digits * b.digits, exponent, negative);
    if (type == LB_F64)
        lbi_sum_add_digits(words, lowest, lbi_mul_high(a.digits, b.digits), exponent + 64,
                           negative);
    return 0;
}

/* Multiplies the sum by `sign`, which is 1 or -1, and leaves every word but the last in [0, 2^32).
 * The last then has the sum's sign. */
LBI_INLINE void lbi_sum_carry(lbi_i64 *words, int count, lbi_i64 sign)
{
    lbi_i64 carry = 0;
    LBI_LOOP
    for (int i = 0; i < count - 1; i++) {
        carry += sign * words[i];
        words[i] = (lbi_u32)carry;
        carry >>= 32;
    }
    words[count - 1] = sign * words[count - 1] + carry;
}

/* top / divisor, rounded to odd, where `top` has its highest bit set and `inexact` stands for a
 * little more. */
LBI_INLINE lbi_real lbi_odd_quotient(lbi_u128 top, int exponent, int inexact, lbi_u64 divisor)
{
    int shift = lbi_leading_zeros(divisor);
    lbi_u64 scaled = divisor << shift;
    lbi_u64 quotient = 0;
    int overflows = 0;
    LBI_LOOP
    for (int i = 0; i < 64; i++) {
        int fits = overflows | (top.high >= scaled);
        top.high -= fits ? scaled : 0;
        quotient = 2 * quotient + (lbi_u64)fits;
        overflows = (int)(top.high >> 63);
        top.high = top.high << 1 | top.low >> 63;
        top.low <<= 1;
    }
    inexact |= overflows | ((top.high | top.low) != 0);
    return lbi_real_of(quotient | (lbi_u64)inexact, exponent + shift - 63);
}

/* The size of a carried sum that is not negative, over `divisor`, rounded to odd. Word `last` is
 * its highest that is not zero. */
LBI_INLINE lbi_real lbi_sum_size(const lbi_i64 *words, int last, int lowest, lbi_u64 divisor)
{
    lbi_u64 leading[5];
    LBI_UNROLL
    for (int i = 0; i < 5; i++)
        leading[i] = last >= i ? (lbi_u64)words[last - i] : 0;
    int shift = lbi_leading_zeros(leading[0]) - 32;
    lbi_u64 high = leading[0] << 32 | leading[1];
    lbi_u64 low = leading[2] << 32 | leading[3];
    lbi_u128 top = lbi_u128_of(high << shift | low >> 32 >> (32 - shift),
                               low << shift | leading[4] >> (32 - shift));
    int inexact = (lbi_u32)(leading[4] << shift) != 0;
    LBI_LOOP
    for (int i = 0; i < last - 4; i++)
        inexact |= words[i] != 0;
    int exponent = lowest + 32 * (last + 1) - shift;
    if (divisor != 1)
        return lbi_odd_quotient(top, exponent, inexact, divisor);
    return lbi_real_of(top.high | (lbi_u64)(inexact | (top.low != 0)), exponent);
}

/* The bits of the sum over `divisor`, rounded once to the type. A divisor of 0 gives NaN. The words
 * are left carried, with the same value. */
LBI_INLINE lbi_u64 lbi_sum_round(lbi_i64 *words, int count, int lowest, int special,
                                 lbi_u64 divisor, int type)
{
    lbi_sum_carry(words, count, 1);
    if (special || !divisor)
        return lbi_special_bits(divisor ? special : LBI_NOT_A_NUMBER, type);
    int negative = words[count - 1] < 0;
    if (negative)
        lbi_sum_carry(words, count, -1);
    int last = count - 1;
    LBI_LOOP
    while (last >= 0 && !words[last])
        last--;
    if (last < 0)
        return 0;
    lbi_real size = lbi_sum_size(words, last, lowest, divisor);
    if (negative)
        lbi_sum_carry(words, count, -1);
    return lbi_real_round_type(size, negative, type);
}

#endif
