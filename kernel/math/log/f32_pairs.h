/* log, log2, log10 and log1p in binary32, estimated in pairs of floats.
 *
 * Method   x = 2^e m with m between 3/4 and 3/2. A table has c near 1/m, so short that r = m c - 1
 *          is exact, and
 *              log(x) = e log(2) - log(c) + r - r^2/2 + r^3 P(r),  |r| < 2^-5.6.
 *          Around 1, c is 1, which keeps the error relative. Other bases multiply the result.
 * Error    LBI_LOG_PAIR_ERR; exhaustive. f32_pairs.sollya checks the steps that are called exact.
 */
#ifndef LBI_LOG_F32_PAIRS_H
#define LBI_LOG_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/log_f32_pairs.h>
#include <lastbit/kernel/math/log/f32_accurate.h>
#include <lastbit/kernel/math/log/f32_edges.h>
#include <lastbit/kernel/math/log/log1p_f32_edges.h>
#include <lastbit/kernel/number/pair.h>
#include <lastbit/kernel/number/tiny_edges.h>

typedef struct {
    lbi_bits octave; /* e, in the exponent field's place */
    lbi_floats e;    /* times 2^23 */
    lbi_floats c;
    lbi_floats high;           /* -log(c) */
    lbi_floats low, short_low; /* what that lacks; and that less the error */
} lbi_log_row;

/* For a positive normal x, or what lbi_unbounded gives. Any other x reads some row too. */
LBI_INLINE lbi_log_row lbi_log_row_of(lbi_bits x)
{
    lbi_bits place = x - LBI_LOG_PAIR_PIVOT;
    lbi_four row = lbi_lookup_four(LBI_LOG_PAIR_ROWS, place >> 18);
    lbi_bits octave = place & 0xff800000U;
    lbi_log_row out = {octave,   lbi_float_from_int(octave), row.at[0], row.at[1], row.at[3],
                       row.at[2]};
    return out;
}

/* r, exactly. */
LBI_INLINE lbi_floats lbi_log_offset(lbi_bits x, lbi_log_row row)
{
    return lbi_float_fma(lbi_as_floats(x - row.octave), row.c, lbi_float_of(-1));
}

/* r^2 P(r) + linear */
LBI_INLINE lbi_floats lbi_log_tail(lbi_floats r, lbi_floats linear, float c3, float c4, float c5,
                                   float c6)
{
    lbi_floats p = lbi_float_fma(r, lbi_float_of(c6), lbi_float_of(c5));
    p = lbi_float_fma(lbi_float_fma(p, r, lbi_float_of(c4)), r, lbi_float_of(c3));
    return lbi_float_fma(lbi_float_mul(r, r), p, linear);
}

/* The low part of e log(2) - log(c), from those of its terms. */
LBI_INLINE lbi_floats lbi_log_row_low(lbi_log_row row, lbi_floats low, float octave_low)
{
    return lbi_float_fma(row.e, lbi_float_of(octave_low), low);
}

/* The logarithm, where `rest` stands for that low part and the terms after r^2/2. */
LBI_INLINE lbi_pair lbi_pair_log_sum(lbi_log_row row, lbi_floats r, lbi_floats rest)
{
    lbi_floats octave = lbi_float_of(LBI_LOG_PAIR_OCTAVE);
    lbi_floats slope = lbi_float_mul(r, lbi_float_of(-0.5F));
    lbi_pair out;
    out.high = lbi_float_fma(row.e, octave, lbi_float_fma(slope, r, lbi_float_add(row.high, r)));
    lbi_floats missed = lbi_float_add(lbi_float_fms(row.e, octave, out.high), row.high); /* exact */
    out.low = lbi_float_add(lbi_float_fma(slope, r, lbi_float_add(missed, r)), rest);
    return out;
}

/* log(x), too small in size by LBI_LOG_PAIR_ERR. Its low part is under 2^-13 of it. */
LBI_INLINE lbi_pair lbi_pair_log(lbi_bits x)
{
    lbi_log_row row = lbi_log_row_of(x);
    lbi_floats r = lbi_log_offset(x, row);
    lbi_floats tail = lbi_log_tail(r, lbi_float_of(-LBI_LOG_PAIR_ERR), LBI_LOG_PAIR_TERMS);
    lbi_floats low = lbi_log_row_low(row, row.short_low, LBI_LOG_PAIR_OCTAVE_SHORT);
    return lbi_pair_log_sum(row, r, lbi_float_fma(r, tail, low));
}

/* log(1 + u), likewise, however small u is. 1 + u.high must be positive and under 2^24. u.low
 * counts only if `use_low`, and may be up to 2^-20 of u.high. */
