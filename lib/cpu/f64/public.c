/* A group's public f64 functions, and libm's forms of them. */
#include "../vendor.h"

#include LBI_GROUP_HEADER

#include <lastbit/lastbit.h>

#include "call.h"

#define DECLARE(op, path, build)                                                                   \
    extern const lbi_f64_arrays lbi_##path##op##_f64_arrays;                                       \
    extern const lbi_f64_scalars lbi_##build##op##_f64_scalars;
#define ARRAYS(op, path, build) &lbi_##path##op##_f64_arrays,
#define SCALARS(op, path, build) &lbi_##build##op##_f64_scalars,

#define GUARDED(name, op, arity, mode)                                                             \
    LBI_DECLARE_QUICK(double, name, arity)                                                         \
    __attribute__((noinline)) double name##_guarded(LBI_PARAMS_##arity(double))                    \
    {                                                                                              \
        return lbi_f64_call(LBI_THREE_##arity(), &(op), mode);                                     \
    }

#define PUBLIC(name, op, arity, mode, result)                                                      \
    double name(LBI_PARAMS_##arity(double))                                                        \
    {                                                                                              \
        return result;                                                                             \
    }                                                                                              \
    void name##_array(size_t n, LBI_PARAMS_##arity(const double *), double *out)                   \
    {                                                                                              \
        lbi_f64_call_array(n, LBI_THREE_##arity(), out, &(op), mode);                              \
    }

#define DEFINE(op, arity, native)                                                                  \
    LBI_LIBM_ARRAY(lbi_##op, double, arity, native)                                                \
    LBI_PATHS(DECLARE, _##op)                                                                      \
    static const lbi_f64_operation op##_parts = {                                                  \
        lbi_##op##_vendor, {LBI_PATHS(SCALARS, _##op)}, {LBI_PATHS(ARRAYS, _##op)}};               \
    GUARDED(lbi_##op##_f64_exact, op##_parts, arity, LBI_EXACT)                                    \
    GUARDED(lbi_##op##_f64_fast, op##_parts, arity, LBI_FAST)                                      \
    PUBLIC(lb_##op##_f64, op##_parts, arity, LBI_EXACT,                                            \
           LBI_CALL_QUICK(lbi_##op##_f64_exact, LBI_ARGS_##arity()))                               \
    PUBLIC(lb_##op##_f64_vendor, op##_parts, arity, LBI_VENDOR,                                    \
           lbi_f64_call(LBI_THREE_##arity(), &op##_parts, LBI_VENDOR))                             \
    PUBLIC(lb_##op##_f64_fast, op##_parts, arity, LBI_FAST,                                        \
           LBI_CALL_QUICK(lbi_##op##_f64_fast, LBI_ARGS_##arity()))
LBI_GROUP(DEFINE)
