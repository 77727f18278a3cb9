/* The accurate pass of erf and erfc, for any input.
 *
 * Method   Below 1/2, erf(a) by its series. From there up, erfc(a) = e^(-a^2) S(a), with S from one
 *          of six polynomials. Each function is that number, or a sum with it that cannot cancel.
 * Error    Relative, under 2^-58. Sums are rounded to odd.
 */
#ifndef LBI_ERF_F32_ACCURATE_H
#define LBI_ERF_F32_ACCURATE_H

#include <lastbit/kernel/generated/constants/erf_f32_accurate.h>
#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/number/real_sum.h>

/* 16, from which all three are saturated. */
#define LBI_ERF_SATURATED 0x41800000U

/* A row of lbi_erf_series at w, or at -w, for w <= 1/2 in Q64. Off by 3 units at most. */
LBI_INLINE lbi_u64 lbi_erf_row(int row, lbi_u64 w, int negative)
{
    lbi_u64 sum = 0;
    LBI_LOOP
    for (int i = LBI_ERF_TERMS - 1; i >= 0; i--) {
        lbi_u64 term = lbi_mul_high(w, sum);
        sum = lbi_erf_series[row * LBI_ERF_TERMS + i] + (negative ? term : 0 - term);
    }
    return sum;
}

/* e^(-x^2 / 2^halve), for |x| in [1/2, 16). */
LBI_INLINE lbi_real lbi_real_gaussian(lbi_u32 x, int halve)
{
    lbi_u64 m = (x & 0x007fffffU) | 0x00800000U;
    int exponent = (int)((x & LBI_F32_ABS) >> 23) - 127;
    lbi_u128 z = lbi_u128_times(lbi_u128_shift_down(lbi_u128_of(LBI_Q128_HALF_LOG2_E), 48), m * m);
    return lbi_real_exp2(lbi_u128_negate(lbi_u128_shift_down(z, 61 - 2 * exponent + halve)));
}

/* erf(a), for a < 1/2. Here and below, a = |x| / sqrt(2)^halve. */
LBI_INLINE lbi_real lbi_real_erf(lbi_u32 x, int halve)
{
    lbi_real a = lbi_real_from_f32(x);
    if (halve)
        a = lbi_real_mul(a, lbi_real_of(LBI_Q64_SQRT_HALF, 0));
    lbi_u64 square = lbi_shift_down(lbi_mul_high(a.digits, a.digits), -2 * a.exponent);
    return lbi_real_mul(a, lbi_real_of(lbi_erf_row(0, square, 0), 1));
}

/* S(a), for a >= 1/2. Beyond the last row any number will do: e^(-a^2) is under 2^-174. */
LBI_INLINE lbi_real lbi_real_scaled_erfc(lbi_u32 x, int halve)
{
    int exponent = (int)((x & LBI_F32_ABS) >> 23) - 126;
    lbi_u64 a = ((lbi_u64)x << 40 | LBI_TOP_BIT) >> 1;
    if (halve)
        a = lbi_mul_high(a, LBI_Q64_SQRT_HALF);
    /* The second bit of 1 + a picks the half of its binade, and those after it a place there. */
    lbi_real v = lbi_real_of(a + (LBI_TOP_BIT >> exponent), exponent + 1);
    int row = 2 * (v.exponent - 1) + (int)(v.digits >> 62 & 1);
    lbi_u64 place = (v.digits << 2) - LBI_TOP_BIT;
    int left = place >= LBI_TOP_BIT;
    return lbi_real_of(lbi_erf_row(row < 6 ? row : 6, left ? 0 - place : place, left),
                       1 - v.exponent);
}

/* `whole` + erf(a), or `whole` - erf(a), for a whole of 0 or 1 and 0 < |x| < 16. */
LBI_INLINE lbi_real lbi_real_erf_sum(lbi_u32 x, int halve, int whole, int subtract)
{
    lbi_real part;
    if ((x & LBI_F32_ABS) < (halve ? LBI_ABOVE_SQRT_HALF : LBI_F32_ONE - 0x00800000U)) {
        part = lbi_real_erf(x, halve);
    } else {
        /* erfc(a) = 1 - erf(a). The exponential comes first, while few registers are in use. */
        part = lbi_real_gaussian(x, halve);
        part = lbi_real_mul(part, lbi_real_scaled_erfc(x, halve));
        whole += subtract ? -1 : 1;
        subtract = !subtract;
    }
    if (!whole)
        return part;
    lbi_real base = lbi_real_power_of_two(whole - 1);
    return subtract ? lbi_real_sub(base, part) : lbi_real_add(base, part);
}

LBI_INLINE lbi_u32 lbi_erf_rounded(lbi_u32 x, lbi_format format)
{
    if ((x & LBI_F32_ABS) >= LBI_ERF_SATURATED)
        return LBI_F32_IS_NAN(x) ? LBI_F32_NAN : (x & LBI_F32_SIGN) | LBI_F32_ONE;
    if (LBI_F32_IS_ZERO(x))
        return x;
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_erf_sum(x, 0, 0, 0), format);
}

LBI_INLINE lbi_u32 lbi_erfc_rounded(lbi_u32 x, lbi_format format)
{
    if ((x & LBI_F32_ABS) >= LBI_ERF_SATURATED)
        return LBI_F32_IS_NAN(x) ? LBI_F32_NAN : (x & LBI_F32_SIGN) >> 1; /* 2 or 0 */
    if (LBI_F32_IS_ZERO(x))
        return LBI_F32_ONE;
    return lbi_real_round_to(lbi_real_erf_sum(x, 0, 1, x < LBI_F32_SIGN), format);
}

#endif
