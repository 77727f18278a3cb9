/* pow in binary64, roughly (number/rough.h).
 *
 * Method   2^(y log2(x)), by the rough estimates of both.
 * Error    The power's, widened by a part from each of their scripts.
 * Edges    Results near the ends of the range.
 */
#ifndef LBI_POW_F64_SCALAR_H
#define LBI_POW_F64_SCALAR_H

#include <lastbit/kernel/math/exp/f64_scalar.h>
#include <lastbit/kernel/math/log/f64_scalar.h>

#if LBI_HAS_ROUGH

LBI_INLINE lbi_rough lbi_pow_f64_rough(double x, double y)
{
    y = lbi_double_here(y);
    lbi_rough logarithm = lbi_log2_f64_rough(x);
    lbi_dd z = lbi_dd_times(y, lbi_dd_of(logarithm.hi, logarithm.lo));
    if (LBI_RARELY((lbi_high_word(z.hi) & LBI_F32_ABS) >= LBI_ROUGH_POW_LIMIT)) {
        lbi_rough edge = {0, 0, 0, 0, 1};
        return edge;
    }
    double t = lbi_wide_add(lbi_double_here(z.hi), LBI_SHIFT / 256);
    double r = lbi_wide_add(lbi_wide_sub(z.hi, lbi_wide_sub(t, LBI_SHIFT / 256)), z.lo);
    lbi_rough out = lbi_rough_power(t, r, LBI_POLY(lbi_rough_exp2_poly));
    double error = lbi_wide_mad(lbi_wide_abs(y), LBI_ROUGH_POW_PER_Y, LBI_ROUGH_POW_ERR);
    out.lo = lbi_wide_sub(out.lo, error);
    out.width = lbi_wide_mad(error, 2, out.width);
    return out;
}

#endif

#endif
