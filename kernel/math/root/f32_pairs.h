/* 1 / sqrt(x) in binary32, estimated in pairs of floats.
 *
 * Method   A seed r has x r^2 = 1 - e, and then to first order 1 / sqrt(x) = r (1 + e/2).
 * Error    LBI_RSQRT_PAIR_ERR (f32_pairs.sollya).
 */
#ifndef LBI_ROOT_F32_PAIRS_H
#define LBI_ROOT_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/root_f32_pairs.h>
#include <lastbit/kernel/math/root/f32_accurate.h>
#include <lastbit/kernel/math/root/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

LBI_INLINE lbi_estimate lbi_rsqrt_f32_pairs_estimate(lbi_bits x)
{
    /* A processor may be slow to multiply a subnormal, which is an edge anyway. */
    lbi_floats a = lbi_as_floats(lbi_f32_max(x, lbi_bits_of(0x00800000U)));
    lbi_floats r = lbi_as_floats(lbi_rsqrt_seed(lbi_as_bits(a)));
    lbi_floats root = lbi_float_mul(a, r);
    lbi_floats e =
        lbi_float_less(lbi_float_less(lbi_float_of(1), root, r), lbi_float_fms(a, r, root), r);
    lbi_floats step = lbi_float_fma(e, lbi_float_of(0.5F), lbi_float_of(-LBI_RSQRT_PAIR_ERR));
    lbi_pair y = {r, lbi_float_mul(r, step)};
    return lbi_with_edges(lbi_round_short_pair(y, LBI_RSQRT_PAIR_ERR),
                          LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_rsqrt_f32_pairs_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_RSQRT_EDGES(lbi_rsqrt_f32_pairs_estimate, x, out);
}

#endif
