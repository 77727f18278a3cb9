/* Qualifiers and scalar integers for every CPU target. */
#ifndef LBI_TARGET_HOST_H
#define LBI_TARGET_HOST_H

#include <stdint.h>
#include <string.h>

typedef uint32_t lbi_u32;
typedef uint64_t lbi_u64;
typedef int64_t lbi_i64;

#define LBI_U64(digits) digits##ULL
#define LBI_COEFFICIENT LBI_TABLE
#define LBI_IN_TABLE const
#define LBI_LOOP
#define LBI_STORED
#define LBI_ASIDE LBI_COLD

#if defined(__GNUC__)
#define LBI_TABLE static __attribute__((unused)) const
#define LBI_INLINE static inline __attribute__((always_inline, unused))
#define LBI_COLD static __attribute__((noinline, unused))
#define LBI_RARELY(condition) __builtin_expect(!!(condition), 0)
#define LBI_UNROLL _Pragma("GCC unroll 16")
#else
#define LBI_TABLE static const
#define LBI_INLINE static inline
#define LBI_COLD static
#define LBI_RARELY(condition) (condition)
#define LBI_UNROLL
#endif

/* Hides a value from the optimiser. A macro of its own for each kind of register. */
#if defined(__AMDGCN__)
#define LBI_HIDE_INTEGER(value) __asm__("" : "+v"(value))
#elif defined(__GNUC__)
#define LBI_HIDE_INTEGER(value) __asm__("" : "+r"(value))
#else
#define LBI_HIDE_INTEGER(value) (void)0
#endif

/* GCC says when no flag relaxes liblastbit's arithmetic. Only results then need hiding, against
 * fusion. In a user's file a pragma could relax it unsaid. */
#if defined(LBI_DEFAULT_FP_MODES) && defined(__GCC_IEC_559) && __GCC_IEC_559 > 0 &&                \
    !defined(__clang__) && defined(__OPTIMIZE__) && (defined(__FMA__) || defined(__aarch64__)) &&  \
    !defined(LBI_PLAIN_C)
#define LBI_KEEPS_IEEE 1
#define LBI_HIDE_BITS(bits) (void)0
#else
#define LBI_KEEPS_IEEE 0
#define LBI_HIDE_BITS LBI_HIDE_INTEGER
#endif

/* Under -ffinite-math-only a compiler that sees bits come from a float may drop tests for NaN. */
LBI_INLINE lbi_u32 lbi_f32_bits(float x)
{
    lbi_u32 bits;
    memcpy(&bits, &x, sizeof bits);
    LBI_HIDE_BITS(bits);
    return bits;
}

LBI_INLINE float lbi_f32_value(lbi_u32 bits)
{
    float x;
    LBI_HIDE_BITS(bits);
    memcpy(&x, &bits, sizeof x);
    return x;
}

LBI_INLINE lbi_u32 lbi_mul_high32(lbi_u32 a, lbi_u32 b)
{
    return (lbi_u32)((lbi_u64)a * b >> 32);
}

LBI_INLINE lbi_u64 lbi_mad_wide32(lbi_u32 a, lbi_u32 b, lbi_u64 c)
{
    return (lbi_u64)a * b + c;
}

#if defined(__SIZEOF_INT128__) && !defined(LBI_PLAIN_C)

#define LBI_HAS_MUL_HIGH 1
LBI_INLINE lbi_u64 lbi_mul_high(lbi_u64 a, lbi_u64 b)
{
    return (lbi_u64)(__extension__(unsigned __int128) a * b >> 64);
}

LBI_INLINE int lbi_leading_zeros(lbi_u64 a)
{
    return __builtin_clzll(a);
}

#else

LBI_INLINE lbi_u64 lbi_mul_high(lbi_u64 a, lbi_u64 b)
{
    lbi_u64 a_low = (lbi_u32)a;
    lbi_u64 b_low = (lbi_u32)b;
    lbi_u64 first = (a >> 32) * b_low + (a_low * b_low >> 32);
    lbi_u64 second = a_low * (b >> 32) + (lbi_u32)first;
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

LBI_INLINE int lbi_leading_zeros(lbi_u64 a)
{
    int count = 0;
    for (int step = 32; step; step /= 2)
        if (!(a << count >> (64 - step)))
            count += step;
    return count;
}

#endif

#endif
