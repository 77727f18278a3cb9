/* log, log2 and log10 in binary32, in fast mode. catalog/fast.tsv has the bounds.
 *
 * Method   OpenCL's native function, the hardware's log2, or the polynomial of floats.h.
 * Edges    As in exact mode, but a subnormal is read as zero.
 */
#ifndef LBI_LOG_F32_FAST_H
#define LBI_LOG_F32_FAST_H

#include <lastbit/kernel/target/target.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/math/log/floats.h>

LBI_INLINE lbi_floats lbi_fast_logarithm(lbi_bits x, float log_2, LBI_IN_TABLE float *c, int count)
{
#if LBI_HAS_APPROX
    (void)c;
    (void)count;
    lbi_floats y = lbi_approx_log2(lbi_as_floats(x));
    return log_2 == 1 ? y : lbi_float_mul(y, lbi_float_of(log_2));
#else
    return lbi_float_log_edges(x, lbi_float_log(x, log_2, c, count));
#endif
}
#endif

LBI_INLINE lbi_bits lbi_log_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_log(as_float(x)));
#else
    return lbi_as_bits(lbi_fast_logarithm(x, LBI_BASE_E));
#endif
}

LBI_INLINE lbi_bits lbi_log2_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_log2(as_float(x)));
#else
    return lbi_as_bits(lbi_fast_logarithm(x, LBI_BASE_2));
#endif
}

LBI_INLINE lbi_bits lbi_log10_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_log10(as_float(x)));
#else
    return lbi_as_bits(lbi_fast_logarithm(x, LBI_BASE_10));
#endif
}

#endif
