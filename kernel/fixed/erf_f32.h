/* erf(x) in binary32, estimated in integers.
 *
 * Method   x P(x^2), with x clamped where the result rounds to 1.
 * Error    LBI_ERF_FIXED_ERR (gen/erf_f32.sollya).
 * Edges    Zeros give themselves; NaN -> NaN.
 */
#ifndef LBI_FIXED_ERF_F32_H
#define LBI_FIXED_ERF_F32_H

#include <lastbit/kernel/fixed/erf_family.h>

LBI_INLINE lbi_estimate lbi_erf_f32_fixed_estimate(lbi_u32 x)
{
    lbi_real a = lbi_real_up_to(x, LBI_ERF_LIMIT);
    lbi_u64 square = lbi_mad_wide32(lbi_top(a.digits), lbi_top(a.digits), 0);
    lbi_u64 t = lbi_shift_down(square, 4 - 2 * a.exponent) - ((lbi_u64)LBI_ERF_CENTRE << 60);
    lbi_real y = lbi_real_scale(a, lbi_signed_polynomial(t, LBI_POLY(lbi_erf_q61)), 3);
    lbi_estimate out = lbi_round_real(y, LBI_ERF_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, (x & LBI_F32_ABS) - 1 >= LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_erf_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_override(out, out.edge, lbi_canonical(x));
}

#endif
