/* atan and atan2 in binary32, estimated in doubles.
 *
 * Method   A point is turned back by j pi/4, to where its slope s is small; its angle is then
 *          j pi/4 + s P(s^2). Up to a factor that the slope ignores, the turn's cosine is 2 - j and
 *          its sine 2 - |2 - j|, for j from 0 to 4. So the turn is exact, and needs no table.
 */
#ifndef LBI_INVERSE_ATAN_F32_DOUBLES_H
#define LBI_INVERSE_ATAN_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/inverse_atan_f32_doubles.h>
#include <lastbit/kernel/math/inverse/f32_edges.h>
#include <lastbit/kernel/math/inverse/f32_tables.h>
#include <lastbit/kernel/number/wide.h>

LBI_INLINE lbi_wide lbi_wide_angle(lbi_wide j, lbi_wide s, LBI_IN_TABLE double *c, int count)
{
    return lbi_wide_mad(lbi_polynomial(lbi_wide_mul(s, s), c, count), s,
                        lbi_wide_mul(j, lbi_wide_of(lbi_quarter_pi)));
}

/* atan(x).
 *
 * Method   The angle of the point (1, |x|), with the sign of x. In CUDA, f32_tables.h is faster.
 * Error    LBI_ATAN_ERR (atan_f32_doubles.sollya).
 * Edges    +-inf -> +-pi/2.
 */

/* atan|x| */
LBI_INLINE lbi_wide lbi_wide_atan(lbi_bits x)
{
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_wide a = lbi_widen(ax);
    lbi_wide j = lbi_wide_from_int(((LBI_ATAN_LOW - ax) >> 31) + ((LBI_ATAN_HIGH - ax) >> 31));
    lbi_wide cosine = lbi_wide_sub(lbi_wide_of(2), j);
    lbi_wide s = lbi_wide_div(lbi_wide_msub(a, cosine, j), lbi_wide_mad(a, j, cosine));
    return lbi_wide_angle(j, s, LBI_POLY(lbi_atan_poly));
}

LBI_INLINE lbi_estimate lbi_round_atan(lbi_bits x)
{
#if LBI_HAS_WIDE_SEEDS
    return lbi_round_normal(lbi_table_atan(x), LBI_TABLE_ATAN_ERR);
#else
    return lbi_round_normal(lbi_wide_atan(x), LBI_ATAN_ERR);
#endif
}

LBI_INLINE lbi_estimate lbi_atan_f32_doubles_estimate(lbi_bits x)
{
    lbi_estimate out = lbi_round_atan(x);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_INF));
}

/* The angle of the point (x, y).
 *
 * Method   That of (x, |y|), with the sign of y. The difference of the operands' bits is nearly the
 *          logarithm of their ratio, and picks j. As in C, y comes first.
 * Error    LBI_ATAN2_ERR (atan_f32_doubles.sollya).
 * Edges    C Annex F. Where both operands are below 2^-123 their bits say too little, and the pair
 *          goes to the accurate pass unless one is 0.
 */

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

LBI_INLINE lbi_estimate lbi_atan2_f32_doubles_estimate(lbi_bits y, lbi_bits x)
{
    lbi_estimate out = lbi_round_positive(lbi_wide_atan2(y, x), LBI_ATAN2_ERR);
    out.value |= y & LBI_F32_SIGN;
    lbi_mask both_tiny = ((y | x) & 0x7e000000U) == 0;
    return lbi_with_edges(out, both_tiny | lbi_f32_beyond(y, LBI_F32_INF) |
                                   lbi_f32_beyond(x, LBI_F32_INF));
}

#endif
