/* erf(x) in binary32, correctly rounded.
 *
 * Method   x P(x^2), with x clamped where the result rounds to 1. x^2 is exact.
 *          Where lanes read a table cheaply, erf_table.h is faster.
 * Error    LBI_ERF_ERR (gen/erf_f32.sollya) or LBI_TABLE_ERF_ERR.
 * Edges    NaN -> NaN. Subnormal results are rounded again; zeros come out right.
 * Evidence All 2^32 inputs (tests/digests/erf_f32).
 */
#ifndef LBI_FUNC_ERF_F32_H
#define LBI_FUNC_ERF_F32_H

#include <lastbit/kernel/func/erf_family.h>
#include <lastbit/kernel/func/erf_table.h>

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
#define LBI_WIDE_ERF_ERR LBI_TABLE_ERF_ERR

/* |erf(x)| */
LBI_INLINE lbi_wide lbi_wide_erf(lbi_bits x)
{
    lbi_bits a = lbi_size_bits_up_to(x, LBI_ERF_LIMIT);
    return lbi_from_node(a, lbi_widen(a), lbi_erf_rows, LBI_POLY(lbi_erf_shift), lbi_erf_long,
                         LBI_POLY(lbi_erf_short));
}
#else
#define LBI_WIDE_ERF_ERR LBI_ERF_ERR

LBI_INLINE lbi_wide lbi_wide_erf(lbi_bits x)
{
    lbi_wide a = lbi_size_up_to(x, LBI_ERF_LIMIT);
    lbi_wide t = lbi_wide_mad(a, a, lbi_wide_of(-LBI_ERF_CENTRE));
    return lbi_wide_mul(a, lbi_long_polynomial(t, lbi_erf_low, LBI_POLY(lbi_erf_high)));
}
#endif

LBI_INLINE lbi_estimate lbi_erf_f32_float_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_normal(lbi_wide_erf(x), LBI_WIDE_ERF_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, (x << 1) - 0x01000000U > (LBI_F32_INF << 1) - 0x01000000U);
}

/* Compilers keep the double from the estimate. */
LBI_INLINE lbi_estimate lbi_erf_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    out.unsure = lbi_round_positive(lbi_wide_erf(x), LBI_WIDE_ERF_ERR).unsure;
    return lbi_override(out, LBI_F32_IS_NAN(x), lbi_bits_of(LBI_F32_NAN));
}

#endif
