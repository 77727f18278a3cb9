/* The guesses of log, log2, log10 and log1p in binary64 (number/guess.h).
 *
 * Method   That of f64_accurate.h, summed in Q116. Only z - log(1 + z) is cut to one word, which
 *          leaves pow the bits that it needs.
 */
#ifndef LBI_LOG_F64_INTEGERS_H
#define LBI_LOG_F64_INTEGERS_H

#include <lastbit/kernel/generated/constants/log_f64_integers.h>
#include <lastbit/kernel/math/log/f64_accurate.h>
#include <lastbit/kernel/number/guess.h>
#include <lastbit/kernel/number/real_sum.h>

/* In Q116, and within `error` units, which are under 2^48. */
typedef struct {
    lbi_u128 size;
    lbi_u64 error;
    int negative;
} lbi_long_log;

LBI_INLINE lbi_u64 lbi_log_series(lbi_u64 z, int positive)
{
    return lbi_word_series(z, positive, lbi_big_inverses + 1, 1, LBI_GUESS_LOG_TERMS);
}

/* log(a), without the last of a's 64 bits if the second is set. */
LBI_INLINE lbi_long_log lbi_long_log_of(lbi_real a)
{
    int doubled = !(a.digits >> 62 & 1);
    int e = a.exponent - doubled;
    lbi_u64 m = doubled ? a.digits : a.digits >> 1; /* Q63 */
    int j = lbi_big_log_row((lbi_u32)(m >> 43));
    lbi_u64 z = m * (lbi_u64)j; /* Q69, where the 1 of m j/64 - 1 falls off the top */
    int below = (int)(z >> 63);
    z = below ? 0 - z : z;
    lbi_u128 excess = lbi_u128_times(lbi_u128_of(0, z), lbi_log_series(z >> 5, !below));
    LBI_IN_TABLE lbi_u64 *row = lbi_big_logs[j - LBI_BIG_FIRST_LOG];
    lbi_u64 times = (lbi_u64)(e < 0 ? -e : e);

    lbi_u128 sum = lbi_u128_negate(lbi_u128_shift_down(excess, 17));
    sum = lbi_u128_add_or_sub(sum, lbi_u128_shift_up(lbi_u128_of(0, z), 47), below);
    sum = lbi_u128_add_or_sub(sum, lbi_u128_shift_down(lbi_u128_of(row[0], row[1]), 12), j > 64);
    sum = lbi_u128_add_or_sub(sum, lbi_u128_times(lbi_u128_of(LBI_Q116_LN_2), times), e < 0);
    int negative = (int)(sum.high >> 63);
    lbi_long_log out = {negative ? lbi_u128_negate(sum) : sum,
                        ((z >> 17) + 1) * LBI_GUESS_LOG_ERR + 2 + times, negative};
    return out;
}

LBI_INLINE lbi_guess lbi_guess_log(lbi_real a)
{
    lbi_long_log all = lbi_long_log_of(a);
    return lbi_guess_from_u128(all.size, 12, all.error, all.negative);
}

LBI_INLINE lbi_guess lbi_log_f64_guess(lbi_u64 x)
{
    return lbi_log_f64_is_special(x) ? lbi_no_guess() : lbi_guess_log(lbi_real_from_f64(x));
}

LBI_INLINE lbi_guess lbi_log2_f64_guess(lbi_u64 x)
{
    return lbi_guess_mul(lbi_log_f64_guess(x), lbi_guess_from_row(LBI_BIG_LOG2_E));
}

LBI_INLINE lbi_guess lbi_log10_f64_guess(lbi_u64 x)
{
    return lbi_guess_mul(lbi_log_f64_guess(x), lbi_guess_from_row(LBI_BIG_LOG10_E));
}

LBI_INLINE lbi_guess lbi_log1p_f64_guess(lbi_u64 x)
{
    if (lbi_has_no_digits(x) || x >= (LBI_F64_SIGN | LBI_F64_ONE))
        return lbi_no_guess();
    lbi_guess a = lbi_guess_from_f64(x);
    if (a.size.exponent <= -7) {
        lbi_u64 p = lbi_log_series(lbi_shift_down(a.size.digits, -a.size.exponent), !a.negative);
        return lbi_guess_scale(a, p, LBI_GUESS_LOG_ERR, !a.negative);
    }
    /* 1 + x has 63 bits at most, until the result is over 32 and its unit 2^-58. */
    lbi_real one = lbi_real_power_of_two(0);
    lbi_guess out =
        lbi_guess_log(a.negative ? lbi_real_sub(one, a.size) : lbi_real_add(one, a.size));
    out.error++;
    return out;
}

#endif
