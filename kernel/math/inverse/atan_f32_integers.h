/* asin, acos, atan and atan2 in binary32, estimated in integers (number/odd_series.h). */
#ifndef LBI_INVERSE_ATAN_F32_INTEGERS_H
#define LBI_INVERSE_ATAN_F32_INTEGERS_H

#include <lastbit/kernel/math/inverse/f32_edges.h>
#include <lastbit/kernel/number/odd_series.h>

/* The angle of the point (x, y), or of (-x, y) if `behind`. Both are under 2^63. The lesser is to
 * be divided by 2^scale, which must be 1 unless it is already under a quarter of the other. */
LBI_INLINE lbi_estimate lbi_fixed_angle(lbi_u64 y, lbi_u64 x, int scale, int behind)
{
    int steep = x < y;
    lbi_u64 n = steep ? x : y;
    lbi_u64 d = steep ? y : x;
    int diagonal = lbi_top(n) > lbi_mul_high32(lbi_top(d), LBI_Q32_TAN_EIGHTH_PI);
    int j = diagonal ? 1 : 2 * steep;
    lbi_odd_sum sum = {(lbi_u32)(behind ? 4 - j : j) * LBI_Q56_QUARTER_PI,
                       diagonal ^ steep ^ behind,
                       diagonal ? d - n : n,
                       diagonal ? d + n : d,
                       scale,
                       0};
    return lbi_fixed_odd_sum(sum, 1);
}

LBI_INLINE lbi_estimate lbi_asin_f32_integers_estimate(lbi_u32 x)
{
    lbi_u64 a = lbi_q60_of(x, 0);
    lbi_refined c = lbi_q60_sqrt(LBI_Q60_ONE - lbi_q60_square(a));
    lbi_estimate out = lbi_fixed_angle(a, c.digits, 0, 0);
    out.value |= x & LBI_F32_SIGN;
    out.unsure |= c.unsure;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_asin_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_tiny_edges(x, lbi_asin_edges(x, out), LBI_ARC_TINY);
}

LBI_INLINE lbi_estimate lbi_acos_f32_integers_estimate(lbi_u32 x)
{
    lbi_u64 a = lbi_q60_of(x, 0);
    lbi_refined c = lbi_q60_sqrt(LBI_Q60_ONE - lbi_q60_square(a));
    lbi_estimate out = lbi_fixed_angle(c.digits, a, 0, x >= LBI_F32_SIGN);
    out.unsure |= c.unsure;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_atan_f32_integers_estimate(lbi_u32 x)
{
    int k = lbi_excess_exponent(x);
    lbi_estimate out = lbi_fixed_angle(lbi_q60_of(x, k), lbi_q60_power(k), 0, 0);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_atan_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_tiny_edges(x, lbi_atan_edges(x, out), LBI_ARC_TINY);
}

LBI_INLINE lbi_estimate lbi_atan2_f32_integers_estimate(lbi_u32 y, lbi_u32 x)
{
    /* The lesser operand moves down by 32 places at most, which loses none of its bits. */
    int gap = lbi_exponent(y) - lbi_exponent(x);
    int moved = lbi_clamp(gap, -32, 32);
    lbi_estimate out = lbi_fixed_angle(lbi_q60_of(y, lbi_exponent(y) + (moved < 0 ? -moved : 0)),
                                       lbi_q60_of(x, lbi_exponent(x) + (moved < 0 ? 0 : moved)),
                                       gap < 0 ? moved - gap : gap - moved, x >= LBI_F32_SIGN);
    out.value |= y & LBI_F32_SIGN;
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(y & LBI_F32_ABS) |
                                   LBI_F32_NOT_POSITIVE_NORMAL(x & LBI_F32_ABS));
}

#endif
