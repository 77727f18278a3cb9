/* The quotient of two guesses (number/guess.h). */
#ifndef LBI_DIVISION_F64_INTEGERS_H
#define LBI_DIVISION_F64_INTEGERS_H

#include <lastbit/kernel/math/division/f64_accurate.h>
#include <lastbit/kernel/number/guess.h>

/* q is short of 2^63 a / b by under 21, so the remainder is under 2^69, and its own quotient leaves
 * q short by under 2. An error of a moves q no further, and one of b by q / b times as much. */
LBI_INLINE lbi_guess lbi_guess_div(lbi_guess a, lbi_guess b)
{
    lbi_u64 inverse = lbi_inverse_from_below(b.size.digits);
    lbi_u64 q = lbi_mul_high(a.size.digits, inverse);
    lbi_u128 rest = lbi_u128_add_or_sub(lbi_u128_of(a.size.digits >> 1, a.size.digits << 63),
                                        lbi_u128_times(lbi_u128_of(0, q), b.size.digits), 1);
    q += lbi_mul_high(lbi_funnel(rest.high, rest.low, 59), inverse) >> 58;
    return lbi_guess_from_word(q, a.size.exponent - b.size.exponent + 1,
                               a.error + (b.error << (q >> 63)) + 3, a.negative ^ b.negative);
}

#endif
