/* Binary32 primitives for NVIDIA's GPUs, in CUDA and in OpenCL.
 *
 * They are inline PTX with an explicit rounding, which no flag changes. -ftz=true adds .ftz even to
 * __fdiv_rn and comparisons, and ptxas fuses a product and a sum that lack .rn.
 */
#ifndef LBI_TARGET_PTX_H
#define LBI_TARGET_PTX_H

#include <lastbit/kernel/target/one_float.h>

#define LBI_ON_PTX 1
#define LBI_HAS_DIVISION 1
#define LBI_HAS_PAIRS 1

LBI_INLINE lbi_u64 lbi_mad_wide32(lbi_u32 a, lbi_u32 b, lbi_u64 c)
{
    /* Written in C, this becomes a 64-bit product whose zero halves ptxas does not all remove. */
    asm("mad.wide.u32 %0, %1, %2, %0;" : "+l"(c) : "r"(a), "r"(b));
    return c;
}

/* The register's name tells `lastbit scan` that the steps which follow make the result exact. */
#define LBI_PTX_SEED(name)                                                                         \
    "{ .reg .b32 lbi_seed; " name ".approx.ftz.f32 lbi_seed, %0; mov.b32 %0, lbi_seed; }"

LBI_INLINE lbi_u32 lbi_rcp_seed(lbi_u32 a)
{
    asm(LBI_PTX_SEED("rcp") : "+r"(a));
    return a;
}

LBI_INLINE lbi_u32 lbi_rsqrt_seed(lbi_u32 a)
{
    asm(LBI_PTX_SEED("rsqrt") : "+r"(a));
    return a;
}

LBI_INLINE lbi_bits lbi_f32_near_rsqrt(lbi_bits a)
{
    return lbi_rsqrt_seed(a);
}

#define LBI_PTX_F32(name, instruction)                                                             \
    LBI_INLINE lbi_bits name(lbi_bits a, lbi_bits b)                                               \
    {                                                                                              \
        asm(instruction " %0, %0, %1;" : "+r"(a) : "r"(b));                                        \
        return a;                                                                                  \
    }
LBI_PTX_F32(lbi_f32_add, "add.rn.f32")
LBI_PTX_F32(lbi_f32_sub, "sub.rn.f32")
LBI_PTX_F32(lbi_f32_mul, "mul.rn.f32")
LBI_PTX_F32(lbi_f32_div, "div.rn.f32")
LBI_PTX_F32(lbi_f32_min, "min.f32")
LBI_PTX_F32(lbi_f32_max, "max.f32")

LBI_INLINE lbi_bits lbi_f32_fma(lbi_bits a, lbi_bits b, lbi_bits c)
{
    asm("fma.rn.f32 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(c));
    return a;
}

/* These two fold into the instruction that uses them. */
LBI_INLINE lbi_bits lbi_f32_negate(lbi_bits a)
{
    asm("neg.f32 %0, %0;" : "+r"(a));
    return a;
}

LBI_INLINE lbi_bits lbi_f32_abs(lbi_bits a)
{
    asm("abs.f32 %0, %0;" : "+r"(a));
    return a;
}

#define LBI_PTX_COMPARE(name, test)                                                                \
    LBI_INLINE lbi_mask name(lbi_bits a, lbi_bits b)                                               \
    {                                                                                              \
        asm("{ .reg .pred p; setp." test ".f32 p, %0, %1; selp.b32 %0, 1, 0, p; }"                 \
            : "+r"(a)                                                                              \
            : "r"(b));                                                                             \
        return a != 0;                                                                             \
    }
LBI_PTX_COMPARE(lbi_f32_differ, "neu")
LBI_PTX_COMPARE(lbi_f32_less, "lt")

LBI_INLINE lbi_bits lbi_f32_rcp(lbi_bits a)
{
    asm("rcp.rn.f32 %0, %0;" : "+r"(a));
    return a;
}

LBI_INLINE lbi_bits lbi_f32_sqrt(lbi_bits a)
{
    asm("sqrt.rn.f32 %0, %0;" : "+r"(a));
    return a;
}

LBI_INLINE lbi_mask lbi_f32_beyond(lbi_bits a, lbi_u32 limit)
{
    lbi_mask beyond;
    asm("{ .reg .pred p; .reg .f32 size; abs.f32 size, %1; setp.geu.f32 p, size, %2;"
        " selp.b32 %0, 1, 0, p; }"
        : "=r"(beyond)
        : "r"(a), "r"(limit));
    return beyond != 0;
}

LBI_INLINE lbi_bits lbi_nan_or(lbi_bits a, lbi_bits otherwise)
{
    asm("{ .reg .pred nan; setp.nan.f32 nan, %1, %1; selp.b32 %0, 0x7fc00000, %0, nan; }"
        : "+r"(otherwise)
        : "r"(a));
    return otherwise;
}

LBI_INLINE float lbi_float_add(float a, float b)
{
    asm("add.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

LBI_INLINE float lbi_float_sub(float a, float b)
{
    asm("sub.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

LBI_INLINE float lbi_float_mul(float a, float b)
{
    asm("mul.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

LBI_INLINE float lbi_float_fma(float a, float b, float c)
{
    asm("fma.rn.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    return a;
}

LBI_INLINE float lbi_float_negate(float a)
{
    asm("neg.f32 %0, %0;" : "+f"(a));
    return a;
}

#endif
