/* The accurate pass of div and rcp in binary64, for any input. Exact: long division of the
 * significands gives 56 bits or more, and a remainder. */
#ifndef LBI_DIVISION_F64_ACCURATE_H
#define LBI_DIVISION_F64_ACCURATE_H

#include <lastbit/kernel/number/real_f64.h>

/* The bits of a quotient that one step finds. */
#define LBI_F64_DIGIT 56

typedef struct {
    lbi_u64 quotient; /* its low 64 bits */
    lbi_u64 rest;
} lbi_division64;

/* Less than 2^127 / d by under 20, for d >= 2^63: a quotient within 2^-30, and a step of Newton's,
 * which approaches from below. */
LBI_INLINE lbi_u64 lbi_inverse_from_below(lbi_u64 d)
{
    lbi_u64 r = (LBI_TOP_BIT - 1) / ((d >> 32) + 1) << 32;
    return r + lbi_mul_high(r, 2 * (LBI_TOP_BIT - 1 - lbi_mul_high(r, d)));
}

/* Divides a's 53-bit significand times 2^gap by b's, for gap >= 0. A digit comes from a product
 * that is short by under 21 / 2^7 of its unit, so it is right or one too small. */
LBI_INLINE lbi_division64 lbi_long_divide_f64(lbi_real a, lbi_real b, int gap)
{
    lbi_u64 divisor = b.digits >> 11;
    lbi_u64 inverse = lbi_inverse_from_below(b.digits);
    lbi_division64 out = {0, a.digits >> 11};
    LBI_LOOP
    do {
        int step = gap < LBI_F64_DIGIT ? gap : LBI_F64_DIGIT;
        lbi_u64 digit = lbi_mul_high(out.rest << 11, inverse) >> (63 - step);
        out.rest = (out.rest << step) - digit * divisor;
        int is_short = out.rest >= divisor;
        out.rest -= is_short ? divisor : 0;
        out.quotient = (out.quotient << step) + digit + (lbi_u64)is_short;
        gap -= step;
    } while (gap);
    return out;
}

LBI_INLINE lbi_u64 lbi_div_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    lbi_u64 sign = (x ^ y) & LBI_F64_SIGN;
    if (lbi_has_no_digits(x) || lbi_has_no_digits(y)) {
        x &= LBI_F64_ABS;
        y &= LBI_F64_ABS;
        if (x > LBI_F64_INF || y > LBI_F64_INF || x == y)
            return LBI_F64_NAN;
        return sign | (x > y ? LBI_F64_INF : 0);
    }
    lbi_real a = lbi_real_from_f64(x);
    lbi_real b = lbi_real_from_f64(y);
    lbi_division64 parts = lbi_long_divide_f64(a, b, LBI_F64_DIGIT);
    int exponent = a.exponent - b.exponent + 63 - LBI_F64_DIGIT;
    return sign | lbi_real_round_f64(lbi_real_of(2 * parts.quotient + (parts.rest != 0), exponent));
}

LBI_INLINE lbi_u64 lbi_rcp_f64_rounded(lbi_u64 x)
{
    return lbi_div_f64_rounded(LBI_F64_ONE, x);
}

#endif
