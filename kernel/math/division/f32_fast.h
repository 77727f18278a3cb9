/* div and rcp in binary32, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_DIVISION_F32_FAST_H
#define LBI_DIVISION_F32_FAST_H

#include <lastbit/kernel/target/target.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/number/floats.h>
#endif

LBI_INLINE lbi_bits lbi_div_f32_fast(lbi_bits x, lbi_bits y)
{
#if LBI_HAS_NATIVE
    return as_uint(native_divide(as_float(x), as_float(y)));
#else
    return lbi_as_bits(lbi_float_quotient(lbi_as_floats(x), lbi_as_floats(y)));
#endif
}

LBI_INLINE lbi_bits lbi_rcp_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_recip(as_float(x)));
#else
    return lbi_as_bits(lbi_float_inverse(lbi_as_floats(x)));
#endif
}

#endif
