/* erf and erfc in binary32, estimated in doubles. */
#ifndef LBI_ERF_F32_DOUBLES_H
#define LBI_ERF_F32_DOUBLES_H

#include <lastbit/kernel/math/erf/f32_table.h>
#include <lastbit/kernel/math/erf/f32_tail.h>

/* erf(x).
 *
 * Method   x P(x^2), with x clamped where the result rounds to 1. x^2 is exact. Where lanes read a
 *          table cheaply, f32_table.h is faster.
 * Error    LBI_ERF_ERR (f32_tail.sollya) or LBI_TABLE_ERF_ERR.
 * Edges    NaN -> NaN. Subnormal results are rounded again; zeros come out right.
 */

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
#define LBI_WIDE_ERF_ERR LBI_TABLE_ERF_ERR

/* |erf(x)| */
LBI_INLINE lbi_wide lbi_wide_erf(lbi_bits x)
{
    lbi_bits a = lbi_size_bits_up_to(x, LBI_ERF_LIMIT);
    return lbi_from_node(a, lbi_widen(a), LBI_POLY(lbi_erf_rows), LBI_POLY(lbi_erf_shift),
                         lbi_erf_long, LBI_POLY(lbi_erf_short));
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

LBI_INLINE lbi_estimate lbi_erf_f32_doubles_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_normal(lbi_wide_erf(x), LBI_WIDE_ERF_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_less(lbi_bits_of(0x00800000U), lbi_f32_abs(x)) == 0);
}

/* Compilers keep the double from the estimate. */
LBI_INLINE lbi_estimate lbi_erf_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    out.unsure = lbi_round_positive(lbi_wide_erf(x), LBI_WIDE_ERF_ERR).unsure;
    return lbi_override(out, LBI_F32_IS_NAN(x), lbi_bits_of(LBI_F32_NAN));
}

/* erfc(x).
 *
 * Method   erfc(|x|) from f32_tail.h or f32_table.h, and 2 - erfc(|x|) for negative x. |x| is
 *          clamped where the result rounds to 0.
 * Error    LBI_ERFC_ERR (f32_tail.sollya) or LBI_TABLE_ERFC_ERR.
 * Edges    NaN -> NaN. Subnormal results are rounded again.
 */

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
#define LBI_WIDE_ERFC_ERR LBI_TABLE_ERFC_ERR

LBI_INLINE lbi_wide lbi_wide_erfc(lbi_bits x)
{
    lbi_bits a = lbi_size_bits_up_to(x, LBI_ERFC_LIMIT);
    lbi_wide tail =
        lbi_from_node(a, lbi_widen(a), LBI_POLY(lbi_erfc_rows), LBI_POLY(lbi_erfc_shift),
                      lbi_erfc_long, LBI_POLY(lbi_erfc_short));
    /* As a branch, this takes ptxas 13.0 past 32 registers (tests/kernel/test_nvcc.py). */
    lbi_wide rest = lbi_wide_sub(2, tail);
    return x < LBI_F32_SIGN ? tail : rest;
}

LBI_INLINE lbi_u32 lbi_erfc_error_at(lbi_bits x)
{
    return lbi_f32_less(x, LBI_INNER_ERFC) ? LBI_INNER_ERFC_ERR : LBI_TABLE_ERFC_ERR;
}
#else
#define LBI_WIDE_ERFC_ERR LBI_ERFC_ERR

LBI_INLINE lbi_wide lbi_wide_erfc(lbi_bits x)
{
    lbi_factors tail = lbi_erfc_factors(lbi_size_up_to(x, LBI_ERFC_LIMIT));
    lbi_wide two_or_zero = lbi_widen((x & LBI_F32_SIGN) >> 1);
    return lbi_wide_abs(lbi_wide_msub(tail.f, tail.power, two_or_zero));
}

LBI_INLINE lbi_u32 lbi_erfc_error_at(lbi_bits x)
{
    (void)x;
    return LBI_ERFC_ERR;
}
#endif

LBI_INLINE lbi_estimate lbi_erfc_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_erfc(x), LBI_WIDE_ERFC_ERR),
                          lbi_f32_less(x, lbi_bits_of(LBI_ERFC_NORMAL)) == 0);
}

/* Compilers keep the double from the estimate. */
LBI_INLINE lbi_estimate lbi_erfc_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    out.unsure = lbi_round_positive(lbi_wide_erfc(x), lbi_erfc_error_at(x)).unsure;
    return lbi_override(out, LBI_F32_IS_NAN(x), lbi_bits_of(LBI_F32_NAN));
}

#endif
