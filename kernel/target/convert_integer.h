/* Conversions in integers, one lane: no flag or floating-point mode can touch them. */
#ifndef LBI_TARGET_CONVERT_INTEGER_H
#define LBI_TARGET_CONVERT_INTEGER_H

typedef lbi_u32 lbi_shorts;

/* a * 2^-shift, to nearest even, for 0 < shift < 64 and a < 2^63. */
LBI_INLINE lbi_u32 lbi_shift_to_even(lbi_u64 a, int shift)
{
    return (lbi_u32)((a + (LBI_U64(1) << (shift - 1)) - 1 + (a >> shift & 1)) >> shift);
}

LBI_INLINE lbi_bits lbi_widen_f16(lbi_shorts a)
{
    lbi_u32 size = a & 0x7fffU;
    lbi_u32 sign = (a & 0x8000U) << 16;
    if (size >= 0x7c00U) /* a NaN becomes quiet, as in hardware */
        return sign | (size > 0x7c00U ? 0x7fc00000U : 0x7f800000U) | size << 13;
    int shift = size < 0x400U ? lbi_leading_zeros(size | 1) - 53 : 0;
    return sign | (size ? (size << (13 + shift)) + ((lbi_u32)(112 - shift) << 23) : 0);
}

LBI_INLINE lbi_bits lbi_widen_bf16(lbi_shorts a)
{
    return a << 16;
}

LBI_INLINE lbi_shorts lbi_narrow_f16(lbi_bits a)
{
    lbi_u32 size = a & 0x7fffffffU;
    lbi_u32 sign = a >> 16 & 0x8000U;
    if (size >= 0x47800000U) /* 2^16 */
        return size > 0x7f800000U ? 0x7e00U : sign | 0x7c00U;
    int shift = 126 - (int)(size >> 23);
    if (shift <= 13)
        return sign | lbi_shift_to_even(size - (112U << 23), 13);
    return sign | lbi_shift_to_even((size & 0x007fffffU) | 0x00800000U, shift < 25 ? shift : 25);
}

LBI_INLINE lbi_shorts lbi_narrow_bf16(lbi_bits a)
{
    return (a & 0x7fffffffU) > 0x7f800000U ? 0x7fc0U : LBI_ROUND_BF16(a);
}

LBI_INLINE lbi_u32 lbi_narrow_f16_pair(lbi_bits low, lbi_bits high)
{
    return lbi_narrow_f16(low) | lbi_narrow_f16(high) << 16;
}

LBI_INLINE lbi_u32 lbi_narrow_bf16_pair(lbi_bits low, lbi_bits high)
{
    return lbi_narrow_bf16(low) | lbi_narrow_bf16(high) << 16;
}

/* The narrowings above give no other NaN. */
LBI_INLINE lbi_shorts lbi_tidy_nan(lbi_shorts a, lbi_u32 nan)
{
    (void)nan;
    return a;
}

LBI_INLINE lbi_u32 lbi_tidy_nan_pair(lbi_u32 a, lbi_u32 nan)
{
    return lbi_tidy_nan(a, nan);
}

LBI_INLINE lbi_u64 lbi_widen_to_f64(lbi_bits a)
{
    lbi_u64 size = a & 0x7fffffffU;
    lbi_u64 sign = (lbi_u64)(a >> 31) << 63;
    if (size >= 0x7f800000U)
        return size > 0x7f800000U ? LBI_U64(0x7ff8) << 48 : sign | LBI_U64(0x7ff) << 52;
    int shift = size < 0x00800000U ? lbi_leading_zeros(size | 1) - 40 : 0;
    return sign | (size ? (size << (29 + shift)) + ((lbi_u64)(896 - shift) << 52) : 0);
}

LBI_INLINE lbi_bits lbi_narrow_f64(lbi_u64 a)
{
    lbi_u64 size = a << 1 >> 1;
    lbi_u32 sign = (lbi_u32)(a >> 63) << 31;
    if (size >= LBI_U64(0x47f) << 52) /* 2^128 */
        return size > LBI_U64(0x7ff) << 52 ? 0x7fc00000U : sign | 0x7f800000U;
    int shift = 926 - (int)(size >> 52);
    if (shift <= 29)
        return sign | lbi_shift_to_even(size - (LBI_U64(896) << 52), 29);
    return sign | lbi_shift_to_even(size << 12 >> 12 | LBI_U64(1) << 52, shift < 54 ? shift : 54);
}

#if !defined(__OPENCL_C_VERSION__)
#define LBI_HAS_F64 1

/* Hidden for the reason in lbi_f32_bits. */
LBI_INLINE lbi_u64 lbi_f64_bits(double x)
{
    lbi_u64 bits;
    memcpy(&bits, &x, sizeof bits);
    LBI_HIDE_INTEGER(bits);
    return bits;
}

LBI_INLINE double lbi_f64_value(lbi_u64 bits)
{
    double x;
    LBI_HIDE_INTEGER(bits);
    memcpy(&x, &bits, sizeof x);
    return x;
}

#elif defined(cl_khr_fp64)
#define LBI_HAS_F64 1
#define lbi_f64_bits as_ulong
#define lbi_f64_value as_double
#else
#define LBI_HAS_F64 0
#endif

#endif
