/* The rest of CUDA's single-precision primitives: ptx.h has the arithmetic. */
#ifndef LBI_TARGET_PTX_FLOATS_H
#define LBI_TARGET_PTX_FLOATS_H

#define LBI_HAS_APPROX 1
#define LBI_HAS_FLOATS 1

#define LBI_PTX_FLOAT_UNARY(name, instruction)                                                     \
    LBI_INLINE float name(float a)                                                                 \
    {                                                                                              \
        asm(instruction ".f32 %0, %0;" : "+f"(a));                                                 \
        return a;                                                                                  \
    }
LBI_PTX_FLOAT_UNARY(lbi_float_abs, "abs")
/* Without .ftz each needs three more instructions. */
LBI_PTX_FLOAT_UNARY(lbi_approx_rcp, "rcp.approx.ftz")
LBI_PTX_FLOAT_UNARY(lbi_approx_sqrt, "sqrt.approx.ftz")
LBI_PTX_FLOAT_UNARY(lbi_approx_rsqrt, "rsqrt.approx.ftz")
LBI_PTX_FLOAT_UNARY(lbi_approx_exp2, "ex2.approx.ftz")
LBI_PTX_FLOAT_UNARY(lbi_approx_log2, "lg2.approx.ftz")
LBI_PTX_FLOAT_UNARY(lbi_approx_sin, "sin.approx.ftz")
LBI_PTX_FLOAT_UNARY(lbi_approx_cos, "cos.approx.ftz")

/* Before sm_80, min and max drop a NaN. */
#if __CUDA_ARCH__ >= 800
#define LBI_PTX_LIMIT(name, beyond) name ".NaN.f32 %0, %0, %1;"
#else
#define LBI_PTX_LIMIT(name, beyond)                                                                \
    "{ .reg .pred p; setp." beyond ".f32 p, %0, %1; selp.f32 %0, %1, %0, p; }"
#endif

LBI_INLINE float lbi_float_min(float a, float limit)
{
    asm(LBI_PTX_LIMIT("min", "gt") : "+f"(a) : "f"(limit));
    return a;
}

LBI_INLINE float lbi_float_max(float a, float limit)
{
    asm(LBI_PTX_LIMIT("max", "lt") : "+f"(a) : "f"(limit));
    return a;
}

#if __CUDA_ARCH__ >= 860
#define LBI_HAS_FLOAT_CLAMP
LBI_INLINE float lbi_float_clamp(float a, float limit)
{
    asm("min.NaN.xorsign.abs.f32 %0, %0, %1;" : "+f"(a) : "f"(limit));
    return a;
}
#endif

#endif
