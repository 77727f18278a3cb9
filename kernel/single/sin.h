/* sin(x) for the 16-bit formats. arith/float_trig.h has the method. */
#ifndef LBI_SINGLE_SIN_H
#define LBI_SINGLE_SIN_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/arith/float_trig.h>
#include <lastbit/kernel/single/bracket.h>

#define LBI_SINGLE_SIN

LBI_INLINE lbi_bracket lbi_sin_single(lbi_bits x, lbi_format format)
{
    return lbi_unless_bf16(lbi_f32_beyond(x, LBI_TRIG_SINGLE_LIMIT),
                           lbi_single_bracket(lbi_float_sin(lbi_as_floats(x)), 4, format), format);
}
#endif

#endif
