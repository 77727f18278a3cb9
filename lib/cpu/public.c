/* A group's public functions up to f32, and libm's forms of them. */
#include "vendor.h"

#include LBI_GROUP_HEADER

#include <lastbit/kernel/stages/convert.h>
#include <lastbit/lastbit.h>

#include "call.h"

#define DECLARE(op, path, build)                                                                   \
    extern const lbi_arrays lbi_##path##op##_arrays;                                               \
    extern const lbi_scalars lbi_##build##op##_scalars;
#define ARRAYS(op, path, build) &lbi_##path##op##_arrays,
#define SCALARS(op, path, build) &lbi_##build##op##_scalars,

#define ARRAY(name, op, arity, type, format, mode)                                                 \
    void name##_array(size_t n, LBI_PARAMS_##arity(const LBI_TYPE_##type *), LBI_TYPE_##type *out) \
    {                                                                                              \
        lbi_call_array(n, LBI_THREE_##arity(), out, &(op), (lbi_variant){format, mode});           \
    }
#define QUICK(name, arity, op, call)                                                               \
    LBI_DECLARE_QUICK(float, name, arity)                                                          \
    __attribute__((noinline)) float name##_guarded(LBI_PARAMS_##arity(float))                      \
    {                                                                                              \
        return call(LBI_THREE_##arity(), &(op));                                                   \
    }                                                                                              \
    LBI_INLINE float name(LBI_PARAMS_##arity(float))                                               \
    {                                                                                              \
        return LBI_CALL_QUICK(name, LBI_ARGS_##arity());                                           \
    }                                                                                              \
    static float name##_of_three(float x, float y, float z)                                        \
    {                                                                                              \
        LBI_FOR_3((void));                                                                         \
        return name(LBI_ARGS_##arity());                                                           \
    }
#define F32(name, op, arity, mode, result)                                                         \
    float name(LBI_PARAMS_##arity(float))                                                          \
    {                                                                                              \
        return result;                                                                             \
    }                                                                                              \
    ARRAY(name, op, arity, f32, LBI_TO_F32, mode)
#define BITS(x) (x).bits
#define SHORT(name, op, arity, type, format, mode)                                                 \
    lb_##type name(LBI_PARAMS_##arity(lb_##type))                                                  \
    {                                                                                              \
        return (lb_##type){                                                                        \
            lbi_call_16(LBI_THREE_##arity(BITS), &(op), (lbi_variant){format, mode})};             \
    }                                                                                              \
    ARRAY(name, op, arity, type, format, mode)
#define TYPES(name, suffix, op, arity, mode, result)                                               \
    F32(name##_f32##suffix, op, arity, mode, result)                                               \
    SHORT(name##_f16##suffix, op, arity, f16, LBI_TO_F16, mode)                                    \
    SHORT(name##_bf16##suffix, op, arity, bf16, LBI_TO_BF16, mode)

#define DEFINE(op, arity, narrows, native)                                                         \
    LBI_LIBM_ARRAY(lbi_##op, float, arity, native)                                                 \
    LBI_PATHS(DECLARE, _##op)                                                                      \
    lbi_accurate_fn lbi_##op##_accurate;                                                           \
    static lbi_scalar_fn lbi_##op##_exact_of_three, lbi_##op##_fast_of_three;                      \
    static const lbi_operation op##_parts = {arity,                                                \
                                             (narrows) ? NULL : lbi_##op##_accurate,               \
                                             lbi_##op##_vendor,                                    \
                                             lbi_##op##_exact_of_three,                            \
                                             lbi_##op##_fast_of_three,                             \
                                             {LBI_PATHS(SCALARS, _##op)},                          \
                                             {LBI_PATHS(ARRAYS, _##op)}};                          \
    QUICK(lbi_##op##_exact, arity, op##_parts, lbi_call_exact)                                     \
    QUICK(lbi_##op##_fast, arity, op##_parts, lbi_call_fast)                                       \
    TYPES(lb_##op, , op##_parts, arity, LBI_EXACT, lbi_##op##_exact(LBI_ARGS_##arity()))           \
    TYPES(lb_##op, _vendor, op##_parts, arity, LBI_VENDOR,                                         \
          lbi_call_vendor(LBI_THREE_##arity(), &op##_parts))                                       \
    TYPES(lb_##op, _fast, op##_parts, arity, LBI_FAST, lbi_##op##_fast(LBI_ARGS_##arity()))
LBI_GROUP(DEFINE)
