/* e^x in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_EXP_F32_H
#define LBI_FAST_EXP_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/fast/exp_family.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_EXP

LBI_INLINE lbi_bits lbi_exp_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_exp(as_float(x)));
#else
    return lbi_as_bits(
        lbi_fast_power(lbi_as_floats(x), LBI_FLOAT_LOG2_E_HIGH, LBI_FLOAT_LOG2_E_LOW));
#endif
}
#endif

#endif
