/* The guess of pow in binary64 (number/guess.h): 2^t with t = y log|x| log2(e). */
#ifndef LBI_POW_F64_INTEGERS_H
#define LBI_POW_F64_INTEGERS_H

#include <lastbit/kernel/math/exp/f64_integers.h>
#include <lastbit/kernel/math/log/f64_integers.h>
#include <lastbit/kernel/math/pow/f64_accurate.h>

LBI_INLINE lbi_guess lbi_pow_f64_guess(lbi_u64 x, lbi_u64 y)
{
    if (lbi_has_no_digits(x) || lbi_has_no_digits(y))
        return lbi_no_guess();
    lbi_real power = lbi_real_from_f64(y);
    int last_place = x >> 63 ? lbi_dyadic_of(y).scale : 1; /* 0 if the result is negative */
    if (last_place < 0 || power.exponent > 50)
        return lbi_no_guess();

    /* In Q114. The constant, under 1/2 as a fraction, costs a unit, and the products 5 and 2. */
    lbi_long_log base = lbi_long_log_of(lbi_real_from_f64(x));
    lbi_u128 t = lbi_u128_mul(base.size, lbi_u128_of(LBI_Q126_LOG2_E));
    t = lbi_u128_mul(t, lbi_u128_of(power.digits, 0));
    int shift = 50 - power.exponent;
    lbi_u64 error = lbi_shift_down(base.error / 2 + 9, shift) + 2;
    lbi_guess out = lbi_guess_exp2(lbi_u128_shift_down(t, shift),
                                   error < LBI_NO_IDEA ? (lbi_u32)error : LBI_NO_IDEA,
                                   base.negative ^ (int)(y >> 63));
    out.negative = last_place == 0;
    return out;
}

#endif
