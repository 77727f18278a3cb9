/* gelu(x) in binary32, estimated in integers.
 *
 * Method   x Q(-x) or x (1 - Q(x)), where Q is the normal distribution's tail (f32_integers.h).
 * Error    LBI_GELU_FIXED_ERR (f32_tail.sollya).
 * Edges    Above 10 it is x, and where x / 2 is subnormal it is that, with ties upward. Below -10
 *          the accurate pass takes over until the result is -0. NaN -> NaN.
 */
#ifndef LBI_ERF_GELU_F32_INTEGERS_H
#define LBI_ERF_GELU_F32_INTEGERS_H

#include <lastbit/kernel/math/erf/f32_integers.h>

/* 2^-125. Below it a float's bits are proportional to its value. */
#define LBI_GELU_TINY 0x01000000U

LBI_INLINE lbi_estimate lbi_gelu_f32_integers_estimate(lbi_u32 x)
{
    lbi_real a = lbi_real_up_to(x, LBI_GELU_ORDINARY);
    lbi_real share = lbi_fixed_tail(a, lbi_gelu_setup, LBI_POLY(lbi_gelu_q61), LBI_GELU_SQUARINGS);
    if (x < LBI_F32_SIGN)
        share = lbi_complement(0, share);
    lbi_estimate out =
        lbi_round_real(lbi_real_scale(a, share.digits, share.exponent), LBI_GELU_FIXED_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out,
                          (x & LBI_F32_ABS) - LBI_GELU_TINY > LBI_GELU_ORDINARY - LBI_GELU_TINY);
}

LBI_INLINE lbi_estimate lbi_gelu_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    lbi_u32 size = x & LBI_F32_ABS;
    if (!out.edge)
        return out;
    if (size < LBI_GELU_TINY)
        return lbi_sure((x & LBI_F32_SIGN) | (size + (x == size)) >> 1);
    return lbi_estimate_of(lbi_nan_or(x, x == size ? x : LBI_F32_SIGN),
                           x != size && size < LBI_GELU_LIMIT);
}

#endif
