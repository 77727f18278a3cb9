/* 1 / x in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_RCP_F32_H
#define LBI_FAST_RCP_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/arith/floats.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_RCP

LBI_INLINE lbi_bits lbi_rcp_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_recip(as_float(x)));
#else
    return lbi_as_bits(lbi_float_inverse(lbi_as_floats(x)));
#endif
}
#endif

#endif
