/* sin, cos and tan for the 16-bit formats, estimated in floats (floats.h). */
#ifndef LBI_TRIG_F16_FLOATS_H
#define LBI_TRIG_F16_FLOATS_H

#include <lastbit/kernel/math/trig/floats.h>
#include <lastbit/kernel/number/bracket.h>

LBI_INLINE lbi_bracket lbi_sin_single(lbi_bits x, lbi_format format)
{
    return lbi_unless_bf16(lbi_f32_beyond(x, LBI_TRIG_SINGLE_LIMIT),
                           lbi_single_bracket(lbi_float_sin(lbi_as_floats(x)), 4, format), format);
}

LBI_INLINE lbi_bracket lbi_cos_single(lbi_bits x, lbi_format format)
{
    return lbi_unless_bf16(lbi_f32_beyond(x, LBI_TRIG_SINGLE_LIMIT),
                           lbi_single_bracket(lbi_float_cos(lbi_as_floats(x)), 4, format), format);
}

LBI_INLINE lbi_bracket lbi_tan_single(lbi_bits x, lbi_format format)
{
    return lbi_unless_bf16(lbi_f32_beyond(x, LBI_TRIG_SINGLE_LIMIT),
                           lbi_single_bracket(lbi_float_tan(lbi_as_floats(x)), 7, format), format);
}

#endif
