/* sin, cos and tan in binary32, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_TRIG_F32_FAST_H
#define LBI_TRIG_F32_FAST_H

#include <lastbit/kernel/target/target.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/math/trig/floats.h>
#endif

LBI_INLINE lbi_bits lbi_sin_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_sin(as_float(x)));
#elif LBI_HAS_APPROX
    return lbi_as_bits(lbi_approx_sin(lbi_as_floats(x)));
#else
    /* Rounding could take the polynomial past 1. */
    return lbi_as_bits(lbi_float_clamp(lbi_float_sin(lbi_as_floats(x)), 1));
#endif
}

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

LBI_INLINE lbi_bits lbi_tan_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_tan(as_float(x)));
#elif LBI_HAS_APPROX
    return lbi_as_bits(
        lbi_float_quotient(lbi_approx_sin(lbi_as_floats(x)), lbi_approx_cos(lbi_as_floats(x))));
#else
    return lbi_as_bits(lbi_float_tan(lbi_as_floats(x)));
#endif
}

#endif
