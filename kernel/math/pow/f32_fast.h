/* x^y = 2^(y log2 x), for x > 0, in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_POW_F32_FAST_H
#define LBI_POW_F32_FAST_H

#include <lastbit/kernel/math/exp/f32_fast.h>
#include <lastbit/kernel/math/log/f32_fast.h>

LBI_INLINE lbi_bits lbi_pow_f32_fast(lbi_bits x, lbi_bits y)
{
#if LBI_HAS_NATIVE
    return as_uint(native_powr(as_float(x), as_float(y)));
#else
    return lbi_as_bits(
        lbi_fast_power(lbi_float_mul(lbi_as_floats(y), lbi_fast_logarithm(x, LBI_BASE_2)), 1, 0));
#endif
}

#endif
