/* div and rcp in binary32, by the hardware's IEEE operation, which is never unsure. */
#ifndef LBI_DIVISION_F32_FLOATS_H
#define LBI_DIVISION_F32_FLOATS_H

#include <lastbit/kernel/math/division/f32_accurate.h>

LBI_INLINE lbi_estimate lbi_div_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_sure(lbi_canonical(lbi_f32_div(x, y)));
}

LBI_INLINE lbi_estimate lbi_rcp_f32_floats_estimate(lbi_bits x)
{
    return lbi_sure(lbi_canonical(lbi_f32_rcp(x)));
}

#endif
