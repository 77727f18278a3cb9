/* What the oracle can be asked, on the host and on devices. */
#ifndef LBI_ORACLE_QUESTION_H
#define LBI_ORACLE_QUESTION_H

#include "oracle/encoding.h"

/* Name and arity. `convert` is the identity, which a question rounds to another type. Users paste
 * or quote the name at once, because PoCL defines most of these as macros. */
/* clang-format off */
#define LBI_FUNCTIONS(X)                                                                           \
    X(div, 2) X(rcp, 1) X(sqrt, 1) X(rsqrt, 1) X(exp, 1) X(exp2, 1) X(exp10, 1) X(log, 1)          \
    X(log2, 1) X(log10, 1) X(sin, 1) X(cos, 1) X(tan, 1) X(pow, 2)                                 \
    X(add, 2) X(sub, 2) X(mul, 2) X(fma, 3) X(fmod, 2) X(mod, 2) X(floordiv, 2) X(convert, 1)      \
    X(expm1, 1) X(log1p, 1) X(sinh, 1) X(cosh, 1) X(tanh, 1) X(asin, 1) X(acos, 1) X(atan, 1)      \
    X(atan2, 2) X(asinh, 1) X(acosh, 1) X(atanh, 1) X(cbrt, 1) X(hypot, 2) X(erf, 1) X(erfc, 1)    \
    X(sigmoid, 1) X(silu, 1) X(gelu, 1) X(gelu_tanh, 1) X(softplus, 1)
/* clang-format on */

#define LBI_FUNCTION_CONSTANT(name, arity) LBI_FN_##name,
typedef enum lbi_fn {
    LBI_FUNCTIONS(LBI_FUNCTION_CONSTANT) LBI_FUNCTION_COUNT
} lbi_fn;
#undef LBI_FUNCTION_CONSTANT

typedef struct lbi_question {
    lbi_fn function;
    lbi_encoding from; /* the operands' type */
    lbi_encoding to;   /* the result's */
} lbi_question;

/* Bit patterns, in the order of the call. Those beyond the arity are 0. */
typedef struct lbi_operands {
    uint64_t x;
    uint64_t y;
    uint64_t z;
} lbi_operands;

LBI_SHARED int lbi_arity_of(lbi_fn function)
{
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a term of the sum below */
#define LBI_FUNCTION_ARITY(name, arity) +(function == LBI_FN_##name) * ((arity)-1)
    return 1 LBI_FUNCTIONS(LBI_FUNCTION_ARITY);
#undef LBI_FUNCTION_ARITY
}

#endif
