/* erf and erfc in binary32, estimated in integers.
 *
 * Method   The polynomials of f32_tail.h. Their signs follow no pattern, so sums are signed.
 * Error    f32_tail.sollya.
 */
#ifndef LBI_ERF_F32_INTEGERS_H
#define LBI_ERF_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/erf_f32_tail.h>
#include <lastbit/kernel/number/fixed_series.h>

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

/* erf(x).
 *
 * Method   x P(x^2), with x clamped where the result rounds to 1.
 * Error    LBI_ERF_FIXED_ERR (f32_tail.sollya).
 * Edges    Zeros give themselves; NaN -> NaN.
 */
LBI_INLINE lbi_estimate lbi_erf_f32_integers_estimate(lbi_u32 x)
{
    lbi_real a = lbi_real_up_to(x, LBI_ERF_LIMIT);
    lbi_u64 square = lbi_mad_wide32(lbi_top(a.digits), lbi_top(a.digits), 0);
    lbi_u64 t = lbi_shift_down(square, 4 - 2 * a.exponent) - ((lbi_u64)LBI_ERF_CENTRE << 60);
    lbi_real y = lbi_real_scale(a, lbi_signed_polynomial(t, LBI_POLY(lbi_erf_q61)), 3);
    lbi_estimate out = lbi_round_real(y, LBI_ERF_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, (x & LBI_F32_ABS) - 1 >= LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_erf_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_override(out, out.edge, lbi_canonical(x));
}

/* erfc(x).
 *
 * Method   The tail gives erfc(|x|), and 2 - erfc(|x|) for negative x.
 * Error    LBI_ERFC_FIXED_ERR (f32_tail.sollya).
 * Edges    NaN -> NaN.
 */
LBI_INLINE lbi_estimate lbi_erfc_f32_integers_estimate(lbi_u32 x)
{
    lbi_real y = lbi_fixed_tail(lbi_real_up_to(x, LBI_ERFC_LIMIT), lbi_erfc_setup,
                                LBI_POLY(lbi_erfc_q61), LBI_ERFC_SQUARINGS);
    if (x & LBI_F32_SIGN)
        y = lbi_complement(1, y);
    return lbi_with_edges(lbi_round_real(y, LBI_ERFC_FIXED_ERR), LBI_F32_IS_NAN(x));
}

LBI_INLINE lbi_estimate lbi_erfc_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_override(out, LBI_F32_IS_NAN(x), LBI_F32_NAN);
}

#endif
