/* A group's scalar f32 functions, compiled with fused multiply-add and without. The portable build
 * also holds the accurate passes of every path, and loops that stand in for array functions. */
#include LBI_GROUP_HEADER

#include "path.h"

#define SCALAR(name, arity, function)                                                              \
    LBI_COLD lbi_u32 name(lbi_u32 x, lbi_u32 y, lbi_u32 z)                                         \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        return function(LBI_ARGS_##arity());                                                       \
    }

#if defined(LBI_PORTABLE)

LBI_INLINE lbi_u32 bits_at(const float *from)
{
    lbi_u32 bits;
    memcpy(&bits, from, sizeof bits);
    return bits;
}

#define LOOP(name, scalar)                                                                         \
    static void name(size_t n, const float *x, const float *y, const float *z, float *out)         \
    {                                                                                              \
        for (size_t i = 0; i < n; i++) {                                                           \
            lbi_u32 bits = scalar(bits_at(x + i), bits_at(y + i), bits_at(z + i));                 \
            memcpy(out + i, &bits, sizeof bits);                                                   \
        }                                                                                          \
    }

#define PORTABLE_PARTS(op, arity, table)                                                           \
    lbi_u32 op##_accurate(lbi_u32 x, lbi_u32 y, lbi_u32 z, lbi_format format)                      \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        return op##_rounded(LBI_ARGS_##arity(), format);                                           \
    }                                                                                              \
    LOOP(op##_exact_array, op##_exact_scalar)                                                      \
    const lbi_arrays table = {.exact = op##_exact_array,                                           \
                              .fast = op##_if_fast(op##_fast_array, NULL)};

#else

#define LOOP(name, scalar)
#define PORTABLE_PARTS(op, arity, table)

#endif

#define FAST(op, arity)                                                                            \
    SCALAR(op##_fast_scalar, arity, op##_f32_fast)                                                 \
    LOOP(op##_fast_array, op##_fast_scalar)
#define NOTHING(op, arity)

/* The stages are joined here, and not by lbi_OP_f32_exact, so that the accurate pass is built once.
 */
#define EXACT(op, arity)                                                                           \
    lbi_accurate_fn op##_accurate;                                                                 \
    LBI_COLD lbi_u32 op##_exact_scalar(lbi_u32 x, lbi_u32 y, lbi_u32 z)                            \
    {                                                                                              \
        lbi_estimate out = op##_f32_estimate(LBI_ARGS_##arity());                                  \
        if (LBI_RARELY(out.unsure | out.edge)) {                                                   \
            out = op##_f32_edges(LBI_ARGS_##arity(), out);                                         \
            if (LBI_RARELY(out.unsure))                                                            \
                return op##_accurate(x, y, z, LBI_TO_F32);                                         \
        }                                                                                          \
        return out.value;                                                                          \
    }

#define DEFINE(op, arity, narrows, native)                                                         \
    EXACT(lbi_##op, arity)                                                                         \
    lbi_##op##_if_fast(FAST, NOTHING)(lbi_##op, arity)                                             \
        PORTABLE_PARTS(lbi_##op, arity, lbi_portable_##op##_arrays)                                \
            const lbi_scalars LBI_OWN(_##op##_scalars) = {                                         \
                lbi_##op##_exact_scalar, lbi_##op##_if_fast(lbi_##op##_fast_scalar, NULL)};
LBI_GROUP(DEFINE)
