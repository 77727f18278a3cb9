/* The guesses of expm1 and tanh in binary64 (number/guess.h), by f64_accurate.h's formulas. */
#ifndef LBI_HYPERBOLIC_F64_INTEGERS_H
#define LBI_HYPERBOLIC_F64_INTEGERS_H

#include <lastbit/kernel/math/division/f64_integers.h>
#include <lastbit/kernel/math/exp/f64_integers.h>

LBI_INLINE lbi_guess lbi_expm1_f64_guess(lbi_u64 x)
{
    if (!(x << 1) || (x & LBI_F64_ABS) > LBI_F64_INF)
        return lbi_no_guess();
    lbi_guess a = lbi_guess_from_f64(x);
    if (a.size.exponent <= -2) { /* |x| < 1/4 */
        lbi_u64 p = lbi_word_series(lbi_shift_down(a.size.digits, -a.size.exponent), a.negative,
                                    lbi_big_inverse_factorials + 2, 1, LBI_GUESS_EXPM1_TERMS);
        return lbi_guess_scale(a, p, LBI_GUESS_EXPM1_ERR, a.negative);
    }
    /* The difference cancels two bits at most. Lining it up costs a unit. */
    lbi_guess power = lbi_exp_f64_guess(x);
    int exponent = power.size.exponent;
    if (a.negative)
        return lbi_guess_from_word(~lbi_shift_down(power.size.digits, -exponent), 0,
                                   power.error + 1, 1);
    return lbi_guess_from_word(power.size.digits - lbi_shift_down(LBI_TOP_BIT, exponent - 1),
                               exponent, power.error + 1, 0);
}

LBI_INLINE lbi_guess lbi_tanh_f64_guess(lbi_u64 x)
{
    lbi_u64 size = x & LBI_F64_ABS;
    if (size >> 52 == 0 || size >= LBI_BIG_TANH_FLAT)
        return lbi_no_guess();
    lbi_guess m = lbi_expm1_f64_guess(size + (LBI_U64(1) << 52));
    /* m + 2, with a spare bit for the carry. Shifting m and its error drops a unit each. */
    int exponent = (m.size.exponent > 2 ? m.size.exponent : 2) + 1;
    int gap = exponent - m.size.exponent;
    lbi_u64 sum = lbi_shift_down(m.size.digits, gap) + (LBI_TOP_BIT >> (exponent - 2));
    lbi_u32 error = (lbi_u32)lbi_shift_down(m.error, gap) + 2;
    return lbi_guess_div(m, lbi_guess_from_word(sum, exponent, error, (int)(x >> 63)));
}

#endif
