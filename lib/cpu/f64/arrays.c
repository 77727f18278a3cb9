/* A group's f64 array functions, compiled once for each SIMD path. */
#include LBI_GROUP_HEADER

#include "../tail.h"
#include "lanes.h"

/* Stores a vector's results, and gives its unsure lanes to the accurate pass. */
LBI_COLD void settle(lbi_f64_accurate_fn *accurate, const lbi_estimate64 *got, const double *x,
                     const double *y, const double *z, double *out)
{
    lbi_u64 results[LBI_LANES];
    lbi_u64 operands[3][LBI_LANES];
    lbi_store_f64(results, got->value);
    lbi_store_f64(operands[0], lbi_load_f64(x));
    lbi_store_f64(operands[1], lbi_load_f64(y));
    lbi_store_f64(operands[2], lbi_load_f64(z));
    for (int i = 0; i < LBI_LANES; i++)
        if (got->unsure[i])
            results[i] = accurate(operands[0][i], operands[1][i], operands[2][i]);
    memcpy(out, results, sizeof results);
}

#define AT(x) ((x) + i)
#define LOAD(x) lbi_load_f64(AT(x))

#define ARRAY(name, STEP, op, arity) LBI_ARRAY(name, double, arity, STEP(op, arity))

/* The edges are out of line. Inline, what they share with the estimate would stay alive through
 * it, and a loop on pairs of doubles has no register to spare. */
#define RARE(op, arity)                                                                            \
    LBI_COLD void op##_rare(lbi_half first, lbi_half second, lbi_mask unsure, lbi_mask edge,       \
                            const double *x, const double *y, const double *z, double *out)        \
    {                                                                                              \
        lbi_estimate64 got = {{first, second}, unsure, edge};                                      \
        LBI_FINISH(op##_f64, arity, lbi_load_f64, settle(op##_f64_accurate, &got, x, y, z, out));  \
        else lbi_store_f64(out, got.value);                                                        \
    }

#define CALL_RARE(op, arity)                                                                       \
    op##_rare(got.value.first, got.value.second, got.unsure, got.edge, LBI_THREE_##arity(AT),      \
              out + i)
#define EXACT_STEP(op, arity)                                                                      \
    LBI_ESTIMATE(lbi_estimate64, op##_f64, arity, LOAD, CALL_RARE(op, arity))                      \
    else lbi_store_f64(out + i, got.value)
#define EXACT(op, arity) RARE(op, arity) ARRAY(op##_exact_array, EXACT_STEP, op, arity)

#define ACCURATE_STEP(op, arity)                                                                   \
    const lbi_estimate64 got = {.unsure = lbi_bits_of(0) == 0};                                    \
    settle(op##_f64_accurate, &got, LBI_THREE_##arity(AT), out + i)
#define ACCURATE(op, arity) ARRAY(op##_exact_array, ACCURATE_STEP, op, arity)

#define FAST_STEP(op, arity) lbi_store_f64(out + i, op##_f64_fast(LBI_ARGS_##arity(LOAD)))
#define FAST(op, arity) ARRAY(op##_fast_array, FAST_STEP, op, arity)

#define DEFINE(op, arity, native)                                                                  \
    lbi_f64_accurate_fn lbi_##op##_f64_accurate;                                                   \
    lbi_##op##_f64_if_estimate(EXACT, ACCURATE)(lbi_##op, arity)                                   \
        LBI_OPTION(lbi_##op##_f64_if_fast, FAST, lbi_##op, arity)                                  \
            const lbi_f64_arrays LBI_OWN(_##op##_f64_arrays) = LBI_F64_TABLE(lbi_##op, array);
LBI_GROUP(DEFINE)
