/* A probe of the f64 estimates. x, y, z -> the estimate, the same after the edges, and marks: bit 0
 * or 1 if that stage does not vouch for its result. */
#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/generated/ops/all_f64.h>

#include "lanes.h"

COLUMN_ACCESS(wide, lbi_wide, lbi_u64)

#define WIDE(name) get_wide(rows, COLUMN_##name)
#define STAGES(op, arity)                                                                          \
    lbi_estimate64 first = op##_f64_estimate(LBI_ARGS_##arity(WIDE));                              \
    lbi_estimate64 second = first;                                                                 \
    if (lbi_any(first.unsure | first.edge))                                                        \
        second = op##_f64_edges(LBI_ARGS_##arity(WIDE), first);                                    \
    put_wide(rows, 0, first.value);                                                                \
    put_wide(rows, 1, second.value);                                                               \
    put_bits(rows, 2, one_where(first.unsure | first.edge) | one_where(second.unsure) << 1)
#define NONE(op, arity) put_bits(rows, 2, lbi_bits_of(3))

#define DEFINE(op, arity)                                                                          \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        lbi_##op##_f64_if_estimate(STAGES, NONE)(lbi_##op, arity);                                 \
    }
LBI_F64_OPS(DEFINE)

SERVE_F64_OPS
