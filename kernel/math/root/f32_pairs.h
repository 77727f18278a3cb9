/* 1 / sqrt(x) in binary32, estimated in pairs of floats.
 *
 * Method   A seed r has x r^2 = 1 - e, and then to first order 1 / sqrt(x) = r (1 + e/2).
 * Error    f32_pairs.sollya.
 */
#ifndef LBI_ROOT_F32_PAIRS_H
#define LBI_ROOT_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/root_f32_pairs.h>
#include <lastbit/kernel/math/root/f32_accurate.h>
#include <lastbit/kernel/math/root/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

LBI_INLINE lbi_estimate lbi_rsqrt_f32_pairs_estimate(lbi_u32 x)
{
    float r = lbi_f32_value(lbi_rsqrt_seed(x));
    float root = lbi_float_mul(lbi_f32_value(x), r);
    float e =
        lbi_float_less(lbi_float_less(1, root, r), lbi_float_fms(lbi_f32_value(x), r, root), r);
    lbi_pair y = {r, lbi_float_mul(lbi_float_mul(r, 0.5F), e)};
    return lbi_with_edges(lbi_round_pair(y, LBI_RSQRT_PAIR_ERR), LBI_F32_NOT_POSITIVE_NORMAL(x));
}

#endif
