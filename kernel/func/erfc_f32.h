/* erfc(x) in binary32, correctly rounded.
 *
 * Method   erfc(|x|) from erf_family.h, and 2 - erfc(|x|) for negative x. |x| is clamped where the
 *          result rounds to 0.
 * Error    LBI_ERFC_ERR (gen/erf_f32.sollya).
 * Edges    NaN -> NaN.
 * Evidence All 2^32 inputs (tests/digests/erfc_f32).
 */
#ifndef LBI_FUNC_ERFC_F32_H
#define LBI_FUNC_ERFC_F32_H

#include <lastbit/kernel/func/erf_family.h>

LBI_INLINE lbi_wide lbi_wide_erfc(lbi_bits x)
{
    lbi_factors tail = lbi_erfc_factors(lbi_size_up_to(x, LBI_ERFC_LIMIT));
    lbi_wide two_or_zero = lbi_widen((x & LBI_F32_SIGN) >> 1);
    return lbi_wide_abs(lbi_wide_msub(tail.f, tail.power, two_or_zero));
}

LBI_INLINE lbi_estimate lbi_erfc_f32_float_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_positive(lbi_wide_erfc(x), LBI_ERFC_ERR), lbi_f32_differ(x, x));
}

LBI_INLINE lbi_estimate lbi_erfc_f32_float_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_override(out, LBI_F32_IS_NAN(x), lbi_bits_of(LBI_F32_NAN));
}

#endif
