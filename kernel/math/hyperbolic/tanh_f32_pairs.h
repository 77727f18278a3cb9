/* tanh in binary32, estimated in pairs of floats.
 *
 * Method   |x| = a + r, where a table has the node a and T = tanh(a), which is very nearly a float.
 *          With r / tanh(r) = 1 + g, tanh|x| = (T (1 + g) + r) / (1 + g + T r). A rough quotient q
 *          leaves the remainder (T - q) (1 + g) + r - q T r, which is nearly exact.
 * Error    LBI_TANH_PAIR_ERR, and more where the term in g is large; exhaustive.
 * Edges    NaN -> NaN; large inputs and infinities -> +-1.
 */
#ifndef LBI_HYPERBOLIC_TANH_F32_PAIRS_H
#define LBI_HYPERBOLIC_TANH_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/hyperbolic_tanh_f32_pairs.h>
#include <lastbit/kernel/math/hyperbolic/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

LBI_INLINE lbi_estimate lbi_tanh_f32_pairs_estimate(lbi_bits x)
{
    lbi_bits last = lbi_as_bits(lbi_float_of(LBI_TANH_PAIR_LAST));
    lbi_floats size = lbi_as_floats(lbi_f32_min(lbi_f32_abs(x), last));
    lbi_bits place = lbi_as_bits(lbi_float_add(size, lbi_float_of(LBI_TANH_PAIR_OFFSET)));
    lbi_two row = lbi_lookup_two(LBI_TANH_PAIR_ROWS, place >> 20);
    lbi_floats T = row.at[1];
    lbi_floats r = lbi_float_sub(size, row.at[0]); /* exact */
    lbi_floats square = lbi_float_mul(r, r);
    lbi_floats p =
        lbi_float_fma(square, lbi_float_of(LBI_TANH_PAIR_C6), lbi_float_of(LBI_TANH_PAIR_C4));
    p = lbi_float_fma(p, square, lbi_float_of(LBI_TANH_PAIR_C2));
    lbi_floats g = lbi_float_mul(p, square);
    lbi_floats whole = lbi_float_fma(p, square, lbi_float_of(1));

    lbi_floats cross = lbi_float_mul(T, r);
    lbi_floats seed = lbi_float_rcp_seed(lbi_float_add(whole, cross));
    lbi_floats q = lbi_float_mul(lbi_float_fma(T, whole, r), seed);
    lbi_floats gap = lbi_float_sub(T, q);                                   /* exact */
    lbi_floats without_g = lbi_float_less(lbi_float_add(gap, r), q, cross); /* so is the sum */
    lbi_floats rest =
        lbi_float_less(lbi_float_fma(gap, g, without_g), q, lbi_float_fms(T, r, cross));

    lbi_floats share = lbi_as_floats(lbi_f32_abs(lbi_as_bits(without_g)));
    lbi_floats scale = lbi_float_fma(share, lbi_float_of(LBI_TANH_PAIR_WEIGHT), q);
    lbi_estimate out = lbi_round_quotient(q, rest, seed, scale, LBI_TANH_PAIR_ERR);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_TANH_REACH));
}

#endif
