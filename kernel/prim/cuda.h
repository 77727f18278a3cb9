/* Primitives for CUDA: nvcc, NVRTC and clang, sm_75 and newer.
 *
 * Arithmetic on doubles is inline PTX too, for the reasons in ptx.h.
 */
#ifndef LBI_PRIM_CUDA_H
#define LBI_PRIM_CUDA_H

typedef unsigned int lbi_u32;
typedef unsigned long long lbi_u64;
typedef long long lbi_i64;
typedef double lbi_wide;

#define LBI_U64(digits) digits##ULL
#define LBI_TABLE static __device__ __attribute__((unused)) const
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
#define LBI_POLY_CHAINS 1
#define LBI_CHEAP_TABLES 1
#define LBI_HAS_WIDE_SEEDS 1

/* All estimates are always declared: nvcc needs the same variables in all of its passes. */
#define LBI_HAS_WIDE 1
/* The others run doubles at 1/32 or 1/64 of the rate of floats. */
#if defined(LB_USE_FP64)
#define LBI_USE_WIDE LB_USE_FP64
#elif defined(__CUDA_ARCH__) &&                                                                    \
    (__CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000)
#define LBI_USE_WIDE 1
#else
#define LBI_USE_WIDE 0
#endif

#include <lastbit/kernel/prim/one_lane.h>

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

#include <lastbit/kernel/prim/ptx.h>

#include <lastbit/kernel/prim/ptx_floats.h>

LBI_INLINE lbi_wide lbi_widen(lbi_bits a)
{
    double wide;
    asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "r"(a));
    return wide;
}

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    lbi_bits bits;
    asm("cvt.rn.f32.f64 %0, %1;" : "=r"(bits) : "d"(a));
    return bits;
}

#define LBI_PTX_BINARY(name)                                                                       \
    LBI_INLINE lbi_wide lbi_wide_##name(lbi_wide a, lbi_wide b)                                    \
    {                                                                                              \
        asm(#name ".rn.f64 %0, %0, %1;" : "+d"(a) : "d"(b));                                       \
        return a;                                                                                  \
    }
LBI_PTX_BINARY(add)
LBI_PTX_BINARY(sub)
LBI_PTX_BINARY(mul)

LBI_INLINE lbi_wide lbi_wide_mad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    asm("fma.rn.f64 %0, %0, %1, %2;" : "+d"(a) : "d"(b), "d"(c));
    return a;
}

LBI_INLINE lbi_wide lbi_wide_msub(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_mad(a, b, -c);
}

LBI_INLINE lbi_wide lbi_wide_nmad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_mad(-a, b, c);
}

LBI_INLINE lbi_wide lbi_wide_residue(lbi_wide a, lbi_wide b, lbi_wide k)
{
    return lbi_wide_msub(a, b, k);
}

/* Merged with its neighbours, a masked index takes four instructions to an address, not two. */
LBI_INLINE lbi_bits lbi_apart(lbi_bits a)
{
    asm("mov.b32 %0, %0;" : "+r"(a));
    return a;
}

LBI_INLINE lbi_wide lbi_wide_rcp_seed(lbi_wide b)
{
    asm("rcp.approx.ftz.f64 %0, %0;" : "+d"(b));
    return b;
}

/* a / b from q = a r. With r = (1 - e) / b and |e| < 2^-18, it is q (1 + e + e^2) within 2^-54. */
LBI_INLINE lbi_wide lbi_wide_refine(lbi_wide q, lbi_wide b, lbi_wide r)
{
    double e = lbi_wide_mad(-b, r, 1);
    return lbi_wide_mad(q, lbi_wide_mad(e, e, e), q);
}

LBI_INLINE lbi_wide lbi_wide_div(lbi_wide a, lbi_wide b)
{
    double r = lbi_wide_rcp_seed(b);
    return lbi_wide_refine(lbi_wide_mul(a, r), b, r);
}

/* The subtraction folds into the first product. */
#define LBI_HAS_LOG_RATIO
LBI_INLINE lbi_wide lbi_wide_log_ratio(lbi_wide m)
{
    double b = lbi_wide_add(m, 1);
    double r = lbi_wide_rcp_seed(b);
    return lbi_wide_refine(lbi_wide_mad(m, r, -r), b, r);
}

LBI_INLINE lbi_wide lbi_wide_rsqrt_seed(lbi_wide a)
{
    asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(a));
    return a;
}

/* With a r^2 = 1 - e and |e| < 2^-17, 1 / sqrt(a) = r (1 + e/2 + 3e^2/8) to within 2^-52. */
LBI_INLINE lbi_wide lbi_wide_rsqrt(lbi_wide a)
{
    double r = lbi_wide_rsqrt_seed(a);
    double e = lbi_wide_mad(-a, lbi_wide_mul(r, r), 1);
    return lbi_wide_mad(lbi_wide_mul(r, e), lbi_wide_mad(e, 0.375, 0.5), r);
}

/* The same steps, on g = a r. Half of g's rounding error goes with e. */
LBI_INLINE lbi_wide lbi_wide_sqrt(lbi_wide a)
{
    double r = lbi_wide_rsqrt_seed(a);
    double g = lbi_wide_mul(a, r);
    double e = lbi_wide_mad(-g, r, 1);
    return lbi_wide_mad(lbi_wide_mul(g, e), lbi_wide_mad(e, 0.375, 0.5), g);
}

LBI_INLINE lbi_wide lbi_wide_abs(lbi_wide a)
{
    asm("abs.f64 %0, %0;" : "+d"(a));
    return a;
}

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

/* High words order as floats do, and the hardware has no minimum of doubles. */
LBI_INLINE lbi_wide lbi_wide_clamp(lbi_wide a, double limit)
{
    lbi_u32 high = lbi_high_word(a);
#if __CUDA_ARCH__ >= 860
    asm("min.xorsign.abs.f32 %0, %0, %1;" : "+r"(high) : "r"(lbi_high_word(limit)));
#else
    asm("min.f32 %0, %0, %1;" : "+r"(high) : "r"(lbi_high_word(limit)));
    asm("max.f32 %0, %0, %1;" : "+r"(high) : "r"(lbi_high_word(-limit)));
#endif
    return lbi_wide_from_words(high, lbi_low_word(a));
}

#include <lastbit/kernel/prim/one_double.h>

#endif
