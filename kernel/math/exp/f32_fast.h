/* exp, exp2 and exp10 in binary32, in fast mode. catalog/fast.tsv has the bounds.
 *
 * Method   OpenCL's native function, the hardware's 2^z, or the polynomial of floats.h.
 * Edges    Overflow gives +inf, and NaN gives NaN. The hardware flushes a subnormal result.
 */
#ifndef LBI_EXP_F32_FAST_H
#define LBI_EXP_F32_FAST_H

#include <lastbit/kernel/target/target.h>

#if LBI_HAS_FLOATS
#include <lastbit/kernel/math/exp/floats.h>

#if LBI_HAS_APPROX

/* 2^(x high) */
LBI_INLINE lbi_floats lbi_fast_power(lbi_floats x, float high, float low)
{
    (void)low;
    return lbi_approx_exp2(high == 1 ? x : lbi_float_mul(x, lbi_float_of(high)));
}

#else

LBI_INLINE lbi_float_power lbi_fast_split_power(lbi_floats x, float high, float low)
{
    if (high == 1)
        return lbi_float_power_of_two(x);
    return lbi_float_power_of_product(x, lbi_float_of(high), lbi_float_of(low));
}

/* 2^(x (high + low)) */
LBI_INLINE lbi_floats lbi_fast_power(lbi_floats x, float high, float low)
{
    lbi_float_power y = lbi_fast_split_power(x, high, low);
    /* Whether k is outside [-126, 127]. */
    lbi_bits field = y.t - lbi_as_bits(lbi_float_of(LBI_FLOAT_SHIFT));
    if (LBI_RARELY(lbi_any(field - 1 > 253))) {
        y = lbi_fast_split_power(lbi_float_clamp(x, 160 / high), high, low);
        /* 2^k in two steps, each of which is normal. */
        lbi_bits first = (y.t + 127) >> 1;
        lbi_floats product = lbi_float_mul(y.p, lbi_float_scale(first));
        return lbi_float_mul(product, lbi_float_scale(y.t + 127 - first));
    }
    return lbi_float_power_value(y);
}

#endif
#endif

LBI_INLINE lbi_bits lbi_exp_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_exp(as_float(x)));
#else
    return lbi_as_bits(
        lbi_fast_power(lbi_as_floats(x), LBI_FLOAT_LOG2_E_HIGH, LBI_FLOAT_LOG2_E_LOW));
#endif
}

LBI_INLINE lbi_bits lbi_exp2_f32_fast(lbi_bits x)
{
#if LBI_HAS_NATIVE
    return as_uint(native_exp2(as_float(x)));
#else
    return lbi_as_bits(lbi_fast_power(lbi_as_floats(x), 1, 0));
#endif
}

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
