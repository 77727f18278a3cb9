/* log, log2, log10 and log1p for the 16-bit formats, estimated in floats (floats.h). */
#ifndef LBI_LOG_F16_FLOATS_H
#define LBI_LOG_F16_FLOATS_H

#include <lastbit/kernel/math/log/floats.h>
#include <lastbit/kernel/number/bracket.h>

LBI_INLINE lbi_bracket lbi_single_logarithm(lbi_bits x, lbi_floats y, lbi_format format)
{
    return lbi_unless_bf16(LBI_F32_IS_SUBNORMAL(x),
                           lbi_single_bracket(lbi_float_log_edges(x, y), 4, format), format);
}

LBI_INLINE lbi_bracket lbi_log_single(lbi_bits x, lbi_format format)
{
    return lbi_single_logarithm(x, lbi_float_log(x, LBI_BASE_E), format);
}

LBI_INLINE lbi_bracket lbi_log2_single(lbi_bits x, lbi_format format)
{
    return lbi_single_logarithm(x, lbi_float_log(x, LBI_BASE_2), format);
}

LBI_INLINE lbi_bracket lbi_log10_single(lbi_bits x, lbi_format format)
{
    return lbi_single_logarithm(x, lbi_float_log(x, LBI_BASE_10), format);
}

LBI_INLINE lbi_bracket lbi_log1p_single(lbi_bits x, lbi_format format)
{
    lbi_floats y = lbi_with_sign_of(x, lbi_float_log1p(lbi_as_floats(x)));
    return lbi_unless_bf16(lbi_f32_beyond(x, LBI_F32_ONE + (126U << 23)),
                           lbi_single_bracket(y, 4, format), format);
}

#endif
