/* atan and atanh of a small quotient, for the integer estimates of log1p and the inverse functions.
 *
 * Method   Those estimates reduce their operands as the accurate passes do, but in Q60. That leaves
 *          a multiple of a constant, plus or minus an odd series in a quotient s.
 * Error    odd_series.sollya. The quotient keeps its own scale, so the error is relative.
 */
#ifndef LBI_NUMBER_ODD_SERIES_H
#define LBI_NUMBER_ODD_SERIES_H

#include <lastbit/kernel/generated/constants/number_odd_series.h>
#include <lastbit/kernel/number/fixed_series.h>

#define LBI_Q60_ONE (LBI_U64(1) << 60)

/* The least k >= 0 with |x| < 2^(k + 1). */
LBI_INLINE int lbi_excess_exponent(lbi_u32 x)
{
    return lbi_clamp(lbi_exponent(x), 0, 128);
}

/* |x| / 2^k, which is under 2, truncated. */
LBI_INLINE lbi_u64 lbi_q60_of(lbi_u32 x, int k)
{
    return (lbi_u64)lbi_significand(x) << 29 >> lbi_clamp(k - lbi_exponent(x), 0, 63);
}

/* 1 / 2^k, truncated. */
LBI_INLINE lbi_u64 lbi_q60_power(int k)
{
    return LBI_Q60_ONE >> lbi_clamp(k, 0, 63);
}

/* Too small by less than 3 units, and exact for a float from 1/2 up. */
LBI_INLINE lbi_u64 lbi_q60_square(lbi_u64 a)
{
    return lbi_fixed_mul(a << 2, a << 2);
}

/* For a >= 2^-24, by the step of root/f32_integers.h on m = a 4^h, which is Q62 in [1, 4). */
LBI_INLINE lbi_refined lbi_q60_sqrt(lbi_u64 a)
{
    int h = lbi_leading_zeros(a | 1) / 2;
    lbi_u64 m = a << 2 * h;
    lbi_u32 high = lbi_top(m);
    lbi_u32 rounded = high >> 31 ? LBI_F32_ONE + (high >> 8) : 0x3f000000U + (high >> 7);
    lbi_u32 r = lbi_seed_to_q31(lbi_rsqrt_seed(rounded));
    lbi_u64 root = lbi_fixed_scale(m, r);
    lbi_u64 e = LBI_Q60_ONE - lbi_fixed_scale(root, r);
    lbi_refined out = {lbi_fixed_adjust(root, (int)(lbi_u32)(e >> 9)) >> h,
                       lbi_top(e) + 0x100 >= 0x200};
    return out;
}

/* 2^doubled (whole +- f(s)), where s = top / bottom / 2^scale is under 1/2, and whole is Q56. */
typedef struct {
    lbi_u64 whole;
    int minus;
    lbi_u64 top, bottom;
    int scale;
    int doubled;
} lbi_odd_sum;

/* f is atan if `circular`, and otherwise atanh. */
LBI_INLINE lbi_estimate lbi_fixed_odd_sum(lbi_odd_sum sum, int circular)
{
    /* s = q / 2^scale, with q in (1/4, 1) and Q62. */
    int up = lbi_leading_zeros(sum.top | 1);
    int down = lbi_leading_zeros(sum.bottom | 1);
    int scale = sum.scale + up - down - 1;
    lbi_refined q = lbi_fixed_div(sum.top << up >> 1, sum.bottom << down);

    /* v is 2s or 4s, which leaves more bits in the top word of its square. */
    lbi_u64 v = q.digits >> lbi_clamp(scale, 0, 63) << (circular ? 3 : 4);
    lbi_u64 w = lbi_fixed_mul(v, v);
    lbi_u64 p = circular ? lbi_fixed_polynomial(w, 1, LBI_ATAN_FIXED)
                         : lbi_fixed_polynomial(w, 0, LBI_ATANH_FIXED);
    lbi_u64 part = lbi_fixed_mul(q.digits << 1, p);

    lbi_u64 rest = part >> lbi_clamp(scale + 6, 0, 63);
    lbi_u64 y = !sum.whole ? part : sum.minus ? sum.whole - rest : sum.whole + rest;
    int shift = lbi_headroom(y);
    int field = (sum.whole ? 132 : 126 - scale) + sum.doubled - shift;
    lbi_estimate out = circular ? lbi_round_digits_anywhere(y << shift, field, LBI_ATAN_FIXED_ERR)
                                : lbi_round_digits(y << shift, field, LBI_ATANH_FIXED_ERR);
    out.unsure |= q.unsure;
    return out;
}

#endif
