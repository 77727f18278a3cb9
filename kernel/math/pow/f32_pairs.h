/* x^y in binary32, estimated in pairs of floats.
 *
 * Method   |x|^y = e^z with z = y log|x| as a pair (log/f32_pairs.h). As in exp/f32_pairs.h,
 *          z = (32 k + j) step + s, and e^z = 2^k T e^s with T from a table.
 * Error    Worked out for each pair (log/f32_pairs.sollya): about 2^-36.5 on ordinary inputs, and
 *          at worst 2^-27.7, where x is near 1 and the result is at an end of the range. Exact
 *          results lie far from any midpoint and pass the rounding test.
 * Edges    C Annex F, and the ties of whole exponents (f32_edges.h). A subnormal x, or a result
 *          near the ends of the range or beyond them, is estimated again.
 */
#ifndef LBI_POW_F32_PAIRS_H
#define LBI_POW_F32_PAIRS_H

#include <lastbit/kernel/math/log/f32_pairs.h>
#include <lastbit/kernel/math/pow/f32_accurate.h>
#include <lastbit/kernel/math/pow/f32_edges.h>

/* e^z = 2^k p (1 +- error), while |z| is under LBI_POW_PAIR_LIMIT. */
typedef struct {
    lbi_bits z;
    lbi_bits k; /* in the exponent field's place */
    lbi_pair p;
    lbi_floats error;
} lbi_pair_pow;

LBI_INLINE lbi_floats lbi_pair_pow_error(lbi_floats z, lbi_floats small, lbi_floats square,
                                         float least, float per_z, float per_small,
                                         float per_square)
{
    lbi_floats z_size = lbi_as_floats(lbi_f32_abs(lbi_as_bits(z)));
    lbi_floats small_size = lbi_as_floats(lbi_f32_abs(lbi_as_bits(small)));
    lbi_floats sum = lbi_float_fma(small_size, lbi_float_of(per_small), lbi_float_of(least));
    sum = lbi_float_fma(z_size, lbi_float_of(per_z), sum);
    return lbi_float_fma(square, lbi_float_of(per_square), sum);
}

/* e^(y L) */
LBI_INLINE lbi_pair_pow lbi_pair_pow_of_log(lbi_pair L, lbi_floats y, float per_step, float step,
                                            float drift, float c2, float c3, float c4)
{
    lbi_floats small = lbi_float_mul(y, L.low);
    lbi_pair z;
    z.high = lbi_float_fma(y, L.high, small);
    z.low = lbi_float_add(lbi_float_fms(y, L.high, z.high), small);

    lbi_floats t = lbi_float_fma(z.high, lbi_float_of(per_step), lbi_float_of(LBI_FLOAT_SHIFT));
    lbi_floats steps = lbi_float_sub(t, lbi_float_of(LBI_FLOAT_SHIFT));
    lbi_two row = lbi_lookup_two(LBI_POW_PAIR_ROWS, lbi_as_bits(t));
    lbi_floats d = lbi_float_less(z.high, steps, lbi_float_of(step)); /* exact */
    lbi_floats low = lbi_float_add(lbi_float_fma(steps, lbi_float_of(drift), z.low), row.at[1]);

    lbi_floats s = lbi_float_add(d, low);
    lbi_floats square = lbi_float_mul(s, s);
    lbi_floats terms = lbi_float_fma(s, lbi_float_of(c4), lbi_float_of(c3));
    terms = lbi_float_fma(terms, s, lbi_float_of(c2));
    lbi_pair_pow out;
    out.z = lbi_as_bits(z.high);
    out.k = lbi_as_bits(t) >> 5 << 23;
    out.p = lbi_pair_fma(row.at[0], d, row.at[0]);
    out.p.low = lbi_float_fma(row.at[0], lbi_float_fma(terms, square, low), out.p.low);
    out.error = lbi_pair_pow_error(z.high, small, square, LBI_POW_PAIR_ERRORS);
    return out;
}

/* For a positive normal x, or what lbi_unbounded gives. */
LBI_INLINE lbi_pair_pow lbi_pair_pow_of(lbi_bits x, lbi_bits y)
{
    lbi_log_row row = lbi_log_row_of(x);
    lbi_floats r = lbi_log_offset(x, row);
    lbi_floats tail = lbi_log_tail(r, lbi_float_of(0), LBI_LOG_PAIR_TERMS);
    lbi_floats low = lbi_log_row_low(row, row.low, LBI_LOG_PAIR_OCTAVE_LOW);
    lbi_pair L = lbi_pair_log_sum(row, r, lbi_float_fma(r, tail, low));
    return lbi_pair_pow_of_log(L, lbi_as_floats(y), LBI_POW_PAIR_STEPS, LBI_POW_PAIR_TERMS);
}

/* The ends of the range count as unsure, so that a negative x alone needs no second estimate. */
LBI_INLINE lbi_estimate lbi_pow_f32_pairs_estimate(lbi_bits x, lbi_bits y)
{
    lbi_pair_pow power = lbi_pair_pow_of(x & LBI_F32_ABS, y);
    lbi_estimate out = lbi_round_pair_within(power.p, power.error);
    out.value += power.k;
    out.unsure |= lbi_f32_beyond(power.z, LBI_POW_PAIR_NORMAL);
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(x));
}

/* Rounds a power of any size. Outside the normal range its exponent's field has wrapped around. */
LBI_INLINE lbi_estimate lbi_pair_pow_anywhere(lbi_pair_pow power)
{
    lbi_estimate out = lbi_round_pair_within(power.p, power.error);
    out.value += power.k;
    lbi_mask shrinks = power.z >= LBI_F32_SIGN;
    lbi_mask far = lbi_f32_beyond(power.z, LBI_POW_PAIR_LIMIT);
    lbi_mask outside = LBI_F32_NOT_POSITIVE_NORMAL(out.value);
    lbi_mask subnormal = outside & shrinks & (far == 0);
    out.value = lbi_select(outside, lbi_bits_of(LBI_F32_INF), out.value);
    if (lbi_any(subnormal)) {
        /* 1 + v / 2^-126 rounds where a subnormal v does. */
        lbi_floats scale = lbi_as_floats(power.k + (126U << 23) + LBI_F32_ONE);
        lbi_pair lifted = lbi_pair_fma(power.p.high, scale, lbi_float_of(1));
        lifted.low = lbi_float_fma(power.p.low, scale, lifted.low);
        lbi_estimate low = lbi_round_pair_within(lifted, lbi_float_add(power.error, power.error));
        low.value -= LBI_F32_ONE;
        out = lbi_merge(out, subnormal, low);
    }
    return lbi_override(out, far, lbi_select(shrinks, lbi_bits_of(0), lbi_bits_of(LBI_F32_INF)));
}

/* A huge y is cut short, so that z cannot overflow and lose its sign. */
LBI_INLINE lbi_estimate lbi_pow_f32_pairs_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    out.unsure |= LBI_F32_IS_SUBNORMAL(x);
    out = lbi_pow_whole_powers(x, y, out);
    if (LBI_RARELY(lbi_any(out.unsure & (lbi_pow_is_special(x, y) == 0)))) {
        lbi_bits cut = lbi_select(lbi_f32_beyond(y, LBI_POW_PAIR_HUGE),
                                  (y & LBI_F32_SIGN) | LBI_POW_PAIR_HUGE, y);
        lbi_pair_pow power = lbi_pair_pow_of(lbi_unbounded(x & LBI_F32_ABS), cut);
        out = lbi_merge(out, out.unsure, lbi_pair_pow_anywhere(power));
    }
    return lbi_pow_signs_and_specials(x, y, out);
}

#endif
