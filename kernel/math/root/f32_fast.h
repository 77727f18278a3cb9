/* sqrt and rsqrt in binary32, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_ROOT_F32_FAST_H
#define LBI_ROOT_F32_FAST_H

#include <lastbit/kernel/target/target.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/number/floats.h>
#endif

LBI_INLINE lbi_bits lbi_sqrt_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_sqrt(as_float(x)));
#else
    return lbi_as_bits(lbi_float_root(lbi_as_floats(x)));
#endif
}

LBI_INLINE lbi_bits lbi_rsqrt_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_rsqrt(as_float(x)));
#else
    return lbi_as_bits(lbi_float_inverse_root(lbi_as_floats(x)));
#endif
}

#endif
