/* The accurate pass of sigmoid, silu and gelu_tanh, for any input.
 *
 * Method   Each is a / (1 + e^-t). With m = e^|t| - 1, that is a/2 +- (a/2) m / (m + 2), or
 *          a / (m + 2) where t is negative and the difference would cancel.
 * Error    Relative, under 2^-58 of the last term. That matters near 0, where a/2 + a t/4 is often
 *          a tie: the next term is still 2^-52 of a t/4 or more, and the sum rounds to odd. That
 *          also settles the x/2 of a subnormal x.
 */
#ifndef LBI_HYPERBOLIC_SIGMOID_F32_ACCURATE_H
#define LBI_HYPERBOLIC_SIGMOID_F32_ACCURATE_H

#include <lastbit/kernel/generated/constants/hyperbolic_sigmoid_f32_accurate.h>
#include <lastbit/kernel/math/hyperbolic/f32_accurate.h>

/* a / (1 + e^-t), for m = e^|t| - 1. */
LBI_INLINE lbi_real lbi_real_logistic(lbi_real a, lbi_real m, int negative)
{
    int cancels = negative && m.exponent > 0; /* m >= 1 */
    lbi_real share = lbi_real_div(cancels ? lbi_real_power_of_two(1) : m,
                                  lbi_real_add(m, lbi_real_power_of_two(1)));
    a.exponent--;
    lbi_real term = lbi_real_mul(a, share);
    if (cancels)
        return term;
    return negative ? lbi_real_sub(a, term) : lbi_real_add(a, term);
}

LBI_INLINE lbi_u32 lbi_sigmoid_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    lbi_real m = lbi_real_expm1(lbi_real_for_exp(x));
    lbi_real y = lbi_real_logistic(lbi_real_power_of_two(0), m, x >= LBI_F32_SIGN);
    return lbi_real_round_to(y, format);
}

/* x / (1 + e^-t), where t has x's sign. */
LBI_INLINE lbi_u32 lbi_gate_rounded(lbi_u32 x, lbi_real m, lbi_format format)
{
    lbi_real y = lbi_real_logistic(lbi_real_from_f32(x), m, x >= LBI_F32_SIGN);
    return (x & LBI_F32_SIGN) | lbi_real_round_to(y, format);
}

/* The same for a zero, a NaN, or an x that saturates. */
LBI_INLINE lbi_u32 lbi_gate_limit(lbi_u32 x)
{
    if (LBI_F32_IS_NAN(x))
        return LBI_F32_NAN;
    return x & LBI_F32_SIGN ? LBI_F32_SIGN : x;
}

LBI_INLINE lbi_u32 lbi_silu_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_ZERO(x) || (x & LBI_F32_ABS) >= 0x43000000U) /* 128 */
        return lbi_gate_limit(x);
    return lbi_gate_rounded(x, lbi_real_expm1(lbi_real_from_f32(x)), format);
}

/* |t| log2(e) = |x| (a + b x^2) passes 150, so it takes 128 bits. */
LBI_INLINE lbi_u32 lbi_gelu_tanh_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_IS_ZERO(x) || (x & LBI_F32_ABS) >= 0x41800000U) /* 16 */
        return lbi_gate_limit(x);
    lbi_real size = lbi_real_from_f32(x);
    lbi_u64 square = (size.digits >> 40) * (size.digits >> 40);
    lbi_u128 cubic = lbi_u128_shift_down(lbi_u128_of(LBI_Q128_GELU_TANH_CUBIC), 48);
    cubic = lbi_u128_shift_down(lbi_u128_times(cubic, square), 8 - 2 * size.exponent);
    lbi_u128 slope = lbi_u128_add(lbi_u128_of(LBI_Q128_GELU_TANH_LINEAR), cubic); /* over 32 */

    /* Where t counts, the slope is under 4. */
    lbi_real factor = {lbi_u128_shift_up(slope, 3).high | LBI_TOP_BIT, 2};
    lbi_real t = lbi_real_mul(lbi_real_mul(size, factor), lbi_real_of(LBI_Q64_LN_2, 0));
    return lbi_gate_rounded(x, lbi_real_expm1_with(t, lbi_q64_product(size, slope, 5)), format);
}

#endif
