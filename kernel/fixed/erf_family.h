/* What erf, erfc and gelu share in integers.
 *
 * Method   The polynomials of func/erf_family.h. Their signs follow no pattern, so sums are signed.
 * Error    gen/erf_f32.sollya.
 */
#ifndef LBI_FIXED_ERF_FAMILY_H
#define LBI_FIXED_ERF_FAMILY_H

#include <lastbit/kernel/arith/fixed.h>
#include <lastbit/kernel/data/erf_f32.h>

/* The sum of c[i] t^i in Q61, for t in Q63; all are signed. A step loses under 5 units. */
LBI_INLINE lbi_u64 lbi_signed_polynomial(lbi_u64 t, LBI_IN_TABLE lbi_u64 *c, int count)
{
    lbi_i64 t_high = (int)lbi_top(t);
    lbi_i64 t_low = (int)((lbi_u32)t >> 1);
    lbi_u64 sum = c[count - 1];
    LBI_UNROLL
    for (int i = count - 2; i >= 0; i--) {
        lbi_i64 high = (int)lbi_top(sum);
        lbi_i64 cross = high * t_low + t_high * (int)((lbi_u32)sum >> 1);
        sum = c[i] + 2 * (lbi_u64)(high * t_high) + (lbi_u64)(cross >> 30);
    }
    return sum;
}

/* |x|, moved if need be to between the least subnormal and the bits `limit`. */
LBI_INLINE lbi_real lbi_real_up_to(lbi_u32 x, lbi_u32 limit)
{
    return lbi_real_from_f32((lbi_u32)lbi_clamp((int)(x & LBI_F32_ABS), 1, (int)limit));
}

/* a b, where a has 24 bits. */
LBI_INLINE lbi_real lbi_real_scale(lbi_real a, lbi_u64 digits, int exponent)
{
    return lbi_real_of(lbi_fixed_scale(digits, lbi_top(a.digits)), a.exponent + exponent);
}

/* F(a) P(a)^(2^squarings). `setup` holds P's centre and F's lower coefficients: Q60, Q60 and Q56.
 */
LBI_INLINE lbi_real lbi_fixed_tail(lbi_real size, LBI_IN_TABLE lbi_u64 *setup,
                                   LBI_IN_TABLE lbi_u64 *c, int count, int squarings)
{
    lbi_u64 a = lbi_shift_down(size.digits, 4 - size.exponent);
    lbi_u64 digits = lbi_signed_polynomial(a - setup[0], c, count);
    int exponent = 3;
    LBI_UNROLL
    for (int i = 0; i < squarings; i++) {
        int shift = i % 3 ? 0 : lbi_leading_zeros(digits);
        digits = lbi_fixed_mul(digits << shift, digits << shift);
        exponent = 2 * (exponent - shift);
    }
    return lbi_real_of(lbi_fixed_mul(digits, lbi_fixed_mad(a, a + setup[1], setup[2])),
                       exponent + 8);
}

/* 2^exponent - q, for q up to half of that or very nearly. */
LBI_INLINE lbi_real lbi_complement(int exponent, lbi_real q)
{
    return lbi_real_of(LBI_TOP_BIT - lbi_shift_down(q.digits, exponent + 1 - q.exponent),
                       exponent + 1);
}

LBI_INLINE lbi_estimate lbi_round_real(lbi_real y, lbi_u32 error)
{
    return lbi_round_digits_anywhere(y.digits >> 1, y.exponent + 125, error);
}

#endif
