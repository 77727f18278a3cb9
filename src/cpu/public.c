/* A group's public functions, and libm's forms of them, for which the build gives this file strict
 * flags. */
#define _GNU_SOURCE /* NOLINT: exp10f */
#include LBI_GROUP_HEADER

#include <math.h>

#include <lastbit/kernel/op/convert.h>
#include <lastbit/lastbit.h>

#include "call.h"

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "lastbit: vendor mode needs strict flags; compile this file with -fno-fast-math last"
#endif

#define THREE_1(f) f(x), f(x), f(x)
#define THREE_2(f) f(x), f(y), f(x)
#define THREE_3(f) f(x), f(y), f(z)
#define AT(x) (x)[i]

#define VENDOR(op, arity, native)                                                                  \
    static float op##_native(LBI_PARAMS_##arity(float))                                            \
    {                                                                                              \
        return native;                                                                             \
    }                                                                                              \
    static void op##_vendor(size_t n, const float *x, const float *y, const float *z, float *out)  \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        for (size_t i = 0; i < n; i++)                                                             \
            out[i] = op##_native(LBI_ARGS_##arity(AT));                                            \
    }

#define DECLARE(op, path, build)                                                                   \
    extern const lbi_arrays lbi_##path##op##_arrays;                                               \
    extern const lbi_scalars lbi_##build##op##_scalars;
#define ARRAYS(op, path, build) &lbi_##path##op##_arrays,
#define SCALARS(op, path, build) &lbi_##build##op##_scalars,

#define FUNCTIONS(name, op, arity, type, format, mode)                                             \
    LBI_TYPE_##type name(LBI_PARAMS_##arity(LBI_TYPE_##type))                                      \
    {                                                                                              \
        if ((format) == LBI_TO_F32 && (mode) == LBI_EXACT)                                         \
            return lbi_##type##_value(                                                             \
                lbi_call_exact_f32(THREE_##arity(lbi_##type##_bits), &(op)));                      \
        return lbi_##type##_value(lbi_call_scalar(THREE_##arity(lbi_##type##_bits), &(op),         \
                                                  (lbi_variant){format, mode}));                   \
    }                                                                                              \
    void name##_array(size_t n, LBI_PARAMS_##arity(const LBI_TYPE_##type *), LBI_TYPE_##type *out) \
    {                                                                                              \
        lbi_call_array(n, THREE_##arity(), out, &(op), (lbi_variant){format, mode});               \
    }
#define MODES(name, op, arity, type, format)                                                       \
    FUNCTIONS(name, op, arity, type, format, LBI_EXACT)                                            \
    FUNCTIONS(name##_vendor, op, arity, type, format, LBI_VENDOR)                                  \
    FUNCTIONS(name##_fast, op, arity, type, format, LBI_FAST)

#define DEFINE(op, arity, narrows, native)                                                         \
    VENDOR(lbi_##op, arity, native)                                                                \
    LBI_PATHS(DECLARE, _##op)                                                                      \
    lbi_accurate_fn lbi_##op##_accurate;                                                           \
    static const lbi_operation op##_parts = {arity,                                                \
                                             (narrows) ? NULL : lbi_##op##_accurate,               \
                                             lbi_##op##_vendor,                                    \
                                             {LBI_PATHS(SCALARS, _##op)},                          \
                                             {LBI_PATHS(ARRAYS, _##op)}};                          \
    MODES(lb_##op##_f32, op##_parts, arity, f32, LBI_TO_F32)                                       \
    MODES(lb_##op##_f16, op##_parts, arity, f16, LBI_TO_F16)                                       \
    MODES(lb_##op##_bf16, op##_parts, arity, bf16, LBI_TO_BF16)
LBI_GROUP(DEFINE)
