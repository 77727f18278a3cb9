/* erfc(x) in binary32, correctly rounded.
 *
 * Method   erfc(|x|) from erf_family.h or erf_table.h, and 2 - erfc(|x|) for negative x. |x| is
 *          clamped where the result rounds to 0.
 * Error    LBI_ERFC_ERR (gen/erf_f32.sollya) or LBI_TABLE_ERFC_ERR.
 * Edges    NaN -> NaN. Subnormal results are rounded again.
 * Evidence All 2^32 inputs (tests/digests/erfc_f32).
 */
#ifndef LBI_FUNC_ERFC_F32_H
#define LBI_FUNC_ERFC_F32_H

#include <lastbit/kernel/func/erf_family.h>
#include <lastbit/kernel/func/erf_table.h>

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
#define LBI_WIDE_ERFC_ERR LBI_TABLE_ERFC_ERR

LBI_INLINE lbi_wide lbi_wide_erfc(lbi_bits x)
{
    lbi_bits a = lbi_size_bits_up_to(x, LBI_ERFC_LIMIT);
    lbi_wide tail = lbi_from_node(a, lbi_widen(a), lbi_erfc_rows, LBI_POLY(lbi_erfc_shift),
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

LBI_INLINE lbi_estimate lbi_erfc_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_erfc(x), LBI_WIDE_ERFC_ERR),
                          lbi_f32_less(x, lbi_bits_of(LBI_ERFC_NORMAL)) == 0);
}

/* Compilers keep the double from the estimate. */
LBI_INLINE lbi_estimate lbi_erfc_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    out.unsure = lbi_round_positive(lbi_wide_erfc(x), lbi_erfc_error_at(x)).unsure;
    return lbi_override(out, LBI_F32_IS_NAN(x), lbi_bits_of(LBI_F32_NAN));
}

#endif
