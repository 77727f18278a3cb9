/* The single-precision primitives for one lane, on x86 with FMA and on AArch64. They are inline
 * assembly, which no flag can fuse, reorder or approximate, and which needs no libm. */
#ifndef LBI_TARGET_C_FLOATS_H
#define LBI_TARGET_C_FLOATS_H

#include <lastbit/kernel/target/one_float.h>

#define LBI_HAS_FLOATS 1

#if defined(__aarch64__)
#define LBI_C_FLOAT(name, out, a, b) __asm__("f" name " %s0, %s1, %s2" : "=w"(out) : "w"(a), "w"(b))
#define LBI_C_FMA(a, b, c) __asm__("fmadd %s0, %s0, %s1, %s2" : "+w"(a) : "w"(b), "w"(c))
#define LBI_C_SQRT(a) __asm__("fsqrt %s0, %s0" : "+w"(a))
#else
#define LBI_C_FLOAT(name, out, a, b)                                                               \
    __asm__("v" name "ss {%2, %1, %0|%0, %1, %2}" : "=x"(out) : "x"(a), "x"(b))
#define LBI_C_FMA(a, b, c) __asm__("vfmadd213ss {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c))
#define LBI_C_SQRT(a) __asm__("vsqrtss %0, %0, %0" : "+x"(a))
#endif

/* x86's min and max give their second operand if either is NaN, so `a` goes there. */
#define LBI_C_BINARY(name, first, second)                                                          \
    LBI_INLINE float lbi_float_##name(float a, float b)                                            \
    {                                                                                              \
        float out;                                                                                 \
        LBI_C_FLOAT(#name, out, first, second);                                                    \
        return out;                                                                                \
    }
LBI_C_BINARY(add, a, b)
LBI_C_BINARY(sub, a, b)
LBI_C_BINARY(mul, a, b)
LBI_C_BINARY(div, a, b)
LBI_C_BINARY(min, b, a)
LBI_C_BINARY(max, b, a)

LBI_INLINE float lbi_float_fma(float a, float b, float c)
{
    LBI_C_FMA(a, b, c);
    return a;
}

LBI_INLINE float lbi_float_sqrt(float a)
{
    LBI_C_SQRT(a);
    return a;
}

LBI_INLINE float lbi_float_negate(float a)
{
    return lbi_f32_value(lbi_f32_bits(a) ^ 0x80000000U);
}

LBI_INLINE float lbi_float_abs(float a)
{
    return __builtin_fabsf(a);
}

#endif
