/* asinh, acosh and atanh in binary32, estimated in pairs of floats.
 *
 * Method   Each is log(1 + u) (log/f32_pairs.h). A seed gives u's high part, and one of Newton's
 *          steps its low part.
 * Error    LBI_LOG_PAIR_ERR; exhaustive, and sampled for the seeds that a GPU may give.
 */
#ifndef LBI_INVERSE_ASINH_F32_PAIRS_H
#define LBI_INVERSE_ASINH_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/inverse_asinh_f32_pairs.h>
#include <lastbit/kernel/math/inverse/f32_edges.h>
#include <lastbit/kernel/math/log/f32_pairs.h>

/* log(1 + v), where v is the positive root of v^2/2 - b v = c, u is near it, and `seed` is near the
 * inverse of that equation's slope. b - u/2 is exact, so the residual is rounded only once. */
LBI_INLINE lbi_estimate lbi_pair_area(lbi_floats u, lbi_floats b, lbi_floats c, lbi_floats seed)
{
    lbi_floats residual = lbi_float_fma(u, lbi_float_fma(u, lbi_float_of(-0.5F), b), c);
    lbi_pair v = {u, lbi_float_mul(residual, seed)};
    return lbi_round_short_pair(lbi_pair_log1p(v, 1), LBI_LOG_PAIR_ERR);
}

/* Gives log(2 a) to the lanes where a is large and finite. */
LBI_INLINE lbi_estimate lbi_pair_large_area(lbi_bits a, lbi_estimate out)
{
    lbi_mask large = a - LBI_ASINH_PAIR_LARGE < LBI_F32_INF - LBI_ASINH_PAIR_LARGE;
    if (LBI_RARELY(lbi_any(large)))
        out = lbi_pair_log_of_large(out, large, a + (1U << 23), lbi_float_of(0));
    return out;
}

/* With a = |x|, u = a + sqrt(a^2 + 1) - 1 has u^2/2 - a u = a - u, which is exact. */
LBI_INLINE lbi_estimate lbi_asinh_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_abs(x));
    lbi_floats square = lbi_float_mul(a, a);
    lbi_floats z = lbi_float_fma(a, a, lbi_float_of(1));
    lbi_floats seed = lbi_as_floats(lbi_rsqrt_seed(lbi_as_bits(z)));
    lbi_mask small = lbi_f32_less(lbi_as_bits(a), lbi_as_bits(lbi_float_of(LBI_ASINH_PAIR_SMALL)));
    lbi_floats u = lbi_as_floats(
        lbi_select(small, lbi_as_bits(lbi_float_fma(square, lbi_float_of(0.5F), a)),
                   lbi_as_bits(lbi_float_add(a, lbi_float_fms(z, seed, lbi_float_of(1))))));
    lbi_estimate out = lbi_pair_area(u, a, lbi_float_sub(a, u), seed);
    out.value |= x & LBI_F32_SIGN;
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_ASINH_PAIR_LARGE));
}

LBI_INLINE lbi_estimate lbi_asinh_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    out = lbi_pair_large_area(x & LBI_F32_ABS, out);
    out.value |= x & LBI_F32_SIGN;
    return lbi_asinh_edges(x, out);
}

/* With b = x - 1, u = b + sqrt(x^2 - 1) has u^2/2 - b u = b. */
LBI_INLINE lbi_estimate lbi_acosh_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats b = lbi_float_sub(lbi_as_floats(x), lbi_float_of(1));
    lbi_floats z = lbi_float_fms(lbi_as_floats(x), lbi_as_floats(x), lbi_float_of(1));
    lbi_floats seed = lbi_as_floats(lbi_rsqrt_seed(lbi_as_bits(z)));
    return lbi_with_edges(lbi_pair_area(lbi_float_fma(z, seed, b), b, b, seed),
                          x - (LBI_F32_ONE + 1) >= LBI_ASINH_PAIR_LARGE - (LBI_F32_ONE + 1));
}

LBI_INLINE lbi_estimate lbi_acosh_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_acosh_edges(x, lbi_pair_large_area(x, out));
}

/* With a = |x|, the result is half of log(1 + u), where u = a / d and d = (1 - a) / 2. */
LBI_INLINE lbi_estimate lbi_atanh_f32_pairs_estimate(lbi_bits x)
{
    lbi_floats a = lbi_as_floats(lbi_f32_abs(x));
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_pair d;
    d.high = lbi_float_less(one_half, a, one_half);
    d.low = lbi_float_less(lbi_float_sub(one_half, d.high), a, one_half);
    lbi_floats seed = lbi_float_rcp_seed(d.high);
    lbi_pair u;
    u.high = lbi_float_mul(a, seed);
    u.low = lbi_float_mul(lbi_float_less(lbi_float_less(a, u.high, d.high), u.high, d.low), seed);
    lbi_estimate out = lbi_round_short_pair(lbi_pair_log1p(u, 1), LBI_LOG_PAIR_ERR);
    out.value += (x & LBI_F32_SIGN) - (1U << 23);
    return lbi_with_edges(out, lbi_size_outside(x, LBI_ARC_TINY, LBI_ATANH_PAIR_LIMIT));
}

LBI_INLINE lbi_estimate lbi_atanh_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    lbi_bits size = lbi_select((x & LBI_F32_ABS) == LBI_ATANH_PAIR_LIMIT,
                               lbi_bits_of(LBI_ATANH_AT_LIMIT), lbi_bits_of(LBI_ATANH_AT_LAST));
    size = lbi_select(lbi_f32_beyond(x, LBI_F32_ONE), lbi_bits_of(LBI_F32_INF), size);
    return lbi_tiny_edges(x, lbi_unit_edges(x, out, size | (x & LBI_F32_SIGN)), LBI_ARC_TINY);
}

#endif
