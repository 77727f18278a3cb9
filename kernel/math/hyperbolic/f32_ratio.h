/* 2^z as a quotient of doubles, for tanh, sigmoid, silu, gelu_tanh and softplus in binary32.
 *
 * Method   Each is a quotient in 2^z, with z = k + r (exp/f32_doubles.h). So 2^r can be a quotient
 *          too, (E + r O) / (E - r O) with E and O polynomials in r^2, for no second division. That
 *          takes 6 operations and is good to 2^-45; a polynomial takes 8 for 2^-40.
 * Edges    Far below 0 an activation is subnormal, then 0; far above, it is 1 or x. NaN -> NaN.
 */
#ifndef LBI_HYPERBOLIC_F32_RATIO_H
#define LBI_HYPERBOLIC_F32_RATIO_H

#include <lastbit/kernel/generated/constants/hyperbolic_f32_edges.h>
#include <lastbit/kernel/generated/constants/hyperbolic_f32_ratio.h>
#include <lastbit/kernel/math/exp/f32_doubles.h>

typedef struct {
    lbi_wide even, odd; /* E and O */
    lbi_wide below;     /* E - r O */
} lbi_exp_ratio;

LBI_INLINE lbi_exp_ratio lbi_exp_ratio_of(lbi_wide r)
{
    lbi_wide square = lbi_wide_mul(r, r);
    lbi_exp_ratio out;
    out.even = lbi_horner(square, LBI_POLY(lbi_ratio_even_poly), 0, 1);
    out.odd = lbi_horner(square, LBI_POLY(lbi_ratio_odd_poly), 0, 1);
    out.below = lbi_wide_nmad(r, out.odd, out.even);
    return out;
}

/* above / below */
typedef struct {
    lbi_wide above, below;
} lbi_exp_quotient;

/* 2^(a b), for |a b| <= 990. */
LBI_INLINE lbi_exp_quotient lbi_exp_quotient_of(lbi_wide a, lbi_wide b)
{
    lbi_exp_split z = lbi_split_product(a, b);
    lbi_exp_ratio ratio = lbi_exp_ratio_of(z.r);
    lbi_exp_quotient out = {lbi_wide_scale(lbi_wide_mad(z.r, ratio.odd, ratio.even), z.t),
                            ratio.below};
    return out;
}

/* 1 / (1 + 2^(a b)) */
LBI_INLINE lbi_wide lbi_wide_logistic(lbi_wide a, lbi_wide b)
{
    lbi_exp_quotient power = lbi_exp_quotient_of(a, b);
    return lbi_wide_div(power.below, lbi_wide_add(power.below, power.above));
}

/* x / (1 + 2^(x b)). A tiny x gives just over x / 2, as the function does. */
LBI_INLINE lbi_wide lbi_wide_gate(lbi_wide x, lbi_wide b)
{
    return lbi_wide_mad(x, lbi_wide_logistic(x, b), lbi_wide_of(lbi_gate_nudge));
}

/* Rounds a result with x's sign, which a zero may have lost. */
LBI_INLINE lbi_estimate lbi_round_with_sign(lbi_bits x, lbi_wide y, lbi_u32 error)
{
    lbi_estimate out = lbi_round_normal(y, error);
    out.value |= x & LBI_F32_SIGN;
    return out;
}

/* Tests again the results that may be subnormal: those of the negative edges short of `limit`,
 * where `size` is |y|. Their values stand. Compilers keep y from the estimate. */
LBI_INLINE lbi_estimate lbi_retest_tail(lbi_bits x, lbi_wide size, lbi_estimate out, lbi_u32 error,
                                        lbi_u32 limit)
{
    lbi_mask tail = out.edge & (x - LBI_F32_SIGN < limit);
    if (LBI_RARELY(lbi_any(tail)))
        out.unsure = (out.unsure & (tail == 0)) | (lbi_round_positive(size, error).unsure & tail);
    return out;
}

LBI_INLINE lbi_estimate lbi_gate_edges(lbi_bits x, lbi_wide y, lbi_estimate out, lbi_u32 error,
                                       lbi_u32 limit)
{
    out = lbi_retest_tail(x, lbi_wide_abs(y), out, error, limit);
    return lbi_level_off(x, out, limit, LBI_F32_SIGN, x);
}

#endif
