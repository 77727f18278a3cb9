/* The guesses of sin, cos and tan in binary64 (number/guess.h), by f64_accurate.h's method. */
#ifndef LBI_TRIG_F64_INTEGERS_H
#define LBI_TRIG_F64_INTEGERS_H

#include <lastbit/kernel/generated/constants/trig_f64_integers.h>
#include <lastbit/kernel/math/division/f64_integers.h>
#include <lastbit/kernel/math/trig/f64_accurate.h>

/* x = t + quadrant pi/2, with |t| <= pi/4. */
typedef struct {
    lbi_guess t;
    lbi_u32 quadrant;
} lbi_guessed_angle;

LBI_INLINE lbi_guessed_angle lbi_guess_angle(lbi_u64 x)
{
    lbi_guessed_angle out = {lbi_no_guess(), 0};
    if (lbi_has_no_digits(x))
        return out;
    out.t = lbi_guess_from_f64(x);
    if ((x & LBI_F64_ABS) < LBI_BIG_UNREDUCED)
        return out;

    lbi_u64 turns[4];
    lbi_u64 carry = 0;
    LBI_UNROLL
    for (int i = 3; i >= 0; i--) {
        lbi_u128 word = lbi_turns_word(out.t.size, i, carry);
        turns[i] = word.low;
        carry = word.high;
    }
    /* The fraction is within 2 units of Q128. The constant costs one more, and the product 5. */
    int flip = (int)(turns[1] >> 63);
    lbi_u128 r = lbi_u128_of(turns[1], turns[2]);
    r = lbi_u128_mul(flip ? lbi_u128_negate(r) : r, lbi_u128_of(LBI_Q128_QUARTER_PI));
    out.quadrant = (lbi_u32)turns[0] + (lbi_u32)flip;
    out.quadrant = out.t.negative ? 0 - out.quadrant : out.quadrant;
    out.t = lbi_guess_from_u128(r, 1, 8, out.t.negative ^ flip);
    return out;
}

/* sin(t + quadrant pi/2). Neither series has a slope over 1/2 in t^2. */
LBI_INLINE lbi_guess lbi_guess_sine(lbi_guess t, lbi_u32 quadrant)
{
    int cosine = (int)(quadrant & 1);
    lbi_u64 p = lbi_word_series(lbi_guess_square(t), 1, lbi_big_inverse_factorials + (3 - cosine),
                                2, LBI_GUESS_TRIG_TERMS);
    lbi_u32 error = LBI_GUESS_TRIG_ERR + t.error + 2;
    lbi_guess out =
        cosine ? lbi_guess_from_word(~p, 0, error + 1, 0) : lbi_guess_scale(t, p, error, 1);
    out.negative ^= (int)(quadrant >> 1 & 1);
    return out;
}

LBI_INLINE lbi_guess lbi_sin_f64_guess(lbi_u64 x)
{
    lbi_guessed_angle a = lbi_guess_angle(x);
    return lbi_guess_sine(a.t, a.quadrant);
}

LBI_INLINE lbi_guess lbi_cos_f64_guess(lbi_u64 x)
{
    lbi_guessed_angle a = lbi_guess_angle(x);
    return lbi_guess_sine(a.t, a.quadrant + 1);
}

LBI_INLINE lbi_guess lbi_tan_f64_guess(lbi_u64 x)
{
    lbi_guessed_angle a = lbi_guess_angle(x);
    return lbi_guess_div(lbi_guess_sine(a.t, a.quadrant), lbi_guess_sine(a.t, a.quadrant + 1));
}

#endif
