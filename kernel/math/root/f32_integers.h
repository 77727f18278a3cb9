/* sqrt and rsqrt in binary32, estimated in integers.
 *
 * Method   x = 4^h m with m in [1, 4). A seed r has m r^2 = 1 - e, and then to first order
 *          1 / sqrt(m) = r (1 + e/2) and sqrt(m) = m r (1 + e/2).
 * Error    LBI_ROOT_FIXED_ERR (f32_integers.sollya), if |e| < 2^-20. Otherwise it is unsure.
 */
#ifndef LBI_ROOT_F32_INTEGERS_H
#define LBI_ROOT_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/root_f32_integers.h>
#include <lastbit/kernel/math/root/f32_accurate.h>
#include <lastbit/kernel/math/root/f32_edges.h>
#include <lastbit/kernel/number/fixed_series.h>

/* sqrt(x), or its reciprocal if `inverse`. */
LBI_INLINE lbi_estimate lbi_fixed_root(lbi_u32 x, int inverse)
{
    int h = lbi_exponent(x) >> 1;
    lbi_u32 m = lbi_significand(x) >> (x >> 23 & 1); /* Q30 */
    lbi_u32 r = lbi_seed_to_q31(lbi_rsqrt_seed((x & LBI_F32_ABS) - ((lbi_u32)h << 24)));
    lbi_u64 root = lbi_mad_wide32(m, r, 0); /* Q61 */
    lbi_u64 e = (LBI_U64(1) << 60) - lbi_fixed_scale(root, r);
    lbi_u64 y = lbi_fixed_adjust(inverse ? (lbi_u64)r << 30 : root, (int)(lbi_u32)(e >> 9));

    lbi_estimate out = lbi_round_fixed(y, 3 + (inverse ? -h : h), LBI_ROOT_FIXED_ERR, 0);
    out.unsure |= lbi_top(e) + 0x100 >= 0x200;
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_sqrt_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_root(x, 0);
}

LBI_INLINE lbi_estimate lbi_sqrt_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_positive_edges(x, LBI_ROOT_OF_ANY(lbi_sqrt_f32_integers_estimate, x, out, -12), x,
                              LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_rsqrt_f32_integers_estimate(lbi_u32 x)
{
    return lbi_fixed_root(x, 1);
}

LBI_INLINE lbi_estimate lbi_rsqrt_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return LBI_RSQRT_EDGES(lbi_rsqrt_f32_integers_estimate, x, out);
}

#endif
