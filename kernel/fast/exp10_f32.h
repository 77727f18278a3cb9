/* 10^x in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_EXP10_F32_H
#define LBI_FAST_EXP10_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/fast/exp_family.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_EXP10

LBI_INLINE lbi_bits lbi_exp10_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_exp10(as_float(x)));
#else
    return lbi_as_bits(
        lbi_fast_power(lbi_as_floats(x), LBI_FLOAT_LOG2_10_HIGH, LBI_FLOAT_LOG2_10_LOW));
#endif
}
#endif

#endif
