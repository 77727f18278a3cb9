/* A group's scalar f32 functions, compiled with fused multiply-add and without. The portable build
 * also holds the accurate passes of every path, and loops that stand in for array functions. */
#include LBI_GROUP_HEADER

#include "lanes.h"

#if !defined(LBI_PORTABLE)
#include <lastbit/kernel/generated/usual.h>
#endif

#define SCALAR(name, on_bits, arity)                                                               \
    static float name(float x, float y, float z)                                                   \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        return lbi_f32_value(on_bits(LBI_ARGS_##arity(lbi_f32_bits)));                             \
    }

#if defined(LBI_PORTABLE)

#define LOAD(x) lbi_load((x) + i)
#define LOOP(name, on_bits, arity)                                                                 \
    static void name(size_t n, const float *x, const float *y, const float *z, float *out)         \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        for (size_t i = 0; i < n; i++)                                                             \
            lbi_store(out + i, on_bits(LBI_ARGS_##arity(LOAD)));                                   \
    }

#define PORTABLE_PARTS(op, arity, table)                                                           \
    __attribute__((noinline))                                                                      \
    lbi_u32 op##_accurate(lbi_u32 x, lbi_u32 y, lbi_u32 z, lbi_format format)                      \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        return op##_rounded(LBI_ARGS_##arity(), format);                                           \
    }                                                                                              \
    LOOP(op##_exact_array, op##_joined, arity)                                                     \
    const lbi_arrays table = {.exact = op##_exact_array,                                           \
                              .fast = op##_if_fast(op##_fast_array, NULL)};
#define QUICK(op, arity)

#else

#define LOOP(name, on_bits, arity)
#define PORTABLE_PARTS(op, arity, table)

#define BITS(x) lbi_f32_bits(x)
#define HELD(x) lbi_f32_bits(lbi_float_here(x))
#define EXACT_RESULT(op, arity) op##_f32_usual_estimate(LBI_ARGS_##arity(HELD))
#define FAST_RESULT(op, arity) lbi_sure(op##_f32_fast(LBI_ARGS_##arity(HELD)))

/* These run in the caller's modes (kernel/target/c_modes.h), and pass on what they cannot do. */
#define QUICK_IN(mode, usual, RESULT, op, arity)                                                   \
    LBI_DECLARE_QUICK(float, op##mode, arity)                                                      \
    float op##mode##_quick(LBI_PARAMS_##arity(float))                                              \
    {                                                                                              \
        if (!LBI_IS_USUAL(usual, LBI_ARGS_##arity(BITS)))                                          \
            return op##mode##_guarded(LBI_ARGS_##arity());                                         \
        lbi_estimate got = RESULT(op, arity);                                                      \
        if (LBI_RARELY(got.edge) || LBI_RARELY(got.unsure))                                        \
            return op##mode##_guarded(LBI_ARGS_##arity());                                         \
        return lbi_f32_value(got.value);                                                           \
    }
#define QUICK(op, arity)                                                                           \
    QUICK_IN(_exact, op##_f32_usual, EXACT_RESULT, op, arity)                                      \
    QUICK_IN(_fast, op##_f32_fast_usual, op##_if_fast(FAST_RESULT, EXACT_RESULT), op, arity)

#endif

#define FAST(op, arity)                                                                            \
    SCALAR(op##_fast_scalar, op##_f32_fast, arity)                                                 \
    LOOP(op##_fast_array, op##_f32_fast, arity)

/* As lbi_OP_f32_exact, but with the accurate pass that all paths share. */
#define EXACT(op, arity)                                                                           \
    lbi_accurate_fn op##_accurate;                                                                 \
    LBI_INLINE lbi_u32 op##_joined(LBI_PARAMS_##arity(lbi_u32))                                    \
    {                                                                                              \
        LBI_ESTIMATE(                                                                              \
            lbi_estimate, op##_f32, arity, ,                                                       \
            LBI_FINISH(op##_f32, arity, , return op##_accurate(LBI_THREE_##arity(), LBI_TO_F32)))  \
        return got.value;                                                                          \
    }                                                                                              \
    SCALAR(op##_exact_scalar, op##_joined, arity)

#define DEFINE(op, arity, narrows, native)                                                         \
    EXACT(lbi_##op, arity)                                                                         \
    LBI_OPTION(lbi_##op##_if_fast, FAST, lbi_##op, arity)                                          \
    QUICK(lbi_##op, arity)                                                                         \
    PORTABLE_PARTS(lbi_##op, arity, lbi_portable_##op##_arrays)                                    \
    const lbi_scalars LBI_OWN(_##op##_scalars) = {                                                 \
        lbi_##op##_exact_scalar, lbi_##op##_if_fast(lbi_##op##_fast_scalar, NULL)};
LBI_GROUP(DEFINE)
