/* add, sub, mul and fma in binary64, by the hardware's IEEE operation, which is never unsure. */
#ifndef LBI_ARITHMETIC_F64_DOUBLES_H
#define LBI_ARITHMETIC_F64_DOUBLES_H

#include <lastbit/kernel/number/f64.h>

LBI_INLINE lbi_estimate64 lbi_add_f64_estimate(lbi_wide x, lbi_wide y)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_wide_add(x, y)), lbi_no_lanes(), lbi_no_lanes());
}

LBI_INLINE lbi_estimate64 lbi_sub_f64_estimate(lbi_wide x, lbi_wide y)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_wide_sub(x, y)), lbi_no_lanes(), lbi_no_lanes());
}

LBI_INLINE lbi_estimate64 lbi_mul_f64_estimate(lbi_wide x, lbi_wide y)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_wide_mul(x, y)), lbi_no_lanes(), lbi_no_lanes());
}

LBI_INLINE lbi_estimate64 lbi_fma_f64_estimate(lbi_wide x, lbi_wide y, lbi_wide z)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_wide_mad(x, y, z)), lbi_no_lanes(),
                             lbi_no_lanes());
}

#endif
