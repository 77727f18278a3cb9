/* sqrt and rsqrt for the 16-bit formats, estimated in floats. */
#ifndef LBI_ROOT_F16_FLOATS_H
#define LBI_ROOT_F16_FLOATS_H

#include <lastbit/kernel/number/bracket.h>
#include <lastbit/kernel/number/rounding_again.h>

LBI_INLINE lbi_bracket lbi_sqrt_single(lbi_bits x, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_sqrt(x), format);
}

LBI_INLINE lbi_bracket lbi_rsqrt_single(lbi_bits x, lbi_format format)
{
    lbi_floats y = lbi_float_inverse_root(lbi_as_floats(x));
    return lbi_unless_bf16(LBI_F32_IS_SUBNORMAL(x), lbi_single_bracket(y, 3, format), format);
}

#endif
