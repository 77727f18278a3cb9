/* sqrt(x^2 + y^2) in binary32, for a scalar call on usual operands (target/c_modes.h).
 *
 * Method   In doubles, where both squares are exact.
 * Error    The sum rounds once, which the root halves, and the root rounds once: 1.5 units.
 */
#ifndef LBI_HYPOT_F32_SCALAR_H
#define LBI_HYPOT_F32_SCALAR_H

#include <lastbit/kernel/number/wide.h>

LBI_INLINE lbi_estimate lbi_hypot_f32_scalar_estimate(lbi_bits x, lbi_bits y)
{
    lbi_wide a = lbi_widen(x);
    lbi_wide b = lbi_widen(y);
    return lbi_round_normal(lbi_wide_sqrt(lbi_wide_mad(a, a, lbi_wide_mul(b, b))), 2);
}

#endif
