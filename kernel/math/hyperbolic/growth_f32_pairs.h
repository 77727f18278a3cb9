/* e^x in pairs of floats, for the functions that add something to it.
 *
 * Method   As in exp/f32_pairs.h, e^x = S e^(r + low). Here S = 2^k T is scaled at the start, so it
 *          must be normal, and the table has no bias.
 */
#ifndef LBI_HYPERBOLIC_GROWTH_F32_PAIRS_H
#define LBI_HYPERBOLIC_GROWTH_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/hyperbolic_growth_f32_pairs.h>
#include <lastbit/kernel/math/exp/f32_pairs.h>

/* S e^(r + low) */
typedef struct {
    lbi_floats S, r, low;
} lbi_growth;

/* e^(sign x), where the sign is 1 or -1. */
LBI_INLINE lbi_growth lbi_growth_of(lbi_floats x, float sign)
{
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT);
    lbi_floats t = lbi_float_fma(x, lbi_float_of(sign * LBI_GROWTH_PER_STEP), shift);
    lbi_floats steps = lbi_float_sub(t, shift);
    lbi_floats back = lbi_float_of(-LBI_GROWTH_STEP);
    lbi_two row = lbi_lookup_two(LBI_GROWTH_ROWS, lbi_as_bits(t));
    lbi_growth out;
    out.S = lbi_as_floats(lbi_as_bits(row.at[0]) + (lbi_as_bits(t) << 18));
    out.r = sign > 0 ? lbi_float_fma(steps, back, x) : lbi_float_fms(steps, back, x); /* exact */
    out.low = lbi_float_fma(steps, lbi_float_of(LBI_GROWTH_DRIFT), row.at[1]);
    return out;
}

/* Its low part is up to 2^-14 of it. */
LBI_INLINE lbi_pair lbi_growth_value(lbi_growth e)
{
    return lbi_pair_grown(e.S, e.r, e.low, LBI_EXP_PAIR_TERMS);
}

/* e^(r + low) - 1, with an error that is small beside r. That takes r^2/2 in the high part. */
LBI_INLINE lbi_pair lbi_growth_rate(lbi_growth e)
{
    lbi_pair m = lbi_pair_fma(lbi_float_mul(e.r, lbi_float_of(0.5F)), e.r, e.r);
    lbi_floats p = lbi_float_fma(e.r, lbi_float_of(LBI_GROWTH_C4), lbi_float_of(LBI_GROWTH_C3));
    p = lbi_float_fma(p, e.r, lbi_float_of(LBI_GROWTH_C2));
    m.low = lbi_float_fma(m.high, lbi_float_fma(lbi_float_mul(e.r, e.r), p, e.low),
                          lbi_float_add(m.low, e.low));
    return m;
}

/* base + S m, where the base is zero or about as large as the product at least. */
LBI_INLINE lbi_pair lbi_growth_from(lbi_pair base, lbi_floats S, lbi_pair m)
{
    lbi_pair out = lbi_pair_fma(S, m.high, base.high);
    out.low = lbi_float_fma(S, m.low, lbi_float_add(out.low, base.low));
    return out;
}

#endif
