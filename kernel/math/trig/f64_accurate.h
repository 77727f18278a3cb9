/* The accurate passes of sin, cos and tan in binary64, for any input.
 *
 * Method   Payne and Hanek's reduction: x = (quadrant + r) pi/2 with |r| <= 1/2, from the bits of
 *          2/pi that matter at x's exponent, and two words more than the run's length. Then
 *          Taylor's series.
 * Error    |r| is never under 2^-62 (tests/kernel/test_accurate_f64.c finds the least at each
 *          exponent), so the reduction keeps all of the run's bits. The result's relative error is
 *          under 2^-247 in the long run (f64_accurate.sollya), and 2^-119 in the short.
 * Ties     None: the results are transcendental.
 */
#ifndef LBI_TRIG_F64_ACCURATE_H
#define LBI_TRIG_F64_ACCURATE_H

#include <lastbit/kernel/generated/constants/trig_f64_accurate.h>
#include <lastbit/kernel/number/big_series.h>

/* Word i of |x| 2/pi, with the carry to the word before it. |x| = m 2^e, and the window's first
 * word ends at the bit of 2/pi worth 2^-e, and so gives the whole part of the product. */
LBI_INLINE lbi_u128 lbi_turns_word(lbi_real x, int i, lbi_u64 carry)
{
    lbi_u64 m = x.digits >> 11;
    int at = x.exponent - 53 + 64;
    LBI_IN_TABLE lbi_u64 *words = lbi_big_two_over_pi + (at >> 6) + i;
    lbi_u64 window = lbi_funnel(words[0], words[1], at & 63);
    lbi_u64 low = window * m + carry;
    return lbi_u128_of(lbi_mul_high(window, m) + (low < carry), low);
}

/* Gives the quadrant of x, modulo 4, and t = r pi/2. For finite x other than 0. */
LBI_INLINE lbi_u32 lbi_big_angle(lbi_big *t, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(t, x, limbs);
    if ((x & LBI_F64_ABS) < LBI_BIG_UNREDUCED)
        return 0;

    lbi_real size = {t->digits[0], t->exponent};
    lbi_limb turns[LBI_LONG + 3];
    lbi_u64 carry = 0;
    LBI_LOOP
    for (int i = limbs + 2; i >= 0; i--) {
        lbi_u128 word = lbi_turns_word(size, i, carry);
        turns[i] = word.low;
        carry = word.high;
    }

    /* From a half up, r is the fraction less 1. */
    lbi_u64 flip = 0 - (turns[1] >> 63);
    lbi_u32 quadrant = (lbi_u32)(turns[0] - flip);
    quadrant = t->negative ? 0 - quadrant : quadrant;
    t->negative = t->negative ^ (int)(flip & 1);
    int shift = lbi_leading_zeros(turns[1] ^ flip);
    t->exponent = -shift;
    LBI_LOOP
    for (int i = 0; i < limbs; i++)
        t->digits[i] = lbi_funnel(turns[i + 1], turns[i + 2], shift) ^ flip;
    lbi_big_mul_row(t, LBI_BIG_HALF_PI, limbs);
    return quadrant;
}

/* t = sin(t + quadrant pi/2), for |t| <= pi/4. */
LBI_INLINE void lbi_big_sine(lbi_big *t, lbi_u32 quadrant, int limbs)
{
    lbi_big *series = t + 1;
    lbi_u32 cosine = quadrant & 1;
    lbi_big_mul(series, t, t, limbs);
    series->negative = 1;
    if (cosine)
        lbi_big_set_int(t, 1, 0, limbs);
    t->negative = t->negative ^ (int)(quadrant >> 1 & 1);
    lbi_big_series(series, lbi_big_inverse_factorials + (1 - cosine), 2,
                   LBI_BIG_TERMS(LBI_BIG_TRIG, limbs), limbs);
    lbi_big_mul(t, t, series, limbs);
}

/* These take any finite x but 0. */
LBI_INLINE void lbi_sin_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_sine(out, lbi_big_angle(out, x, limbs), limbs);
}

LBI_INLINE void lbi_cos_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_sine(out, lbi_big_angle(out, x, limbs) + 1, limbs);
}

LBI_INLINE void lbi_tan_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big *t = out + 4; /* beyond what a sine writes over */
    LBI_STORED lbi_u32 quadrant = lbi_big_angle(t, x, limbs);
    lbi_big_copy(out, t, limbs);
    LBI_LOOP
    for (LBI_STORED lbi_u32 cosine = 1;; cosine = 0) {
        lbi_big_sine(out, quadrant + cosine, limbs);
        if (!cosine)
            break;
        lbi_big_copy(t + 1, out, limbs);
        lbi_big_copy(out, t, limbs);
    }
    lbi_big_copy(out + 1, t + 1, limbs);
    lbi_big_div(out, limbs);
}

LBI_BIG_SETTLED(lbi_sin, LBI_BIG_SINE_ERR)
LBI_BIG_SETTLED(lbi_cos, LBI_BIG_SINE_ERR)
LBI_BIG_SETTLED(lbi_tan, LBI_BIG_TAN_ERR)

LBI_INLINE lbi_u64 lbi_sin_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) >= LBI_F64_INF)
        return LBI_F64_NAN;
    return x << 1 ? lbi_sin_f64_settled(x) : x;
}

LBI_INLINE lbi_u64 lbi_cos_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) >= LBI_F64_INF)
        return LBI_F64_NAN;
    return x << 1 ? lbi_cos_f64_settled(x) : LBI_F64_ONE;
}

LBI_INLINE lbi_u64 lbi_tan_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) >= LBI_F64_INF)
        return LBI_F64_NAN;
    return x << 1 ? lbi_tan_f64_settled(x) : x;
}

#endif
