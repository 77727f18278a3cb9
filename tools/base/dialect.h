/* What lets the tools' own code be one text for C, CUDA and OpenCL C.
 *
 *   LBI_SHARED          declares a function
 *   LBI_GLOBAL          qualifies what a pointer into a buffer points to
 *   LBI_LEADING_ZEROS   counts those of a 32-bit word that is not zero
 *   LBI_RAISE           lifts a shared 32-bit word to a value, unless it is already higher
 *   LBI_PEEK            reads such a word, and may give one of its earlier values
 *   LBI_KERNEL          declares a kernel; this and the next two exist only on devices
 *   LBI_THREAD          the thread's place in its launch, in 64 bits
 *   LBI_TAKE_NEXT       adds one to a shared 32-bit counter, and yields its old value
 *
 * Write 64-bit constants with UINT64_C: in OpenCL, ULL would mean 128 bits.
 */
#ifndef LBI_BASE_DIALECT_H
#define LBI_BASE_DIALECT_H

#if defined(__OPENCL_VERSION__)

typedef uint uint32_t;
typedef ulong uint64_t;
#ifndef UINT64_C
#define UINT64_C(digits) digits##UL
#endif
#define LBI_SHARED static inline
#define LBI_GLOBAL __global
#define LBI_KERNEL __kernel
#define LBI_THREAD ((uint64_t)get_global_id(0))
#define LBI_TAKE_NEXT(counter) atomic_inc(counter)
#define LBI_LEADING_ZEROS(word) ((int)clz(word))
#define LBI_RAISE(word, value) atomic_max(word, value)
#define LBI_PEEK(word) (*(word))

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
/* Macros, so that code which does not use a double holds none. */
#define lbi_bits_of_double(value) as_ulong((double)(value))
#define lbi_double_of_bits(bits) as_double((uint64_t)(bits))
#define lbi_bits_of_float(value) as_uint((float)(value))
#define lbi_float_of_bits(bits) as_float((uint32_t)(bits))

#elif defined(__CUDACC_RTC__)

typedef unsigned int uint32_t;
typedef unsigned long long uint64_t;
#define UINT64_C(digits) digits##ULL
#define LBI_SHARED static __device__ __forceinline__
#define LBI_GLOBAL
#define LBI_KERNEL extern "C" __global__
#define LBI_THREAD ((uint64_t)blockIdx.x * blockDim.x + threadIdx.x)
#define LBI_TAKE_NEXT(counter) atomicAdd(counter, 1U)
#define LBI_LEADING_ZEROS(word) __clz((int)(word))
#define LBI_RAISE(word, value) atomicMax(word, value)
#define LBI_PEEK(word) (*(word))

#define lbi_bits_of_double(value) ((uint64_t)__double_as_longlong(value))
#define lbi_double_of_bits(bits) __longlong_as_double((long long)(bits))
#define lbi_bits_of_float(value) __float_as_uint(value)
#define lbi_float_of_bits(bits) __uint_as_float(bits)

#else

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define LBI_SHARED static inline __attribute__((always_inline, unused))
#define LBI_GLOBAL
#define LBI_LEADING_ZEROS(word) __builtin_clz(word)
#define LBI_RAISE(word, value) lbi_raise(word, value)
#define LBI_PEEK(word) __atomic_load_n(word, __ATOMIC_RELAXED)

/* NOLINTNEXTLINE(readability-non-const-parameter): the exchange writes it */
LBI_SHARED void lbi_raise(uint32_t *word, uint32_t value)
{
    uint32_t seen = LBI_PEEK(word);
    while (seen < value &&
           !__atomic_compare_exchange_n(word, &seen, value, 1, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
        ;
}

#define LBI_REINTERPRET(name, to, from)                                                            \
    LBI_SHARED to name(from given)                                                                 \
    {                                                                                              \
        to same;                                                                                   \
        memcpy(&same, &given, sizeof same);                                                        \
        return same;                                                                               \
    }
LBI_REINTERPRET(lbi_bits_of_double, uint64_t, double)
LBI_REINTERPRET(lbi_double_of_bits, double, uint64_t)
LBI_REINTERPRET(lbi_bits_of_float, uint32_t, float)
LBI_REINTERPRET(lbi_float_of_bits, float, uint32_t)
#undef LBI_REINTERPRET

#endif

#endif