LBI_INLINE lbi_pair lbi_pair_log1p(lbi_pair u, int use_low)
{
    lbi_floats one = lbi_float_of(1);
    lbi_floats w = lbi_float_add(u.high, one);
    lbi_floats lost = lbi_float_sub(u.high, lbi_float_sub(w, one)); /* exact */
    lbi_log_row row = lbi_log_row_of(lbi_as_bits(w));

    /* r = (1 + u) c / 2^e - 1, as a pair. */
    lbi_floats c = lbi_as_floats(lbi_as_bits(row.c) - row.octave);
    lbi_floats rough = lbi_float_fms(w, c, one); /* exact */
    lbi_pair r;
    r.high = lbi_float_fma(use_low ? lbi_float_add(lost, u.low) : lost, c, rough);
    r.low = lbi_float_fma(lost, c, lbi_float_sub(rough, r.high));
    if (use_low)
        r.low = lbi_float_fma(u.low, c, r.low);

    /* The low part adds r.low (1 - r + r^2). */
    lbi_floats tail = lbi_log_tail(r.high, lbi_float_of(-LBI_LOG_PAIR_ERR), LBI_LOG_PAIR_TERMS);
    lbi_floats low = lbi_log_row_low(row, row.short_low, LBI_LOG_PAIR_OCTAVE_SHORT);
    low = lbi_float_fma(r.low, lbi_float_fma(r.high, r.high, lbi_float_sub(one, r.high)), low);
    return lbi_pair_log_sum(row, r.high, lbi_float_fma(r.high, tail, low));
}

LBI_INLINE lbi_estimate lbi_log_f32_pairs_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_short_pair(lbi_pair_log(x), LBI_LOG_PAIR_ERR),
                          LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_log_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_LOGARITHM_EDGES(lbi_log_f32_pairs_estimate, x, out);
}

LBI_INLINE lbi_estimate lbi_pair_log_in_base(lbi_bits x, float factor, float factor_low)
{
    return lbi_with_edges(
        lbi_round_short_product(lbi_pair_log(x), factor, factor_low, LBI_LOG_PAIR_ERR),
        LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_log2_f32_pairs_estimate(lbi_bits x)
{
    return lbi_pair_log_in_base(x, LBI_LOG2_PAIR_FACTOR);
}

LBI_INLINE lbi_estimate lbi_log2_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_LOGARITHM_EDGES(lbi_log2_f32_pairs_estimate, x, out);
}

LBI_INLINE lbi_estimate lbi_log10_f32_pairs_estimate(lbi_bits x)
{
    return lbi_pair_log_in_base(x, LBI_LOG10_PAIR_FACTOR);
}

LBI_INLINE lbi_estimate lbi_log10_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_LOGARITHM_EDGES(lbi_log10_f32_pairs_estimate, x, out);
}

/* Gives the `large` lanes log(w) + extra, where w may have an exponent of up to 128. */
LBI_INLINE lbi_estimate lbi_pair_log_of_large(lbi_estimate out, lbi_mask large, lbi_bits w,
                                              lbi_floats extra)
{
    lbi_pair y = lbi_pair_log(w);
    y.low = lbi_float_add(y.low, extra);
    return lbi_merge(out, large, lbi_round_short_pair(y, LBI_LOG_PAIR_ERR));
}

/* One test of |x| (1 + x) finds the x that are tiny, large, or not above -1. */
LBI_INLINE lbi_estimate lbi_log1p_f32_pairs_estimate(lbi_bits x)
{
    lbi_pair u = {lbi_as_floats(x), lbi_float_of(0)};
    lbi_bits size = lbi_as_bits(
        lbi_float_mul(lbi_as_floats(lbi_f32_abs(x)), lbi_float_add(u.high, lbi_float_of(1))));
    return lbi_with_edges(lbi_round_short_pair(lbi_pair_log1p(u, 0), LBI_LOG_PAIR_ERR),
                          size - LBI_LOG1P_PAIR_TINY >= LBI_LOG1P_PAIR_LIMIT - LBI_LOG1P_PAIR_TINY);
}

/* A large x gives log(x) + 1/x, where the second term stops counting at the limit. */
LBI_INLINE lbi_estimate lbi_log1p_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    lbi_mask large = out.edge & (x - LBI_F32_ONE < LBI_F32_INF - LBI_F32_ONE);
    if (LBI_RARELY(lbi_any(large))) {
        lbi_floats inverse =
            lbi_as_floats(lbi_rcp_seed(lbi_f32_min(x, lbi_bits_of(LBI_LOG1P_PAIR_LIMIT))));
        out = lbi_pair_log_of_large(out, large, x, inverse);
    }
    return lbi_tiny_edges(x, lbi_log1p_edges(x, out), LBI_LOG1P_PAIR_TINY + 1);
}

#endif
