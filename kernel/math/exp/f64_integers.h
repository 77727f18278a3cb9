/* The guesses of exp, exp2 and exp10 in binary64 (number/guess.h).
 *
 * Method   The result is 2^t with t = k + j/64 + r, from a table and Taylor's series in r log(2).
 *          Every step rounds down, so the digits never reach 2.
 */
#ifndef LBI_EXP_F64_INTEGERS_H
#define LBI_EXP_F64_INTEGERS_H

#include <lastbit/kernel/generated/constants/exp_f64_integers.h>
#include <lastbit/kernel/generated/constants/number_big.h>
#include <lastbit/kernel/number/guess.h>

/* 2^t or 2^-t, for t in Q64 and within `error` units, each of which costs the result log(2) of its
 * own. From t = 2048 on it is just some number beyond binary64's range. */
LBI_INLINE lbi_guess lbi_guess_exp2(lbi_u128 t, lbi_u32 error, int minus)
{
    t.high = t.high < 2048 ? t.high : 2048;
    t = minus ? lbi_u128_negate(t) : t;
    lbi_u64 z = lbi_mul_high(t.low << 6 >> 6, LBI_WORD_LN_2);
    lbi_u64 p = lbi_word_series(z, 0, lbi_big_inverse_factorials + 2, 1, LBI_GUESS_EXP_TERMS);
    lbi_u64 row = lbi_exp2_words[t.low >> 58];
    lbi_real size = {row + lbi_mul_high(row, z + lbi_mul_high(z, p)), (int)(lbi_i64)t.high + 1};
    return lbi_guess_of(size, LBI_GUESS_EXP_ERR + error, 0);
}

/* 2^(x factor), for a factor of 1 or more in Q126, and any x. A zero or a subnormal passes
 * for 2^-1023, and no exponent counts for more than 13. */
LBI_INLINE lbi_guess lbi_guess_power(lbi_u64 x, lbi_u128 factor)
{
    int exponent = (int)(x << 1 >> 53) - 1022;
    lbi_u128 t = lbi_u128_mul(factor, lbi_u128_of(x << 11 | LBI_TOP_BIT, 0));
    t = lbi_u128_shift_down(t, 62 - (exponent < 13 ? exponent : 13));
    return lbi_guess_exp2(t, (x & LBI_F64_ABS) > LBI_F64_INF ? LBI_NO_IDEA : 1, (int)(x >> 63));
}

LBI_INLINE lbi_guess lbi_exp_f64_guess(lbi_u64 x)
{
    return lbi_guess_power(x, lbi_u128_of(LBI_Q126_LOG2_E));
}

LBI_INLINE lbi_guess lbi_exp2_f64_guess(lbi_u64 x)
{
    return lbi_guess_power(x, lbi_u128_of(LBI_Q126_ONE));
}

LBI_INLINE lbi_guess lbi_exp10_f64_guess(lbi_u64 x)
{
    return lbi_guess_power(x, lbi_u128_of(LBI_Q126_LOG2_10));
}

#endif
