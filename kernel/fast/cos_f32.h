/* cos(x) in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_COS_F32_H
#define LBI_FAST_COS_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/arith/float_trig.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_COS

LBI_INLINE lbi_bits lbi_cos_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_cos(as_float(x)));
#elif LBI_HAS_APPROX
    return lbi_as_bits(lbi_approx_cos(lbi_as_floats(x)));
#else
    /* Rounding could take the polynomial past 1. */
    return lbi_as_bits(lbi_float_clamp(lbi_float_cos(lbi_as_floats(x)), 1));
#endif
}
#endif

#endif
