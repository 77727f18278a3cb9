/* A group's scalar f64 functions, compiled with fused multiply-add and without. The portable build
 * also holds the accurate passes of every path, and loops that stand in for array functions. */
#include LBI_GROUP_HEADER

#include "lanes.h"

#if !defined(LBI_PORTABLE)
#include <lastbit/kernel/generated/usual.h>
#endif

#if defined(LBI_PORTABLE)

#define LOAD(x) lbi_load_f64((x) + i)
#define LOOP(name, scalar)                                                                         \
    static void name(size_t n, const double *x, const double *y, const double *z, double *out)     \
    {                                                                                              \
        for (size_t i = 0; i < n; i++)                                                             \
            lbi_store_f64(out + i, scalar(LBI_ARGS_3(LOAD)));                                      \
    }

#define PORTABLE_PARTS(op, arity, table)                                                           \
    __attribute__((noinline)) lbi_u64 op##_f64_accurate(lbi_u64 x, lbi_u64 y, lbi_u64 z)           \
    {                                                                                              \
        LBI_FOR_3((void));                                                                         \
        return op##_f64_rounded(LBI_ARGS_##arity());                                               \
    }                                                                                              \
    const lbi_f64_arrays table = LBI_F64_TABLE(op, array);
#define QUICK(op, arity)

#else

#define LOOP(name, scalar)
#define PORTABLE_PARTS(op, arity, table)

#define IS_USUAL(stem, arity) LBI_IS_USUAL(stem##_usual, LBI_ARGS_##arity(lbi_double_high))
#define TRY_EXACT(op, arity)                                                                       \
    if (IS_USUAL(op##_f64, arity)) {                                                               \
        LBI_OPTION(op##_f64_if_rough, LBI_TRY_ROUGH, op, arity)                                    \
        lbi_estimate64 got = op##_f64_estimate(LBI_ARGS_##arity(lbi_double_here));                 \
        if (!LBI_RARELY(got.edge) && !LBI_RARELY(got.unsure))                                      \
            return got.value;                                                                      \
    }
#define TRY_FAST(op, arity)                                                                        \
    if (IS_USUAL(op##_f64_fast, arity))                                                            \
        return op##_f64_fast(LBI_ARGS_##arity(lbi_double_here));
#define TRY_ESTIMATE(op) op##_f64_if_estimate(TRY_EXACT, LBI_NOTHING)

/* As in ../scalars.c. */
#define QUICK_IN(mode, TRY, op, arity)                                                             \
    LBI_DECLARE_QUICK(double, op##_f64##mode, arity)                                               \
    double op##_f64##mode##_quick(LBI_PARAMS_##arity(double))                                      \
    {                                                                                              \
        TRY(op, arity)                                                                             \
        return op##_f64##mode##_guarded(LBI_ARGS_##arity());                                       \
    }
#define QUICK(op, arity)                                                                           \
    QUICK_IN(_exact, TRY_ESTIMATE(op), op, arity)                                                  \
    QUICK_IN(_fast, op##_f64_if_fast(TRY_FAST, TRY_ESTIMATE(op)), op, arity)

#endif

#define FUNCTIONS(name, BODY, op, arity)                                                           \
    static double name##_scalar(double x, double y, double z)                                      \
    {                                                                                              \
        LBI_FOR_3((void));                                                                         \
        BODY(op, arity);                                                                           \
    }                                                                                              \
    LOOP(name##_array, name##_scalar)

#define STAGES(op, arity) LBI_F64_STAGES(op, arity, LBI_THREE_##arity)
#define ACCURATE(op, arity) return lbi_f64_value(op##_f64_accurate(LBI_THREE_##arity(lbi_f64_bits)))
#define APPROXIMATE(op, arity) return op##_f64_fast(LBI_ARGS_##arity())
#define FAST(op, arity) FUNCTIONS(op##_fast, APPROXIMATE, op, arity)

#define DEFINE(op, arity, native)                                                                  \
    lbi_f64_accurate_fn lbi_##op##_f64_accurate;                                                   \
    FUNCTIONS(lbi_##op##_exact, lbi_##op##_f64_if_estimate(STAGES, ACCURATE), lbi_##op, arity)     \
    LBI_OPTION(lbi_##op##_f64_if_fast, FAST, lbi_##op, arity)                                      \
    QUICK(lbi_##op, arity)                                                                         \
    PORTABLE_PARTS(lbi_##op, arity, lbi_portable_##op##_f64_arrays)                                \
    const lbi_f64_scalars LBI_OWN(_##op##_f64_scalars) = LBI_F64_TABLE(lbi_##op, scalar);
LBI_GROUP(DEFINE)
