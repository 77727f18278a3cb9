/* The wide primitives for OpenCL. */
#ifndef LBI_TARGET_OPENCL_WIDE_H
#define LBI_TARGET_OPENCL_WIDE_H

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef double lbi_wide;

#define LBI_HAS_FUSED 1
#define LBI_POLY_CHAINS 1
/* Lanes that read different rows of __constant memory take turns. */
#define LBI_CHEAP_TABLES 0

LBI_INLINE lbi_bits lbi_high_word(lbi_wide a)
{
    return (lbi_u32)(as_ulong(a) >> 32);
}

LBI_INLINE lbi_bits lbi_low_word(lbi_wide a)
{
    return (lbi_u32)as_ulong(a);
}

LBI_INLINE lbi_wide lbi_wide_from_words(lbi_bits high, lbi_bits low)
{
    return as_double(upsample(high, low));
}

#if defined(__NV_CL_C_VERSION) && !defined(LB_INTEGER_ONLY)
#include <lastbit/kernel/target/ptx_wide.h>
#else
#include <lastbit/kernel/target/opencl_strict.h>
#endif

#include <lastbit/kernel/target/one_double.h>

#endif
