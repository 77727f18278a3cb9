/* expm1, sinh, cosh and tanh in binary32, estimated in pairs of floats.
 *
 * Method   e^t = 2^k (1 + m) with m = r P(r), reduced as in exp/f32_pairs.h. Each function is built
 *          from sums e^t + c. A k above 0 is kept apart until the result has been rounded, so that
 *          no low part underflows.
 * Error    f32_pairs.sollya.
 * Edges    Tiny inputs too. A subnormal result of a very negative input is left unsure.
 */
#ifndef LBI_HYPERBOLIC_F32_PAIRS_H
#define LBI_HYPERBOLIC_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/hyperbolic_f32_pairs.h>
#include <lastbit/kernel/math/hyperbolic/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

/* 2^k (1 + m) */
typedef struct {
    lbi_pair m;
    int k;
} lbi_pair_growth;

/* e^t, for |t| < 2^10. t.low counts only if `use_low`. */
LBI_INLINE lbi_pair_growth lbi_pair_growth_of(lbi_pair t, int use_low)
{
    float shifted = lbi_float_fma(t.high, LBI_EXPM1_PAIR_PER_STEP, LBI_FLOAT_SHIFT);
    float k = lbi_float_sub(shifted, LBI_FLOAT_SHIFT);
    lbi_pair r = {lbi_float_less(t.high, k, LBI_EXPM1_PAIR_STEP), 0};
    lbi_pair_growth out = {lbi_pair_times(lbi_pair_polynomial(r, 0, LBI_EXPM1_PAIR), r.high),
                           (int)(lbi_f32_bits(shifted) << 16) >> 16};

    /* 1 + m lacks a factor 1 + rest. */
    float rest = lbi_float_mul(k, LBI_EXPM1_PAIR_DRIFT);
    if (use_low) {
        rest = lbi_float_add(rest, t.low);
        rest = lbi_float_fma(lbi_float_mul(rest, 0.5F), rest, rest);
    }
    out.m.low = lbi_float_fma(out.m.high, rest, lbi_float_add(out.m.low, rest));
    return out;
}

LBI_INLINE lbi_pair_growth lbi_pair_exp_of(lbi_u32 t)
{
    lbi_pair exact = {lbi_f32_value(t), 0};
    return lbi_pair_growth_of(exact, 0);
}

/* 2^-n, but 1 at most, and never so small that a low part underflows. */
LBI_INLINE float lbi_float_halved(int n)
{
    n = n < 0 ? 0 : n;
    n = n > LBI_EXPM1_PAIR_FLOOR ? LBI_EXPM1_PAIR_FLOOR : n;
    return lbi_f32_value(LBI_F32_ONE - ((lbi_u32)n << 23));
}

/* max(k, 0), in the exponent field's place. */
LBI_INLINE lbi_u32 lbi_kept_apart(int k)
{
    return (lbi_u32)(k < 0 ? 0 : k) << 23;
}

/* (e^t + c) / 2^max(k, 0), for c = +-1. */
LBI_INLINE lbi_pair lbi_pair_exp_plus(lbi_pair_growth e, float c)
{
    float power = lbi_float_halved(-e.k);
    lbi_pair base = lbi_pair_sum(power, lbi_float_mul(c, lbi_float_halved(e.k)));
    /* The base is zero or the greater term, so the difference that this takes is exact. */
    lbi_pair sum = lbi_pair_fma(power, e.m.high, base.high);
    sum.low = lbi_float_fma(power, e.m.low, lbi_float_add(sum.low, base.low));
    return lbi_pair_normalize(sum);
}

/* 1 + m */
LBI_INLINE lbi_pair lbi_pair_significand(lbi_pair_growth e)
{
    lbi_pair sum = lbi_pair_fma(1, e.m.high, 1);
    sum.low = lbi_float_add(sum.low, e.m.low);
    return lbi_pair_normalize(sum);
}

LBI_INLINE lbi_estimate lbi_expm1_f32_pairs_estimate(lbi_u32 x)
{
    lbi_pair_growth e = lbi_pair_exp_of(x);
    lbi_estimate out = lbi_round_pair(lbi_pair_exp_plus(e, -1), LBI_EXPM1_PAIR_ERR);
    out.value += lbi_kept_apart(e.k);
    return lbi_with_both_edges(x, out, LBI_EXPM1_LIMIT);
}

LBI_INLINE lbi_estimate lbi_sinh_f32_pairs_estimate(lbi_u32 x)
{
    /* (n + n / e^|x|) / 2, with n = e^|x| - 1. */
    lbi_pair_growth e = lbi_pair_exp_of(x & LBI_F32_ABS);
    lbi_pair n = lbi_pair_exp_plus(e, -1);
    lbi_pair share =
        lbi_pair_scale(lbi_pair_div(n, lbi_pair_significand(e)), lbi_float_halved(e.k));
    lbi_estimate out = lbi_round_pair(lbi_pair_add(n, share), LBI_SINH_PAIR_ERR);
    out.value += ((lbi_u32)(e.k - 1) << 23) + (x & LBI_F32_SIGN);
    return lbi_with_both_edges(x, out, LBI_SINH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_cosh_f32_pairs_estimate(lbi_u32 x)
{
    /* (e^|x| + 1 / e^|x|) / 2 */
    lbi_pair_growth e = lbi_pair_exp_of(x & LBI_F32_ABS);
    lbi_pair p = lbi_pair_significand(e);
    lbi_pair above = {lbi_float_halved(2 * e.k), 0};
    lbi_estimate out = lbi_round_pair(lbi_pair_add(p, lbi_pair_div(above, p)), LBI_COSH_PAIR_ERR);
    out.value += (lbi_u32)(e.k - 1) << 23;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_tanh_f32_pairs_estimate(lbi_u32 x)
{
    lbi_pair_growth e = lbi_pair_exp_of(x + 0x00800000U); /* of 2x */
    lbi_pair y = lbi_pair_div(lbi_pair_exp_plus(e, -1), lbi_pair_exp_plus(e, 1));
    return lbi_with_both_edges(x, lbi_round_pair(y, LBI_TANH_PAIR_ERR), LBI_TANH_REACH);
}

#endif
