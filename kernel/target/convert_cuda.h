/* Conversions for CUDA. They are inline PTX, which no flag changes and no optimiser merges. */
#ifndef LBI_TARGET_CONVERT_CUDA_H
#define LBI_TARGET_CONVERT_CUDA_H

#define LBI_HAS_F64 1

typedef lbi_u32 lbi_shorts;

LBI_INLINE lbi_bits lbi_widen_f16(lbi_shorts a)
{
    lbi_bits wide;
    asm("cvt.f32.f16 %0, %1;" : "=r"(wide) : "h"((unsigned short)a));
    return wide;
}

LBI_INLINE lbi_bits lbi_widen_bf16(lbi_shorts a)
{
    return a << 16;
}

LBI_INLINE lbi_shorts lbi_narrow_f16(lbi_bits a)
{
    unsigned short narrow;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(narrow) : "r"(a));
    return narrow;
}

#if __CUDA_ARCH__ >= 800

LBI_INLINE lbi_u32 lbi_narrow_f16_pair(lbi_bits low, lbi_bits high)
{
    lbi_u32 pair;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "r"(high), "r"(low));
    return pair;
}

LBI_INLINE lbi_u32 lbi_narrow_bf16_pair(lbi_bits low, lbi_bits high)
{
    lbi_u32 pair;
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "r"(high), "r"(low));
    return pair;
}

/* The scalar instruction runs on the slow conversion unit, and the packed one does not. */
LBI_INLINE lbi_shorts lbi_narrow_bf16(lbi_bits a)
{
    return lbi_narrow_bf16_pair(a, 0);
}

#else

LBI_INLINE lbi_shorts lbi_narrow_bf16(lbi_bits a)
{
    return lbi_f32_beyond(a, 0x7f800000U) && a << 9 ? 0x7fffU : LBI_ROUND_BF16(a);
}

LBI_INLINE lbi_u32 lbi_narrow_f16_pair(lbi_bits low, lbi_bits high)
{
    return lbi_narrow_f16(low) | lbi_narrow_f16(high) << 16;
}

LBI_INLINE lbi_u32 lbi_narrow_bf16_pair(lbi_bits low, lbi_bits high)
{
    return lbi_narrow_bf16(low) | lbi_narrow_bf16(high) << 16;
}

#endif

/* Narrowing gives every NaN as 0x7fff, the greatest signed integer. */
LBI_INLINE lbi_shorts lbi_tidy_nan(lbi_shorts a, lbi_u32 nan)
{
    return a == 0x7fffU ? nan : a;
}

LBI_INLINE lbi_u32 lbi_tidy_nan_pair(lbi_u32 a, lbi_u32 nan)
{
    /* CUDA 11.8 has sm_90, but not this instruction (tests/python/test_nvrtc_versions.py). */
#if __CUDA_ARCH__ >= 900 && __CUDACC_VER_MAJOR__ != 11
    asm("min.s16x2 %0, %0, %1;" : "+r"(a) : "r"(nan * 0x10001U));
    return a;
#else
    return lbi_tidy_nan(a & 0xffffU, nan) | lbi_tidy_nan(a >> 16, nan) << 16;
#endif
}

LBI_INLINE lbi_u64 lbi_f64_bits(double x)
{
    lbi_u64 bits;
    asm("mov.b64 %0, %1;" : "=l"(bits) : "d"(x));
    return bits;
}

LBI_INLINE double lbi_f64_value(lbi_u64 bits)
{
    double x;
    asm("mov.b64 %0, %1;" : "=d"(x) : "l"(bits));
    return x;
}

LBI_INLINE lbi_u64 lbi_widen_to_f64(lbi_bits a)
{
    return (a & 0x7fffffffU) > 0x7f800000U ? LBI_U64(0x7ff8) << 48 : lbi_f64_bits(lbi_widen(a));
}

LBI_INLINE lbi_bits lbi_narrow_f64(lbi_u64 a)
{
    lbi_bits narrow = lbi_narrow(lbi_f64_value(a));
    return lbi_nan_or(narrow, narrow);
}

#endif
