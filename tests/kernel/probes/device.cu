/* A probe of the public functions in CUDA device code, one kernel each. x, y -> the result. */
#include <lastbit/lastbit.h>

#include "lanes.h"

#define VALUE(name) __uint_as_float(OPERAND(name))
#define DEFINE(op, arity)                                                                          \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        put_bits(rows, 0, __float_as_uint(lb_##op##_f32(LBI_ARGS_##arity(VALUE))));                \
    }
LBI_OPS(DEFINE)

SERVE_OPS
