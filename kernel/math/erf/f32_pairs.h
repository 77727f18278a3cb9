/* erf, erfc and gelu in binary32, estimated in pairs of floats.
 *
 * Method   |x| = node + h, in one of 32 pieces that widen away from 0. Each piece has a polynomial
 *          of degree 7 in h. That of erf is the result. Those of erfc and gelu give the logarithm
 *          of a tail, which is nearly quadratic, and exp's core does the rest.
 * Error    LBI_ERF_PAIR_ERR, LBI_ERFC_PAIR_ERR and LBI_GELU_PAIR_ERR; exhaustive.
 */
#ifndef LBI_ERF_F32_PAIRS_H
#define LBI_ERF_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/erf_f32_pairs.h>
#include <lastbit/kernel/math/exp/f32_pairs.h>
#include <lastbit/kernel/number/tiny_edges.h>

/* The polynomial of a's piece, from its row. */
LBI_INLINE lbi_pair lbi_piece_sum(lbi_floats a, lbi_twelve row)
{
    lbi_four first = row.part[0], middle = row.part[1], last = row.part[2];
    lbi_pair c0 = {first.at[1], first.at[2]};
    lbi_pair c1 = {first.at[3], middle.at[0]};
    lbi_pair c2 = {middle.at[1], middle.at[2]};
    lbi_floats h = lbi_float_sub(a, first.at[0]); /* exact */

    lbi_floats rest = last.at[3];
    LBI_UNROLL
    for (int i = 2; i >= 0; i--)
        rest = lbi_float_fma(rest, h, last.at[i]);
    rest = lbi_float_fma(lbi_float_fma(rest, h, middle.at[3]), h, c2.low);
    lbi_pair slope = lbi_pair_fma(c2.high, h, c1.high);
    slope.low = lbi_float_fma(rest, h, lbi_float_add(slope.low, c1.low));
    lbi_pair out = lbi_pair_fma(slope.high, h, c0.high);
    out.low = lbi_float_fma(slope.low, h, lbi_float_add(out.low, c0.low));
    return out;
}

/* Each eighth of a binade of a per_unit + LBI_PIECE_OFFSET is a piece. */
LBI_INLINE lbi_bits lbi_piece_of(lbi_floats a, float per_unit)
{
    lbi_floats offset = lbi_float_of(LBI_PIECE_OFFSET);
    return lbi_as_bits(per_unit == 1 ? lbi_float_add(a, offset)
                                     : lbi_float_fma(a, lbi_float_of(per_unit), offset)) >>
           20;
}

/* Gives some lanes 2^k p, which is positive and may be subnormal, with the sign bit `sign`. */
LBI_INLINE lbi_estimate lbi_merge_small(lbi_estimate out, lbi_mask lanes, lbi_pair_power y,
                                        float error, lbi_bits sign)
{
    lbi_estimate small = lbi_with_edges(lbi_round_pair(y.p, error), lanes);
    small.value += y.k;
    small = lbi_pair_power_edges(lbi_bits_of(LBI_F32_SIGN), y, small, LBI_F32_INF);
    small.value |= sign;
    return lbi_merge(out, lanes, small);
}

/* erf(x).
 *
 * Edges    NaN -> NaN, and a zero gives itself. Tiny inputs are scaled up.
 */

/* 2^-96, and the factor 2^48. The function is still linear at their product. */
#define LBI_ERF_PAIR_TINY 0x0f800000U
#define LBI_ERF_PAIR_LIFT 48U

LBI_INLINE lbi_pair lbi_pair_erf(lbi_floats a)
{
    return lbi_piece_sum(a, lbi_lookup_twelve(LBI_ERF_PIECES, lbi_piece_of(a, LBI_ERF_PER_UNIT)));
}

LBI_INLINE lbi_estimate lbi_erf_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_min(lbi_f32_abs(x), lbi_bits_of(LBI_ERF_PAIR_LIMIT)));
    lbi_estimate out = lbi_round_short_pair(lbi_pair_erf(a), LBI_ERF_PAIR_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ERF_PAIR_TINY, LBI_F32_INF + 1));
}

LBI_INLINE lbi_estimate lbi_erf_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    lbi_mask tiny = (x & LBI_F32_ABS) - 1 < LBI_ERF_PAIR_TINY - 1;
    if (LBI_RARELY(lbi_any(tiny))) {
        lbi_floats lift = lbi_as_floats(lbi_bits_of(LBI_F32_ONE + (LBI_ERF_PAIR_LIFT << 23)));
        lbi_pair_power y = {lbi_pair_erf(lbi_float_mul(lbi_as_floats(lbi_f32_abs(x)), lift)),
                            lbi_bits_of(0 - (LBI_ERF_PAIR_LIFT << 23))};
        out = lbi_merge_small(out, tiny, y, 2 * LBI_ERF_PAIR_ERR, x & LBI_F32_SIGN);
    }
    return lbi_override(out, LBI_F32_IS_ZERO(x) | LBI_F32_IS_NAN(x), lbi_canonical(x));
}

