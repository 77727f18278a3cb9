/* sin, cos and tan in binary32, estimated in integers.
 *
 * Method   Payne and Hanek's reduction for every input: the fraction of |x| / (2 pi) in Q64.
 * Error    f32_integers.sollya. The absolute part matters only beside a zero or a pole.
 * Edges    Tiny x -> x, or 1 for cos; infinities and NaNs -> NaN.
 */
#ifndef LBI_TRIG_F32_INTEGERS_H
#define LBI_TRIG_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/trig_f32_integers.h>
#include <lastbit/kernel/math/trig/f32_accurate.h>
#include <lastbit/kernel/math/trig/f32_edges.h>
#include <lastbit/kernel/number/fixed_series.h>

/* The fraction of |x| / (2 pi): too small by less than 2 units. Lanes mostly share a row. */
LBI_INLINE lbi_u64 lbi_fixed_turns(lbi_u32 x)
{
    LBI_IN_TABLE lbi_u32 *row = &lbi_turn_words[3 * (x << 1 >> 27)];
    lbi_u32 m = lbi_significand(x) >> (8 - (x >> 23 & 7));
    return ((lbi_u64)(m * row[0]) << 32) + lbi_fixed_scale((lbi_u64)row[1] << 32 | row[2], m);
}

/* How far a fraction is from a whole number, doubled: [0, 1/2] becomes [0, 1). */
LBI_INLINE lbi_u64 lbi_fixed_fold(lbi_u64 a)
{
    return (a >> 63 ? ~a : a) << 1;
}

/* sin(2 pi turns), negated by the top bit of `sign`. Truncations cost under 2^5 units. */
LBI_INLINE lbi_estimate lbi_fixed_sine(lbi_u32 x, lbi_u64 turns, lbi_u32 sign)
{
    lbi_u64 v = lbi_fixed_fold(turns << 1);
    lbi_u64 y = lbi_fixed_mul(v, lbi_fixed_polynomial(lbi_fixed_mul(v, v), 1, LBI_SIN_FIXED));
    lbi_estimate out = lbi_round_fixed(y, 2, LBI_SIN_FIXED_ERR, 5);
    out.value |= (lbi_top(turns) ^ sign) & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_trig_is_edge(x, LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_sin_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_sine(x, lbi_fixed_turns(x), x);
}

LBI_INLINE lbi_estimate lbi_cos_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_sine(x, lbi_fixed_turns(x) + (LBI_U64(1) << 62), 0);
}

LBI_INLINE lbi_estimate lbi_tan_f32_integers_estimate(lbi_u32 x)
{
    /* |x| is v pi/4 from a multiple of pi/2. Beside an odd one, top and bottom change places. */
    lbi_u64 turns = lbi_fixed_turns(x);
    lbi_u64 v = lbi_fixed_fold(turns << 2);
    lbi_u32 odd = (lbi_top(turns) + 0x20000000U) & 0x40000000U;
    lbi_u64 w = lbi_fixed_mul(v, v);
    lbi_u64 p = LBI_TAN_FIXED_LEAD - lbi_fixed_mul(w, lbi_fixed_polynomial(w, 0, LBI_TAN_FIXED));
    lbi_u64 bottom = ~(w >> 2);

    /* The top is off by under 24 units, which its normalising magnifies. */
    lbi_u64 top = lbi_fixed_mul(v, p);
    int shift = lbi_leading_zeros(top | 1);
    top <<= shift;
    lbi_refined y = lbi_fixed_div(odd ? bottom >> 1 : top >> 1, odd ? top : bottom);
    lbi_estimate out = lbi_round_fixed(y.digits, 3 + (odd ? shift : -shift),
                                       LBI_TAN_FIXED_ERR + (1U << (shift & 31)), 0);
    out.value |= (lbi_top(turns) << 1 ^ x) & LBI_F32_SIGN;
    out.unsure |= y.unsure | (shift > 27);
    return lbi_with_edges(out, lbi_trig_is_edge(x, LBI_F32_INF));
}

#endif
