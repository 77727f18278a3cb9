/* What the 16-bit logarithms share. arith/float_log.h has the method. */
#ifndef LBI_SINGLE_LOG_FAMILY_H
#define LBI_SINGLE_LOG_FAMILY_H

#include <lastbit/kernel/arith/float_log.h>
#include <lastbit/kernel/single/bracket.h>

LBI_INLINE lbi_bracket lbi_single_logarithm(lbi_bits x, lbi_floats y, lbi_format format)
{
    return lbi_unless_bf16(LBI_F32_IS_SUBNORMAL(x),
                           lbi_single_bracket(lbi_float_log_edges(x, y), 4, format), format);
}

/* From 2^60 up a square could overflow. */
LBI_INLINE lbi_mask lbi_too_big_to_square(lbi_bits x)
{
    return lbi_f32_beyond(x, LBI_F32_ONE + (60U << 23));
}

#endif
