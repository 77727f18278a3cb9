/* Primitives for OpenCL C 1.2 and later.
 *
 * Only integer arithmetic survives every flag and device, so that is the default. Floats then serve
 * as seeds alone, which the integers check. Doubles need the user's word: no macro reveals
 * -cl-unsafe-math-optimizations or -cl-denorms-are-zero. NVIDIA's compiler is the exception: it
 * takes inline PTX, which makes its arithmetic flag-proof.
 */
#ifndef LBI_TARGET_OPENCL_H
#define LBI_TARGET_OPENCL_H

#if defined(LB_STRICT_FLAGS) && (defined(__FAST_RELAXED_MATH__) || __FINITE_MATH_ONLY__)
#error "lastbit: LB_STRICT_FLAGS is defined, but a flag relaxes the arithmetic; remove one of them"
#endif

#if !defined(LB_USE_FP64)
#if defined(LB_STRICT_FLAGS) && defined(cl_khr_fp64)
#define LBI_USE_WIDE 1
#else
#define LBI_USE_WIDE 0
#endif
#elif !LB_USE_FP64
#define LBI_USE_WIDE 0
#elif !defined(cl_khr_fp64)
#error "lastbit: LB_USE_FP64 is 1, but this device has no fp64; remove it"
#elif !defined(LB_STRICT_FLAGS)
#error                                                                                             \
    "lastbit: LB_USE_FP64=1 is right only under strict flags; vouch for them with LB_STRICT_FLAGS"
#else
#define LBI_USE_WIDE 1
#endif

/* On NVIDIA the f64 functions have doubles under any flags. The others do without unless asked,
 * since nothing tells whether they are fast. */
#if defined(__NV_CL_C_VERSION) && defined(cl_khr_fp64) && !defined(LB_INTEGER_ONLY) &&             \
    !defined(LB_USE_FP64)
#define LBI_HAS_WIDE 1
#else
#define LBI_HAS_WIDE LBI_USE_WIDE
#endif

typedef uint lbi_u32;
typedef ulong lbi_u64;
typedef long lbi_i64;

#define LBI_U64(digits) digits##UL
#define LBI_TABLE static __attribute__((unused)) __constant
#define LBI_COEFFICIENT static __attribute__((unused)) __constant
#define LBI_IN_TABLE __constant
#define LBI_INLINE static inline __attribute__((always_inline, unused))
#define LBI_COLD static __attribute__((noinline, unused))
#define LBI_RARELY(condition) (condition)
#define LBI_UNROLL _Pragma("unroll")
#define LBI_LOOP _Pragma("unroll 1")
#define LBI_STORED volatile
#define LBI_ASIDE LBI_COLD

#include <lastbit/kernel/target/one_lane.h>

LBI_INLINE lbi_u32 lbi_f32_bits(float x)
{
    return as_uint(x);
}

LBI_INLINE float lbi_f32_value(lbi_u32 bits)
{
    return as_float(bits);
}

/* PoCL's mul_hi takes four products, where these processors have one instruction. */
#if defined(__SIZEOF_INT128__) && (defined(__x86_64__) || defined(__aarch64__))
#define LBI_HAS_MUL_HIGH 1
LBI_INLINE lbi_u64 lbi_mul_high(lbi_u64 a, lbi_u64 b)
{
    return (lbi_u64)((unsigned __int128)a * b >> 64);
}
#else
LBI_INLINE lbi_u64 lbi_mul_high(lbi_u64 a, lbi_u64 b)
{
    return mul_hi(a, b);
}
#endif

LBI_INLINE int lbi_leading_zeros(lbi_u64 a)
{
    return (int)clz(a);
}

LBI_INLINE lbi_u32 lbi_mul_high32(lbi_u32 a, lbi_u32 b)
{
    return mul_hi(a, b);
}

#if defined(__NV_CL_C_VERSION) && !defined(LB_INTEGER_ONLY)
#include <lastbit/kernel/target/ptx.h>
#else
#include <lastbit/kernel/target/opencl_float.h>
#endif

/* The device's own approximations, such as native_exp, serve fast mode. */
#define LBI_HAS_NATIVE 1

#if LBI_HAS_WIDE
#include <lastbit/kernel/target/opencl_wide.h>
#endif

#endif
