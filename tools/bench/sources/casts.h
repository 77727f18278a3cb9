/* Between each type's storage and what an expression sees, as quickly as the device can. */
#ifndef LBI_BENCH_CASTS_H
#define LBI_BENCH_CASTS_H

#include "device/sources/storage.inc"

#define lbi_cast_from_f32(value) (value)
#define lbi_cast_from_f64(value) (value)
#define lbi_cast_from_bf16 lbi_from_stored_bf16
#define lbi_cast_to_f32(value) (value)
#define lbi_cast_to_f64(value) (value)

#if defined(__CUDA_ARCH__)
LBI_SHARED float lbi_cast_from_f16(unsigned short bits)
{
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}
#elif defined(__OPENCL_VERSION__)
LBI_SHARED float lbi_cast_from_f16(unsigned short bits)
{
    return vload_half(0, (const half *)&bits);
}
#else
#define lbi_cast_from_f16 lbi_from_stored_f16
#endif

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
/* The instructions of __float2half_rn, __floats2half2_rn and their bfloat16 twins. */
#define LBI_CASTS_TO(type)                                                                         \
    LBI_SHARED unsigned short lbi_cast_to_##type(float value)                                      \
    {                                                                                              \
        unsigned short bits;                                                                       \
        asm("cvt.rn." #type ".f32 %0, %1;" : "=h"(bits) : "f"(value));                             \
        return bits;                                                                               \
    }                                                                                              \
    LBI_SHARED uint32_t lbi_cast_pair_to_##type(float low, float high)                             \
    {                                                                                              \
        uint32_t pair;                                                                             \
        asm("cvt.rn." #type "x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));              \
        return pair;                                                                               \
    }
LBI_CASTS_TO(f16)
LBI_CASTS_TO(bf16)
#else
LBI_SHARED unsigned short lbi_cast_to_f16(float value)
{
    unsigned short bits;
#if defined(__CUDA_ARCH__)
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#elif defined(__OPENCL_VERSION__)
    vstore_half_rte(value, 0, (half *)&bits);
#else
    bits = lbi_to_stored_f16(value);
#endif
    return bits;
}
#define lbi_cast_to_bf16 lbi_to_stored_bf16
#define lbi_cast_pair_to_f16(low, high)                                                            \
    (lbi_cast_to_f16(low) | (uint32_t)lbi_cast_to_f16(high) << 16)
#define lbi_cast_pair_to_bf16(low, high)                                                           \
    (lbi_cast_to_bf16(low) | (uint32_t)lbi_cast_to_bf16(high) << 16)
#endif

#endif
