/* log, log2 and log10 in binary32, estimated in pairs of floats.
 *
 * Method   x = 2^e m with m in [sqrt(1/2), sqrt(2)], and s = (m - 1) / (m + 1), so that
 *          log(x) = e log(2) + s P(s^2).
 * Error    f32_pairs.sollya.
 */
#ifndef LBI_LOG_F32_PAIRS_H
#define LBI_LOG_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/log_f32_pairs.h>
#include <lastbit/kernel/math/log/f32_accurate.h>
#include <lastbit/kernel/math/log/f32_edges.h>
#include <lastbit/kernel/number/pair.h>

LBI_INLINE lbi_estimate lbi_pair_log(lbi_u32 x, float log_2, float log_2_low,
                                     LBI_IN_TABLE float (*c)[2], int count, int head, float error)
{
    int whole = (int)(x - LBI_LOG_PAIR_PIVOT) >> 23;
    float e = (float)whole;
    float m = lbi_f32_value(x - ((lbi_u32)whole << 23));

    /* With f = m - 1, the remainder is (f - 2 s) - s f. Both f and f - 2 s are exact. */
    float f = lbi_float_sub(m, 1);
    float seed = lbi_float_rcp_seed(lbi_float_add(m, 1));
    lbi_pair s;
    s.high = lbi_float_mul(f, seed);
    s.low = lbi_float_mul(lbi_float_less(lbi_float_less(f, s.high, 2), s.high, f), seed);
    lbi_pair part = lbi_pair_odd(s, c, count, head);

    /* e log_2 - y.high is exact: it is small, and has no bits below those of its terms. */
    lbi_pair y;
    y.high = lbi_float_fma(e, log_2, part.high);
    y.low = lbi_float_add(lbi_float_add(lbi_float_fms(e, log_2, y.high), part.high), part.low);
    if (log_2_low != 0)
        y.low = lbi_float_fma(e, log_2_low, y.low);
    return lbi_with_edges(lbi_round_pair(y, error), LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_log_f32_pairs_estimate(lbi_u32 x)
{
    return lbi_pair_log(x, LBI_LOG_PAIR_OF_2, LBI_LOG_PAIR, LBI_LOG_PAIR_ERR);
}

LBI_INLINE lbi_estimate lbi_log2_f32_pairs_estimate(lbi_u32 x)
{
    return lbi_pair_log(x, LBI_LOG2_PAIR_OF_2, LBI_LOG2_PAIR, LBI_LOG2_PAIR_ERR);
}

LBI_INLINE lbi_estimate lbi_log10_f32_pairs_estimate(lbi_u32 x)
{
    return lbi_pair_log(x, LBI_LOG10_PAIR_OF_2, LBI_LOG10_PAIR, LBI_LOG10_PAIR_ERR);
}

#endif
