/* The angle of the point (x, y) in binary32, correctly rounded.
 *
 * Method   That of (x, |y|), with the sign of y (atan_family.h). The difference of the operands'
 *          bits is nearly the logarithm of their ratio, and picks j. As in C, y comes first.
 * Error    LBI_ATAN2_ERR (gen/atan_f32.sollya).
 * Edges    C Annex F. Where both operands are below 2^-123 their bits say too little, and the pair
 *          goes to the accurate pass unless one is 0.
 * Evidence Sampled, and argued in docs/accuracy.md.
 */
#ifndef LBI_FUNC_ATAN2_F32_H
#define LBI_FUNC_ATAN2_F32_H

#include <lastbit/kernel/func/atan_family.h>

/* atan2(|y|, x) */
LBI_INLINE lbi_wide lbi_wide_atan2(lbi_bits y, lbi_bits x)
{
    lbi_bits ay = y & LBI_F32_ABS;
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_bits gap = (ay >> 1) - (ax >> 1);
    lbi_bits size = ((gap + LBI_ATAN2_STEP / 2) >> 31) + ((gap - LBI_ATAN2_STEP / 2) >> 31);
    lbi_bits behind = 0 - (x >> 31);
    lbi_wide cosine = lbi_wide_from_int((size ^ behind) - behind);
    lbi_wide sine = lbi_wide_sub(lbi_wide_of(2), lbi_wide_abs(cosine));

    lbi_wide height = lbi_widen(ay);
    lbi_wide width = lbi_widen(x);
    lbi_wide s = lbi_wide_div(lbi_wide_msub(height, cosine, lbi_wide_mul(width, sine)),
                              lbi_wide_mad(height, sine, lbi_wide_mul(width, cosine)));
    return lbi_wide_angle(lbi_wide_sub(lbi_wide_of(2), cosine), s, LBI_POLY(lbi_atan2_poly));
}

LBI_INLINE lbi_estimate lbi_atan2_f32_float_estimate(lbi_bits y, lbi_bits x)
{
    lbi_estimate out = lbi_round_positive(lbi_wide_atan2(y, x), LBI_ATAN2_ERR);
    out.value |= y & LBI_F32_SIGN;
    lbi_mask both_tiny = ((y | x) & 0x7e000000U) == 0;
    return lbi_with_edges(out, both_tiny | lbi_f32_beyond(y, LBI_F32_INF) |
                                   lbi_f32_beyond(x, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_atan2_f32_float_edges(lbi_bits y, lbi_bits x, lbi_estimate out)
{
    return lbi_atan2_edges(y, x, out);
}

#endif
