/* rsqrt in binary32, estimated in doubles.
 *
 * Method   The wide reciprocal root, and a rounding test.
 * Error    LBI_RSQRT_ERR (f32_doubles.sollya).
 * Edges    +-0 -> +-inf; +inf -> +0; negative or NaN -> NaN.
 */
#ifndef LBI_ROOT_F32_DOUBLES_H
#define LBI_ROOT_F32_DOUBLES_H

#include <lastbit/kernel/generated/constants/root_f32_doubles.h>
#include <lastbit/kernel/math/root/f32_accurate.h>
#include <lastbit/kernel/math/root/f32_edges.h>
#include <lastbit/kernel/number/wide.h>

LBI_INLINE lbi_estimate lbi_rsqrt_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_normal(lbi_wide_rsqrt(lbi_widen(x)), LBI_RSQRT_ERR),
                          LBI_F32_NOT_POSITIVE_NORMAL(x));
}

LBI_INLINE lbi_estimate lbi_rsqrt_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    return LBI_RSQRT_EDGES(lbi_rsqrt_f32_doubles_estimate, x, out);
}

#endif
