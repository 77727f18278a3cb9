/* Power series and quotients of lbi_big numbers. Scalar. */
#ifndef LBI_NUMBER_BIG_SERIES_H
#define LBI_NUMBER_BIG_SERIES_H

#include <lastbit/kernel/generated/constants/number_big.h>
#include <lastbit/kernel/number/big.h>

/* The terms of a series at this length. */
#define LBI_BIG_TERMS(name, limbs) ((limbs) == LBI_SHORT ? name##_SHORT : name##_LONG)

/* z = c[0] + c[stride] z + c[2 stride] z^2 + ..., for |z| < 1 and a sum under 2. The coefficients
 * are in Q255, and do not grow. Horner's rule in fixed point: within 14u / (1 - |z|), absolute. */
LBI_ASIDE void lbi_big_series(lbi_big *z, LBI_IN_TABLE lbi_u64 (*c)[4], int stride, int terms,
                              int limbs)
{
    lbi_digits_shift_down(z->digits, -z->exponent, limbs);
    int minus = z->negative;
    int row = stride * (terms - 1);
    if (limbs == LBI_SHORT) { /* most of a pass's time, so in registers */
        lbi_u128 ratio = lbi_short_get(z->digits);
        lbi_u128 sum = lbi_u128_of(c[row][0], c[row][1]);
        LBI_LOOP
        while (--terms) {
            row -= stride;
            sum = lbi_u128_mul(sum, ratio);
            sum = lbi_u128_add_or_sub(lbi_u128_of(c[row][0], c[row][1]), sum, minus);
        }
        lbi_short_set(z->digits, sum);
    } else {
        lbi_big *ratio = z + 1;
        lbi_big *coefficient = z + 2;
        lbi_big_copy(ratio, z, LBI_LONG);
        lbi_digits_set(z->digits, 0, LBI_LONG);
        LBI_LOOP
        for (; terms; terms--, row -= stride) {
            lbi_digits_mul(z->digits, z->digits, ratio->digits, LBI_LONG);
            lbi_big_load(coefficient, c[row], 1, LBI_LONG);
            lbi_digits_add(z->digits, coefficient->digits, z->digits, ratio->negative, LBI_LONG);
        }
    }
    z->negative = 0;
    z->exponent = 1;
    lbi_big_normalise(z, limbs);
}

/* a /= b, the number after it. With r within 2^-59 of 1/b, and e = 1 - b r, the quotient is
 * a r (1 + e + e^2 + ...). Within 73u, relative. */
LBI_INLINE void lbi_big_div(lbi_big *a, int limbs)
{
    lbi_big *b = a + 1;
    lbi_big *r = a + 2;
    lbi_real one = {LBI_TOP_BIT, 1};
    lbi_real top = {b->digits[0], b->exponent};
    lbi_real seed = lbi_real_div(one, top);
    lbi_big_set(r, seed, b->negative, limbs);
    lbi_big_mul(a, a, r, limbs);
    lbi_big_mul(b, b, r, limbs);
    b->negative = 1;
    lbi_big_add_int(b, 1, limbs);
    lbi_big_series(b, lbi_big_inverse_factorials, 0, limbs + 1, limbs);
    lbi_big_mul(a, a, b, limbs);
}

#endif
