/* 1 / sqrt(x) for the 16-bit formats. */
#ifndef LBI_SINGLE_RSQRT_H
#define LBI_SINGLE_RSQRT_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/bracket.h>

#define LBI_SINGLE_RSQRT

LBI_INLINE lbi_bracket lbi_rsqrt_single(lbi_bits x, lbi_format format)
{
    lbi_floats y = lbi_float_inverse_root(lbi_as_floats(x));
    return lbi_unless_bf16(LBI_F32_IS_SUBNORMAL(x), lbi_single_bracket(y, 3, format), format);
}
#endif

#endif