/* e to the polynomial of a's piece. */
LBI_INLINE lbi_pair_power lbi_pair_tail(lbi_floats a, lbi_twelve row)
{
    lbi_pair z = lbi_piece_sum(a, row);
    lbi_pair_power_parts parts = lbi_pair_power_reduced(lbi_as_bits(z.high), LBI_EXP_PAIR_STEPS);
    parts.r.low = lbi_float_add(parts.r.low, z.low);
    return lbi_pair_power_from(parts);
}

/* whole - factor tail, where `whole` is 0 or at least twice that product. */
LBI_INLINE lbi_pair lbi_less_tail(lbi_floats whole, lbi_bits factor, lbi_pair_power tail)
{
    lbi_floats scaled = lbi_as_floats(factor + tail.k);
    lbi_pair out;
    out.high = lbi_float_less(whole, scaled, tail.p.high);
    out.low = lbi_float_less(lbi_float_sub(whole, out.high), scaled, tail.p.high);
    out.low = lbi_float_less(out.low, scaled, tail.p.low);
    return out;
}

/* erfc(x).
 *
 * Method   erfc(|x|), or 2 less that for a negative x.
 * Edges    NaN -> NaN. The far tail is scaled after its rounding, and beyond it is 0 or 2.
 */
#define LBI_F32_TWO 0x40000000U

/* erfc(|x|) / 2 */
LBI_INLINE lbi_pair_power lbi_pair_erfc_tail(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_abs(x));
    return lbi_pair_tail(a, lbi_lookup_twelve(LBI_ERFC_PIECES, lbi_piece_of(a, 1)));
}

LBI_INLINE lbi_estimate lbi_erfc_f32_pairs_estimate(lbi_bits x)
{
    lbi_pair y = lbi_less_tail(lbi_as_floats(x >> 1 & LBI_F32_TWO), lbi_bits_of(LBI_F32_TWO),
                               lbi_pair_erfc_tail(x));
    lbi_estimate out = lbi_round_pair(y, LBI_ERFC_PAIR_ERR);
    out.value = lbi_f32_abs(out.value);
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_ERFC_PAIR_ORDINARY));
}

LBI_INLINE lbi_estimate lbi_erfc_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    lbi_mask far = x - LBI_ERFC_PAIR_ORDINARY < LBI_ERFC_PAIR_LIMIT - LBI_ERFC_PAIR_ORDINARY;
    out = lbi_level_off(x, out, LBI_ERFC_PAIR_ORDINARY, LBI_F32_TWO, lbi_bits_of(0));
    if (LBI_RARELY(lbi_any(far))) {
        lbi_pair_power y = lbi_pair_erfc_tail(x);
        y.k += 1U << 23;
        out = lbi_merge_small(out, far, y, 2 * LBI_ERFC_PAIR_ERR, lbi_bits_of(0));
    }
    return out;
}

/* gelu(x).
 *
 * Method   max(x, 0) - |x| Q(|x|), where Q is the normal distribution's tail.
 * Edges    NaN -> NaN. The far tail is scaled after its rounding, and beyond it is -0 or x. Where
 *          x / 2 is subnormal the result is that, with ties upward.
 */

/* 2^-125. Below it a float's bits are proportional to its value. */
#define LBI_GELU_PAIR_TINY 0x01000000U

LBI_INLINE lbi_pair_power lbi_pair_gelu_tail(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_abs(x));
    return lbi_pair_tail(a, lbi_lookup_twelve(LBI_GELU_PIECES, lbi_piece_of(a, 1)));
}

LBI_INLINE lbi_estimate lbi_gelu_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats whole = lbi_as_floats(lbi_f32_max(x, lbi_bits_of(0)));
    lbi_pair y = lbi_less_tail(whole, x & LBI_F32_ABS, lbi_pair_gelu_tail(x));
    return lbi_with_edges(lbi_round_pair(y, LBI_GELU_PAIR_ERR),
                          lbi_size_outside(x, LBI_GELU_PAIR_TINY, LBI_GELU_PAIR_ORDINARY));
}

LBI_INLINE lbi_estimate lbi_gelu_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    lbi_bits size = x & LBI_F32_ABS;
    lbi_mask far =
        (x ^ LBI_F32_SIGN) - LBI_GELU_PAIR_ORDINARY < LBI_GELU_PAIR_LIMIT - LBI_GELU_PAIR_ORDINARY;
    lbi_bits halved = (x & LBI_F32_SIGN) | (size + (~x >> 31)) >> 1;
    out = lbi_override(out, size < LBI_GELU_PAIR_TINY, halved);
    out = lbi_level_off(x, out, LBI_GELU_PAIR_ORDINARY, LBI_F32_SIGN, x);
    if (LBI_RARELY(lbi_any(far))) {
        lbi_pair_power y = lbi_pair_gelu_tail(x);
        y.p = lbi_pair_times(y.p, lbi_as_floats(size));
        out = lbi_merge_small(out, far, y, 2 * LBI_GELU_PAIR_ERR, lbi_bits_of(LBI_F32_SIGN));
    }
    return out;
}

#endif
