/* expm1, sinh, cosh and tanh in binary32, estimated in integers.
 *
 * Method   Each is a quotient of terms w, 1 - w and 1 + w, where w = e^-|t| = 2^-k (1 - f P(f))
 *          with f in [0, 1). Near 0, 1 - w is that product, with no cancellation.
 * Error    f32_integers.sollya.
 */
#ifndef LBI_HYPERBOLIC_F32_INTEGERS_H
#define LBI_HYPERBOLIC_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/hyperbolic_f32_integers.h>
#include <lastbit/kernel/generated/constants/number_series.h>
#include <lastbit/kernel/math/hyperbolic/f32_edges.h>
#include <lastbit/kernel/number/fixed_series.h>

#define LBI_Q63_ONE LBI_TOP_BIT

/* w = m / 2^k. Both are Q63 and under 1. */
typedef struct {
    lbi_u64 w, m;
    int k;
} lbi_decay;

/* 2^-z, for z = |x| scale 2^shift under 2^12 and a Q64 scale. */
LBI_INLINE lbi_decay lbi_fixed_decay(lbi_u32 x, lbi_u64 scale, int shift)
{
    lbi_u64 z = lbi_fixed_scale(scale, lbi_significand(x));
    int up = lbi_clamp(lbi_exponent(x) + 1 + shift, -63, 12);
    lbi_u64 f = up > 0 ? z << up : z >> -up;
    lbi_decay out;
    out.k = up > 0 ? (int)(lbi_top(z) >> (32 - up)) : 0;
    out.m = ~lbi_fixed_mul(f, lbi_fixed_polynomial(f, 1, LBI_EXPM1_FIXED)) >> 1;
    out.w = out.m >> lbi_clamp(out.k, 0, 63);
    return out;
}

/* e^-|x 2^doubled| */
LBI_INLINE lbi_decay lbi_fixed_exp_decay(lbi_u32 x, int doubled)
{
    return lbi_fixed_decay(x, lbi_u128_of(LBI_Q128_HALF_LOG2_E).high, 1 + doubled);
}

/* Rounds y 2^(exponent - 64), for y < 2^63. */
LBI_INLINE lbi_estimate lbi_round_anywhere(lbi_u64 y, int exponent, lbi_u32 error)
{
    int shift = lbi_headroom(y);
    return lbi_round_digits_anywhere(y << shift, exponent - shift + 124, error);
}

/* Rounds (n / d) 2^exponent. Beside the relative `error`, n >= 2^37 may be off by 8 units. */
LBI_INLINE lbi_estimate lbi_round_ratio(lbi_u64 n, lbi_u64 d, int exponent, lbi_u32 error)
{
    int up = lbi_leading_zeros(n | 1);
    int down = lbi_leading_zeros(d | 1);
    lbi_refined q = lbi_fixed_div(n << up >> 1, d << down);
    error += 1U << (up & 31) >> 4;
    lbi_estimate out = lbi_round_anywhere(q.digits, exponent + 3 - up + down, error);
    out.unsure |= q.unsure;
    return out;
}

LBI_INLINE lbi_estimate lbi_expm1_f32_integers_estimate(lbi_u32 x)
{
    /* (1 - w) / w, or -(1 - w) for a negative x. */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    int negative = x >= LBI_F32_SIGN;
    lbi_estimate out = lbi_round_ratio(LBI_Q63_ONE - e.w, negative ? LBI_Q63_ONE : e.m,
                                       negative ? 0 : e.k, LBI_DECAY_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, LBI_EXPM1_LIMIT);
}

LBI_INLINE lbi_estimate lbi_sinh_f32_integers_estimate(lbi_u32 x)
{
    /* (1 - w) (1 + w) / 2w */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    lbi_u64 n = lbi_fixed_mul(LBI_Q63_ONE - e.w, LBI_Q63_ONE + e.w);
    lbi_estimate out = lbi_round_ratio(n, e.m, e.k, LBI_SINH_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, LBI_SINH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_cosh_f32_integers_estimate(lbi_u32 x)
{
    /* (1 + w^2) / 2w */
    lbi_decay e = lbi_fixed_exp_decay(x, 0);
    lbi_u64 n = lbi_fixed_mad(e.w, e.w, LBI_Q63_ONE >> 1);
    return lbi_with_edges(lbi_round_ratio(n, e.m, e.k, LBI_DECAY_FIXED_ERR),
                          lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_tanh_f32_integers_estimate(lbi_u32 x)
{
    lbi_decay e = lbi_fixed_exp_decay(x, 1);
    lbi_estimate out =
        lbi_round_ratio(LBI_Q63_ONE - e.w, LBI_Q63_ONE + e.w, 0, LBI_DECAY_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_both_edges(x, out, LBI_TANH_REACH);
}

#endif
