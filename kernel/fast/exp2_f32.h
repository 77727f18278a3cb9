/* 2^x in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_EXP2_F32_H
#define LBI_FAST_EXP2_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/fast/exp_family.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_EXP2

LBI_INLINE lbi_bits lbi_exp2_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_exp2(as_float(x)));
#else
    return lbi_as_bits(lbi_fast_power(lbi_as_floats(x), 1, 0));
#endif
}
#endif

#endif
