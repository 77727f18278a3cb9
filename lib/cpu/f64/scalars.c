/* A group's scalar f64 functions, compiled with fused multiply-add and without. The portable build
 * also holds the accurate passes of every path, and loops that stand in for array functions. */
#include LBI_GROUP_HEADER

#include "lanes.h"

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

#else

#define LOOP(name, scalar)
#define PORTABLE_PARTS(op, arity, table)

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
    PORTABLE_PARTS(lbi_##op, arity, lbi_portable_##op##_f64_arrays)                                \
    const lbi_f64_scalars LBI_OWN(_##op##_f64_scalars) = LBI_F64_TABLE(lbi_##op, scalar);
LBI_GROUP(DEFINE)
