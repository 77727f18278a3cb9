/* What the integer estimates of log1p and the inverse functions share.
 *
 * Method   The reductions of the accurate passes (log1p_f32.h, arc_f32.h), on operands in Q60. Both
 *          leave a multiple of a constant, plus or minus an odd series in a quotient s.
 * Error    gen/inverse_fixed.sollya. The quotient keeps its own scale, so the error is relative.
 */
#ifndef LBI_FIXED_INVERSE_FAMILY_H
#define LBI_FIXED_INVERSE_FAMILY_H

#include <lastbit/kernel/arith/fixed.h>
#include <lastbit/kernel/data/inverse_fixed.h>
#include <lastbit/kernel/data/log1p_f32.h>
#include <lastbit/kernel/edge/inverse.h>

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

/* For a >= 2^-24, by the step of root_family.h on m = a 4^h, which is Q62 in [1, 4). */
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

/* Half of log(2^e n / d), or all of it if `doubled`. It must be positive. */
LBI_INLINE lbi_estimate lbi_fixed_log_ratio(lbi_u64 n, lbi_u64 d, int e, int doubled)
{
    int n_zeros = lbi_leading_zeros(n | 1);
    int d_zeros = lbi_leading_zeros(d | 1);
    n <<= n_zeros;
    d <<= d_zeros;
    int above = lbi_mul_high32(lbi_top(n), LBI_Q32_SQRT_HALF) > lbi_top(d);
    int below = lbi_mul_high32(lbi_top(d), LBI_Q32_SQRT_HALF) > lbi_top(n);
    e += d_zeros - n_zeros + above - below;
    n >>= 1 + above;
    d >>= 1 + below;
    lbi_odd_sum sum = {
        (lbi_u32)e * LBI_Q56_HALF_LN_2, n < d, n < d ? d - n : n - d, n + d, 0, doubled};
    return lbi_fixed_odd_sum(sum, 0);
}

/* The angle of the point (x, y), or of (-x, y) if `behind`. Both are under 2^63. The lesser is to
 * be divided by 2^scale, which must be 1 unless it is already under a quarter of the other. */
LBI_INLINE lbi_estimate lbi_fixed_angle(lbi_u64 y, lbi_u64 x, int scale, int behind)
{
    int steep = x < y;
    lbi_u64 n = steep ? x : y;
    lbi_u64 d = steep ? y : x;
    int diagonal = lbi_top(n) > lbi_mul_high32(lbi_top(d), LBI_Q32_TAN_EIGHTH_PI);
    int j = diagonal ? 1 : 2 * steep;
    lbi_odd_sum sum = {(lbi_u32)(behind ? 4 - j : j) * LBI_Q56_QUARTER_PI,
                       diagonal ^ steep ^ behind,
                       diagonal ? d - n : n,
                       diagonal ? d + n : d,
                       scale,
                       0};
    return lbi_fixed_odd_sum(sum, 1);
}

#endif
