/* div and rcp for the 16-bit formats. */
#ifndef LBI_DIVISION_F16_FLOATS_H
#define LBI_DIVISION_F16_FLOATS_H

#include <lastbit/kernel/number/rounding_again.h>

LBI_INLINE lbi_bracket lbi_div_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_div(x, y), format);
}

LBI_INLINE lbi_bracket lbi_rcp_single(lbi_bits x, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_rcp(x), format);
}

#endif
