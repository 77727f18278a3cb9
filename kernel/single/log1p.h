/* log(1 + x) for the 16-bit formats. arith/float_log.h has the method. */
#ifndef LBI_SINGLE_LOG1P_H
#define LBI_SINGLE_LOG1P_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/log_family.h>

#define LBI_SINGLE_LOG1P

LBI_INLINE lbi_bracket lbi_log1p_single(lbi_bits x, lbi_format format)
{
    lbi_floats y = lbi_with_sign_of(x, lbi_float_log1p(lbi_as_floats(x)));
    return lbi_unless_bf16(lbi_f32_beyond(x, LBI_F32_ONE + (126U << 23)),
                           lbi_single_bracket(y, 4, format), format);
}
#endif

#endif
