/* erfc(x) in binary32, estimated in integers.
 *
 * Method   erfc(|x|) from erf_family.h, and 2 - erfc(|x|) for negative x.
 * Error    LBI_ERFC_FIXED_ERR (gen/erf_f32.sollya).
 * Edges    NaN -> NaN.
 */
#ifndef LBI_FIXED_ERFC_F32_H
#define LBI_FIXED_ERFC_F32_H

#include <lastbit/kernel/fixed/erf_family.h>

LBI_INLINE lbi_estimate lbi_erfc_f32_fixed_estimate(lbi_u32 x)
{
    lbi_real y = lbi_fixed_tail(lbi_real_up_to(x, LBI_ERFC_LIMIT), lbi_erfc_setup,
                                LBI_POLY(lbi_erfc_q61), LBI_ERFC_SQUARINGS);
    if (x & LBI_F32_SIGN)
        y = lbi_complement(1, y);
    return lbi_with_edges(lbi_round_real(y, LBI_ERFC_FIXED_ERR), LBI_F32_IS_NAN(x));
}

LBI_INLINE lbi_estimate lbi_erfc_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_override(out, LBI_F32_IS_NAN(x), LBI_F32_NAN);
}

#endif
