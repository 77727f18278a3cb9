/* div and rcp in binary64, by the hardware's IEEE operation, which is never unsure. */
#ifndef LBI_DIVISION_F64_DOUBLES_H
#define LBI_DIVISION_F64_DOUBLES_H

#include <lastbit/kernel/number/f64.h>

LBI_INLINE lbi_estimate64 lbi_div_f64_estimate(lbi_wide x, lbi_wide y)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_f64_div(x, y)), lbi_no_lanes(), lbi_no_lanes());
}

LBI_INLINE lbi_estimate64 lbi_rcp_f64_estimate(lbi_wide x)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_f64_rcp(x)), lbi_no_lanes(), lbi_no_lanes());
}

#endif
