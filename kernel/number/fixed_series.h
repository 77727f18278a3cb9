/* Polynomials in fixed point (fixed.h), and the rounding of their values. One lane. */
#ifndef LBI_NUMBER_FIXED_SERIES_H
#define LBI_NUMBER_FIXED_SERIES_H

#include <lastbit/kernel/number/fixed.h>
#include <lastbit/kernel/number/u128.h>

/* a b / 2^64 + c: too small by less than 3. */
LBI_INLINE lbi_u64 lbi_fixed_mad(lbi_u64 a, lbi_u64 b, lbi_u64 c)
{
    c += lbi_mul_high32((lbi_u32)a, lbi_top(b));
    c += lbi_mul_high32(lbi_top(a), (lbi_u32)b);
    return lbi_mad_wide32(lbi_top(a), lbi_top(b), c);
}

LBI_INLINE lbi_u64 lbi_fixed_mul(lbi_u64 a, lbi_u64 b)
{
    return lbi_fixed_mad(a, b, 0);
}

/* c[0] + w c[1] + w^2 c[2] + ... in Q64, or with alternating signs. Every partial sum must lie in
 * [0, 1). The terms from `head` on are small: 32 bits each, scaled up by 2^shift. */
LBI_INLINE lbi_u64 lbi_fixed_polynomial(lbi_u64 w, int alternate, LBI_IN_TABLE lbi_u64 *c,
                                        int count, int head, int shift)
{
    lbi_u32 tail = (lbi_u32)c[count - 1];
    LBI_UNROLL
    for (int i = count - 2; i >= head; i--) {
        lbi_u32 term = lbi_mul_high32(lbi_top(w), tail);
        tail = alternate ? (lbi_u32)c[i] - term : (lbi_u32)c[i] + term;
    }
    lbi_u64 rest = lbi_mad_wide32(lbi_top(w), tail, 0) >> shift;
    lbi_u64 sum = alternate ? c[head - 1] - rest : c[head - 1] + rest;
    LBI_UNROLL
    for (int i = head - 2; i >= 0; i--)
        sum = alternate ? c[i] - lbi_fixed_mul(w, sum) : lbi_fixed_mad(w, sum, c[i]);
    return sum;
}

/* The shift that puts the top bit of y < 2^63 at 2^62. */
LBI_INLINE int lbi_headroom(lbi_u64 y)
{
    return (lbi_leading_zeros(y | 1) - 1) & 63;
}

/* Rounds y * 2^(exponent - 64), a normal number, for y < 2^63. y has a relative error, in the units
 * of lbi_round_digits, and an absolute one of 2^slack units of its own, which matters only where it
 * has cancelled. */
LBI_INLINE lbi_estimate lbi_round_fixed(lbi_u64 y, int exponent, lbi_u32 error, int slack)
{
    int shift = lbi_headroom(y);
    int lost = lbi_clamp(shift + slack - 7, 0, 29);
    lbi_estimate out = lbi_round_digits(y << shift, exponent - shift + 124, error + (1U << lost));
    out.unsure |= lost == 29;
    return out;
}

LBI_INLINE lbi_estimate lbi_round_real(lbi_real y, lbi_u32 error)
{
    return lbi_round_digits_anywhere(y.digits >> 1, y.exponent + 125, error);
}

#endif
