/* Binary32 primitives in standard OpenCL C. */
#ifndef LBI_TARGET_OPENCL_FLOAT_H
#define LBI_TARGET_OPENCL_FLOAT_H

/* x / y may be 2.5 ULP off, and LLVM turns a division of widened floats back into it. */
#define LBI_HAS_DIVISION 0

LBI_INLINE lbi_u64 lbi_mad_wide32(lbi_u32 a, lbi_u32 b, lbi_u64 c)
{
    return (lbi_u64)a * b + c;
}

LBI_INLINE lbi_u32 lbi_rcp_seed(lbi_u32 a)
{
    return as_uint(1.0f / as_float(a));
}

LBI_INLINE lbi_u32 lbi_rsqrt_seed(lbi_u32 a)
{
    return as_uint(rsqrt(as_float(a)));
}

#include <lastbit/kernel/target/by_bits.h>

#if defined(LB_STRICT_FLAGS)
#define LBI_HAS_PAIRS 1

#include <lastbit/kernel/target/one_float.h>

LBI_INLINE float lbi_float_add(float a, float b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a + b;
}

LBI_INLINE float lbi_float_sub(float a, float b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a - b;
}

LBI_INLINE float lbi_float_mul(float a, float b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a * b;
}

LBI_INLINE float lbi_float_fma(float a, float b, float c)
{
    return fma(a, b, c);
}

LBI_INLINE float lbi_float_negate(float a)
{
    return -a;
}

#include <lastbit/kernel/target/sign_bit.h>

LBI_INLINE lbi_mask lbi_f32_differ(lbi_bits a, lbi_bits b)
{
    return as_float(a) != as_float(b);
}

LBI_INLINE lbi_mask lbi_f32_less(lbi_bits a, lbi_bits b)
{
    return as_float(a) < as_float(b);
}

LBI_INLINE lbi_bits lbi_f32_min(lbi_bits a, lbi_bits b)
{
    return as_uint(fmin(as_float(a), as_float(b)));
}

LBI_INLINE lbi_bits lbi_f32_max(lbi_bits a, lbi_bits b)
{
    return as_uint(fmax(as_float(a), as_float(b)));
}

#else
#define LBI_HAS_PAIRS 0
#endif

#endif
