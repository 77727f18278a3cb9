/* exp, exp2 and exp10 in binary32, estimated in doubles.
 *
 * Method   z = x log2(base) = k + r with |r| <= 1/2, so base^x = 2^k P(r). There is no table: a
 *          gather costs a CPU more than the extra terms, and a load delays a streaming GPU kernel.
 * Error    LBI_EXP_ERR (f32_doubles.sollya).
 * Edges    NaN -> NaN; saturated inputs and infinities -> 0 or +inf. The final conversion makes
 *          subnormals.
 */
#ifndef LBI_EXP_F32_DOUBLES_H
#define LBI_EXP_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/exp_f32_doubles.h>
#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/math/exp/f32_edges.h>
#include <lastbit/kernel/number/wide.h>

/* 2^k p, with p in [sqrt(1/2), sqrt(2)] or very nearly. */
typedef struct {
    lbi_wide p;
    lbi_wide t; /* its low word is k */
} lbi_power;

/* 2^z, with the polynomial c for 2^r. */
LBI_INLINE lbi_power lbi_power_of_two(lbi_wide z, LBI_IN_TABLE double *c, int count)
{
    lbi_power out;
    out.t = lbi_wide_add(z, lbi_wide_of(LBI_SHIFT));
    lbi_wide r = lbi_wide_sub(z, lbi_wide_sub(out.t, lbi_wide_of(LBI_SHIFT))); /* exact */
    out.p = lbi_polynomial(r, c, count);
    return out;
}

/* k + r, with |r| <= 1/2 or very nearly. */
typedef struct {
    lbi_wide r;
    lbi_wide t; /* its low word is k */
} lbi_exp_split;

/* a b. A zero keeps its sign. */
LBI_INLINE lbi_exp_split lbi_split_product(lbi_wide a, lbi_wide b)
{
    lbi_exp_split out;
    out.t = lbi_wide_mad(a, b, lbi_wide_of(LBI_SHIFT));
    out.r = lbi_wide_msub(a, b, lbi_wide_sub(out.t, lbi_wide_of(LBI_SHIFT)));
    return out;
}

/* 2^(a b) */
LBI_INLINE lbi_power lbi_power_of_product(lbi_wide a, lbi_wide b, LBI_IN_TABLE double *c, int count)
{
    lbi_exp_split z = lbi_split_product(a, b);
    lbi_power out = {lbi_polynomial(z.r, c, count), z.t};
    return out;
}

/* power (even + r odd) - (even - r odd), for a power of two. Where that is 1 the even terms cancel
 * exactly, and a zero r keeps its sign. */
LBI_INLINE lbi_wide lbi_power_gap(lbi_wide power, lbi_wide even, lbi_wide odd, lbi_wide r)
{
    return lbi_wide_msub(lbi_wide_mad(power, odd, odd), r, lbi_wide_nmad(power, even, even));
}

/* Rounds y = base^x, which is normal while |x| is below the bits `normal`. */
LBI_INLINE lbi_estimate lbi_round_power(lbi_bits x, lbi_power y, lbi_u32 normal)
{
    lbi_estimate out = lbi_round_normal(y.p, LBI_EXP_ERR);
    out.value += lbi_low_word(y.t) << 23;
    return lbi_with_edges(out, lbi_f32_beyond(x, normal));
}

/* Results near the ends of the range are rounded again. Compilers keep y from the estimate. */
LBI_INLINE lbi_estimate lbi_power_edges(lbi_bits x, lbi_power y, lbi_estimate out, lbi_u32 limit)
{
    /* A vector gains by skipping this. A GPU would pay more for the branch. */
    if (LBI_LANES == 1 || LBI_RARELY(lbi_any(out.edge & (lbi_f32_beyond(x, limit) == 0))))
        out = lbi_round_positive(lbi_wide_scale(y.p, y.t), LBI_EXP_ERR);
    return lbi_saturate(x, out, limit);
}

LBI_INLINE lbi_power lbi_exp_f32_power(lbi_bits x)
{
    return lbi_power_of_product(lbi_widen(x), lbi_wide_of(lbi_log2_e), LBI_POLY(lbi_exp2_poly));
}

LBI_INLINE lbi_estimate lbi_exp_f32_doubles_estimate(lbi_bits x)
{
    return lbi_round_power(x, lbi_exp_f32_power(x), LBI_EXP_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_power_edges(x, lbi_exp_f32_power(x), out, LBI_EXP_LIMIT);
}

LBI_INLINE lbi_power lbi_exp2_f32_power(lbi_bits x)
{
    return lbi_power_of_two(lbi_widen(x), LBI_POLY(lbi_exp2_poly));
}

/* Floats split a usual x exactly. */
LBI_INLINE lbi_estimate lbi_exp2_f32_doubles_estimate(lbi_bits x)
{
    lbi_bits shift = lbi_bits_of(LBI_FLOAT_SHIFT_BITS);
    lbi_bits t = lbi_f32_add(x, shift);
    lbi_wide r = lbi_widen(lbi_f32_sub(x, lbi_f32_sub(t, shift)));
    lbi_estimate out = lbi_round_normal(lbi_polynomial(r, LBI_POLY(lbi_exp2_poly)), LBI_EXP_ERR);
    out.value += t << 23;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_EXP2_NORMAL));
}

LBI_INLINE lbi_estimate lbi_exp2_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_power_edges(x, lbi_exp2_f32_power(x), out, LBI_EXP2_LIMIT);
}

LBI_INLINE lbi_power lbi_exp10_f32_power(lbi_bits x)
{
    return lbi_power_of_product(lbi_widen(x), lbi_wide_of(lbi_log2_10), LBI_POLY(lbi_exp2_poly));
}

LBI_INLINE lbi_estimate lbi_exp10_f32_doubles_estimate(lbi_bits x)
{
    return lbi_round_power(x, lbi_exp10_f32_power(x), LBI_EXP10_NORMAL);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_power_edges(x, lbi_exp10_f32_power(x), out, LBI_EXP10_LIMIT);
}

#endif
