/* x / y in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_DIV_F32_H
#define LBI_FAST_DIV_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/arith/floats.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_DIV

LBI_INLINE lbi_bits lbi_div_f32_fast(lbi_bits x, lbi_bits y)
{
#if LBI_HAS_NATIVE
    return as_uint(native_divide(as_float(x), as_float(y)));
#else
    return lbi_as_bits(lbi_float_quotient(lbi_as_floats(x), lbi_as_floats(y)));
#endif
}
#endif

#endif
