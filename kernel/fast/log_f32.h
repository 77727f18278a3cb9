/* log(x) in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_FAST_LOG_F32_H
#define LBI_FAST_LOG_F32_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/fast/log_family.h>
#endif

#if LBI_HAS_FAST
#define LBI_FAST_LOG

LBI_INLINE lbi_bits lbi_log_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_log(as_float(x)));
#else
    return lbi_as_bits(lbi_fast_logarithm(x, LBI_BASE_E));
#endif
}
#endif

#endif
