/* The polynomials in doubles that erf, erfc and gelu share in binary32.
 *
 * Method   A tail such as erfc(a) is F(a) P(a)^(2^k). Its 2^k-th root falls slowly enough for one
 *          polynomial to cover the whole range, so there is no exponential, division or table. The
 *          quadratic F takes out the two complex zeros that would slow P's convergence most.
 * Error    f32_tail.sollya bounds P against a longer interpolant, whose own error is only sampled.
 *          The sweep of all inputs is the proof.
 */
#ifndef LBI_ERF_F32_TAIL_H
#define LBI_ERF_F32_TAIL_H

#include <lastbit/kernel/generated/constants/erf_f32_tail.h>
#include <lastbit/kernel/number/wide.h>

/* The sum of c[i] t^i, where c is `low` and then `high`. The high terms are short enough to be part
 * of a GPU's instructions. A CPU waits on latency, so there the two parts run side by side. */
LBI_INLINE lbi_wide lbi_long_polynomial(lbi_wide t, LBI_IN_TABLE double *low,
                                        LBI_IN_TABLE double *high, int count)
{
    lbi_wide sum = lbi_polynomial(t, high, count);
    if (LBI_POLY_CHAINS > 1) {
        lbi_wide square = lbi_wide_mul(t, t);
        lbi_wide fourth = lbi_wide_mul(square, square);
        lbi_wide sixth = lbi_wide_mul(fourth, square);
        lbi_wide fourteenth = lbi_wide_mul(lbi_wide_mul(fourth, fourth), sixth);
        return lbi_wide_mad(sum, fourteenth, lbi_polynomial(t, low, 14));
    }
    LBI_UNROLL
    for (int i = 13; i >= 0; i--)
        sum = lbi_wide_mad(sum, t, lbi_wide_of(low[i]));
    return sum;
}

/* The two factors, which callers multiply as they add. */
typedef struct {
    lbi_wide f, power;
} lbi_factors;

/* c holds the shift of P's argument, F's two lower coefficients, and then P's high terms. */
LBI_INLINE lbi_factors lbi_tail(lbi_wide a, LBI_IN_TABLE double *low, LBI_IN_TABLE double *c,
                                int count, int squarings)
{
    lbi_factors out;
    out.f = lbi_wide_mad(lbi_wide_add(a, lbi_wide_of(c[1])), a, lbi_wide_of(c[2]));
    out.power = lbi_long_polynomial(lbi_wide_add(a, lbi_wide_of(c[0])), low, c + 3, count - 3);
    LBI_UNROLL
    for (int i = 0; i < squarings; i++)
        out.power = lbi_wide_mul(out.power, out.power);
    return out;
}

/* erfc(a), for a up to LBI_ERFC_LIMIT. */
LBI_INLINE lbi_factors lbi_erfc_factors(lbi_wide a)
{
    return lbi_tail(a, lbi_erfc_low, LBI_POLY(lbi_erfc_high), LBI_ERFC_SQUARINGS);
}

/* |x|, or the bits `limit` if that is less. A NaN gives either; in CUDA and C, the limit. */
LBI_INLINE lbi_bits lbi_size_bits_up_to(lbi_bits x, lbi_u32 limit)
{
    return lbi_f32_min(lbi_f32_abs(x), lbi_bits_of(limit));
}

LBI_INLINE lbi_wide lbi_size_up_to(lbi_bits x, lbi_u32 limit)
{
    return lbi_widen(lbi_size_bits_up_to(x, limit));
}

#endif
