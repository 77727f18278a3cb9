/* log, log2 and log10 in binary32, estimated in integers.
 *
 * Method   x = 2^e m with m in [sqrt(1/2), sqrt(2)], and v = 4 (m - 1) / (m + 1), so that
 *          log(x) = e log(2) + v P(v^2).
 * Error    f32_integers.sollya. The absolute part matters only beside 1.
 */
#ifndef LBI_LOG_F32_INTEGERS_H
#define LBI_LOG_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/log_f32_integers.h>
#include <lastbit/kernel/math/log/f32_accurate.h>
#include <lastbit/kernel/math/log/f32_edges.h>
#include <lastbit/kernel/number/fixed_series.h>

/* Beside its relative error, lbi_fixed_log is off by under 2^5 units: the quotient loses 2^11 + 2
 * units of 2^-64, v four times that, and P is under 3/4. */
#define LBI_LOG_FIXED_SLACK 5

/* |log(x)| in Q56, in the base for which c is P and log(2) is `log_2`. x is positive and normal, or
 * comes from lbi_unbounded. */
LBI_INLINE lbi_refined lbi_fixed_log(lbi_u32 x, lbi_u64 log_2, LBI_IN_TABLE lbi_u64 *c, int count,
                                     int head, int shift)
{
    /* m - 1 and m + 1 in units of m's last place, where 1 is 2^24 below it and 2^23 above. */
    int e = (int)(x - LBI_LOG_FIXED_PIVOT) >> 23;
    int steps = (int)(x - ((lbi_u32)e << 23) - LBI_F32_ONE);
    lbi_u32 n = (lbi_u32)(steps < 0 ? -steps : steps);
    lbi_u32 d = (lbi_u32)steps + (steps < 0 ? 1U << 25 : 1U << 24);

    /* Either way d lies in (2^24, 2^25), so this is s in Q64, and with 2 more bits v. */
    lbi_refined out = lbi_fixed_div((lbi_u64)(n << 9) << 32, (lbi_u64)(d << 7) << 32);
    lbi_u64 v = out.digits << 2;
    lbi_u64 part =
        lbi_fixed_mul(v, lbi_fixed_polynomial(lbi_fixed_mul(v, v), 0, c, count, head, shift)) >> 8;

    int opposed = e != 0 && (e ^ steps) < 0;
    out.digits = (lbi_u32)(e < 0 ? -e : e) * log_2 + (opposed ? 0 - part : part);
    return out;
}

LBI_INLINE lbi_estimate lbi_fixed_round_logarithm(lbi_u32 x, lbi_refined y, lbi_u32 error)
{
    int over = (int)(y.digits >> 63); /* only log2 of a subnormal reaches 128 */
    lbi_estimate out = lbi_round_fixed(y.digits >> over, 8 + over, error, LBI_LOG_FIXED_SLACK);
    out.value |= (x - LBI_F32_ONE) & LBI_F32_SIGN;
    out.unsure |= y.unsure;
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_fixed_log_of_one(lbi_u32 x, lbi_estimate out)
{
    return lbi_override(out, x == LBI_F32_ONE, 0);
}

LBI_INLINE lbi_estimate lbi_log_f32_integers_estimate(lbi_u32 x)
{
    lbi_refined y = lbi_fixed_log(x, LBI_Q56_LN_2, LBI_LOG_FIXED);
    return lbi_fixed_round_logarithm(x, y, LBI_LOG_FIXED_ERR);
}

LBI_INLINE lbi_estimate lbi_log_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_fixed_log_of_one(x, LBI_LOGARITHM_EDGES(lbi_log_f32_integers_estimate, x, out));
}

LBI_INLINE lbi_estimate lbi_log2_f32_integers_estimate(lbi_u32 x)
{
    lbi_refined y = lbi_fixed_log(x, LBI_U64(1) << 56, LBI_LOG2_FIXED);
    return lbi_fixed_round_logarithm(x, y, LBI_LOG2_FIXED_ERR);
}

LBI_INLINE lbi_estimate lbi_log2_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_fixed_log_of_one(x, LBI_LOGARITHM_EDGES(lbi_log2_f32_integers_estimate, x, out));
}

LBI_INLINE lbi_estimate lbi_log10_f32_integers_estimate(lbi_u32 x)
{
    lbi_refined y = lbi_fixed_log(x, LBI_Q56_LOG10_2, LBI_LOG10_FIXED);
    return lbi_fixed_round_logarithm(x, y, LBI_LOG10_FIXED_ERR);
}

LBI_INLINE lbi_estimate lbi_log10_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_fixed_log_of_one(x, LBI_LOGARITHM_EDGES(lbi_log10_f32_integers_estimate, x, out));
}

#endif
