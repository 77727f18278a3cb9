/* Primitives for CUDA: nvcc, NVRTC and clang, sm_75 and newer. */
#ifndef LBI_TARGET_CUDA_H
#define LBI_TARGET_CUDA_H

typedef unsigned int lbi_u32;
typedef unsigned long long lbi_u64;
typedef long long lbi_i64;
typedef double lbi_wide;

#define LBI_U64(digits) digits##ULL
#define LBI_TABLE static __device__ __attribute__((unused)) const
/* A table outside a function goes into every object file and every module, used or not. */
#define LBI_TABLES_IN_FUNCTIONS
/* Not const, so that it stays in constant memory: ptxas loads that once before a loop, but builds
 * a double that it knows from two immediates at every use (exp: 31 instructions against 42). */
#define LBI_COEFFICIENT static __constant__ __attribute__((unused))
#define LBI_IN_TABLE const
#define LBI_INLINE static __device__ __forceinline__ __attribute__((unused))
#define LBI_COLD inline __device__ __attribute__((noinline))
#define LBI_RARELY(condition) __builtin_expect(!!(condition), 0)
#define LBI_UNROLL _Pragma("unroll")
/* An accurate pass stays a loop: its registers count towards every kernel that calls it. */
#define LBI_LOOP _Pragma("unroll 1")
/* For the same reason, what it keeps for later stays in memory. */
#define LBI_STORED volatile
/* Its helpers are calls elsewhere. Here a call within a call costs up to 8 registers. */
#define LBI_ASIDE LBI_INLINE
/* The two that take most of the compiler's time are calls, with 32-bit places on the stack. */
#define LBI_PLACE(type) lbi_u32
#define LBI_PLACE_OF(pointer) ((lbi_u32)__cvta_generic_to_local(pointer))
#define LBI_AT(type, place) ((type *)__cvta_local_to_generic(place))
#define LBI_POLY_CHAINS 1
#define LBI_CHEAP_TABLES 1
#define LBI_HAS_WIDE_SEEDS 1

/* All estimates are always declared: nvcc needs the same variables in all of its passes. */
#define LBI_HAS_WIDE 1
#define LBI_HAS_FUSED 1
/* Devices other than sm_80, sm_90 and sm_100 run doubles at 1/32 or 1/64 of the rate of floats.
 * LBI_DEVICE_ARCH names the device where lastbit compiles for one. Otherwise the machine code must
 * run on none of the others, as that for sm_80 does on sm_86, and that for sm_100 on sm_103. */
#if defined(LB_USE_FP64)
#define LBI_USE_WIDE LB_USE_FP64
#elif defined(LBI_DEVICE_ARCH)
#define LBI_USE_WIDE (LBI_DEVICE_ARCH == 800 || LBI_DEVICE_ARCH == 900 || LBI_DEVICE_ARCH == 1000)
#elif defined(__CUDA_ARCH__) && (__CUDA_ARCH__ == 900 || defined(__CUDA_ARCH_FEAT_SM100_ALL))
#define LBI_USE_WIDE 1
#else
#define LBI_USE_WIDE 0
#endif

#include <lastbit/kernel/target/one_lane.h>

LBI_INLINE lbi_u32 lbi_f32_bits(float x)
{
    lbi_u32 bits;
    asm("mov.b32 %0, %1;" : "=r"(bits) : "f"(x));
    return bits;
}

LBI_INLINE float lbi_f32_value(lbi_u32 bits)
{
    float x;
    asm("mov.b32 %0, %1;" : "=f"(x) : "r"(bits));
    return x;
}

LBI_INLINE lbi_u64 lbi_mul_high(lbi_u64 a, lbi_u64 b)
{
    return __umul64hi(a, b);
}

LBI_INLINE int lbi_leading_zeros(lbi_u64 a)
{
    return __clzll((lbi_i64)a);
}

LBI_INLINE lbi_u32 lbi_mul_high32(lbi_u32 a, lbi_u32 b)
{
    return __umulhi(a, b);
}

#include <lastbit/kernel/target/ptx.h>

#include <lastbit/kernel/target/ptx_floats.h>

LBI_INLINE lbi_bits lbi_high_word(lbi_wide a)
{
    return (lbi_u32)((lbi_u64)__double_as_longlong(a) >> 32);
}

LBI_INLINE lbi_bits lbi_low_word(lbi_wide a)
{
    return (lbi_u32)__double2loint(a);
}

LBI_INLINE lbi_wide lbi_wide_from_words(lbi_bits high, lbi_bits low)
{
    return __hiloint2double((int)high, (int)low);
}

#include <lastbit/kernel/target/ptx_wide.h>

#include <lastbit/kernel/target/one_double.h>

#endif
