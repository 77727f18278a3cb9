/* Numbers of one word that carry their own error bound. Scalar.
 *
 * Where no double can be trusted, a function of binary64 starts with such a guess. That has 11 bits
 * to spare, so it leaves about one result in a hundred to the accurate pass.
 * A unit is the last place of the digits, and every lbi_mul_high loses less than one.
 */
#ifndef LBI_NUMBER_GUESS_H
#define LBI_NUMBER_GUESS_H

#include <lastbit/kernel/number/digits.h>
#include <lastbit/kernel/number/real_f64.h>

/* The exact value's size is within `error` units of `size`, unless `error` is LBI_NO_IDEA or more.
 * Below that it cannot reach the midpoint on the other side of a power of two. */
typedef struct {
    lbi_real size;
    lbi_u32 error;
    int negative;
} lbi_guess;

#define LBI_NO_IDEA 256U

LBI_INLINE lbi_guess lbi_guess_of(lbi_real size, lbi_u32 error, int negative)
{
    lbi_guess out = {size, error, negative};
    return out;
}

LBI_INLINE lbi_guess lbi_no_guess(void)
{
    return lbi_guess_of(lbi_real_of(1, 0), LBI_NO_IDEA, 0);
}

/* For finite x other than 0. Exact. */
LBI_INLINE lbi_guess lbi_guess_from_f64(lbi_u64 x)
{
    return lbi_guess_of(lbi_real_from_f64(x), 0, (int)(x >> 63));
}

/* digits 2^(exponent - 64), for digits of 2^56 or more. */
LBI_INLINE lbi_guess lbi_guess_from_word(lbi_u64 digits, int exponent, lbi_u32 error, int negative)
{
    lbi_real size = lbi_real_of(digits, exponent);
    return lbi_guess_of(size, error << (exponent - size.exponent), negative);
}

/* a 2^(exponent - 128). The error, in a's units, is under 2^20 of those of the result. */
LBI_INLINE lbi_guess lbi_guess_from_u128(lbi_u128 a, int exponent, lbi_u64 error, int negative)
{
    if (!a.high)
        return lbi_no_guess();
    int shift = lbi_leading_zeros(a.high);
    lbi_real size = {lbi_funnel(a.high, a.low, shift), exponent - shift};
    return lbi_guess_of(size, (lbi_u32)(error >> 1 >> (63 - shift)) + 2, negative);
}

/* The first word of a constant that lbi_big_load takes, whose top bit is set. */
LBI_INLINE lbi_guess lbi_guess_from_row(LBI_IN_TABLE lbi_u64 *row, int exponent)
{
    lbi_real size = {row[0], exponent};
    return lbi_guess_of(size, 1, 0);
}

LBI_INLINE lbi_guess lbi_guess_mul(lbi_guess a, lbi_guess b)
{
    return lbi_guess_from_word(lbi_mul_high(a.size.digits, b.size.digits),
                               a.size.exponent + b.size.exponent, a.error + b.error + 2,
                               a.negative ^ b.negative);
}

/* a (1 + p), or a (1 - p), for p in Q64 and at most 1/4. */
LBI_INLINE lbi_guess lbi_guess_scale(lbi_guess a, lbi_u64 p, lbi_u32 p_error, int minus)
{
    lbi_u64 part = lbi_mul_high(a.size.digits, p);
    lbi_u64 sum = minus ? a.size.digits - part : a.size.digits + part;
    int carry = !minus && sum < part; /* the bit that it drops costs less than the halving gains */
    return lbi_guess_from_word(carry ? LBI_TOP_BIT | sum >> 1 : sum, a.size.exponent + carry,
                               a.error + a.error / 4 + p_error + 2, a.negative);
}

/* c[0] z + c[stride] z^2 + ..., or with alternating signs, in Q64. The coefficients are in Q255,
 * start at 1/2 or less, and do not grow. For an exact z under 0.62, within (1 + z) / (1 - z). */
LBI_INLINE lbi_u64 lbi_word_series(lbi_u64 z, int minus, LBI_IN_TABLE lbi_u64 (*c)[4], int stride,
                                   int terms)
{
    lbi_u64 sum = 0;
    LBI_UNROLL
    for (int i = terms - 1; i >= 0; i--) {
        int row = stride * i;
        sum = lbi_mul_high(lbi_funnel(c[row][0], c[row][1], 1) + (minus ? 0 - sum : sum), z);
    }
    return sum;
}

/* a^2 in Q64, for a under 1. It is within 2 a.error + 3 units. */
LBI_INLINE lbi_u64 lbi_guess_square(lbi_guess a)
{
    return lbi_shift_down(lbi_mul_high(a.size.digits, a.size.digits), -2 * a.size.exponent);
}

/* The rounding test. A result that may be subnormal is unsure. */
LBI_INLINE int lbi_guess_is_sure(lbi_guess a)
{
    lbi_u32 past_midpoint = ((lbi_u32)a.size.digits + 1024 + a.error) & 2047;
    return a.error < LBI_NO_IDEA && past_midpoint > 2 * a.error &&
           (a.size.exponent > -1021 || a.size.exponent < -1075);
}

LBI_INLINE lbi_u64 lbi_guess_round(lbi_guess a)
{
    return (lbi_u64)a.negative << 63 | lbi_real_round_f64(a.size);
}

#endif
