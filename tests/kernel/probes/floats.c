/* A probe of the single-precision primitives, and of the rounding test that is built on them.
 * Operands and results fill the columns in order. */
#include <lastbit/kernel/math/exp/floats.h>
#include <lastbit/kernel/number/bracket.h>

#include "lanes.h"

#define FLOATS(name) lbi_as_floats(OPERAND(name))
#define GIVES_FLOATS(name, expression)                                                             \
    LBI_INLINE void try_##name(row *rows)                                                          \
    {                                                                                              \
        put_bits(rows, 0, lbi_as_bits(expression));                                                \
    }

GIVES_FLOATS(add, lbi_float_add(FLOATS(x), FLOATS(y)))
GIVES_FLOATS(sub, lbi_float_sub(FLOATS(x), FLOATS(y)))
GIVES_FLOATS(mul, lbi_float_mul(FLOATS(x), FLOATS(y)))
GIVES_FLOATS(fma, lbi_float_fma(FLOATS(x), FLOATS(y), FLOATS(z)))
GIVES_FLOATS(mul_add, lbi_float_add(lbi_float_mul(FLOATS(x), FLOATS(y)), FLOATS(z)))
GIVES_FLOATS(min, lbi_float_min(FLOATS(x), FLOATS(y)))
GIVES_FLOATS(max, lbi_float_max(FLOATS(x), FLOATS(y)))
GIVES_FLOATS(clamp, lbi_float_clamp(FLOATS(x), 3))
GIVES_FLOATS(abs, lbi_float_abs(FLOATS(x)))
GIVES_FLOATS(from_int, lbi_float_from_int(OPERAND(x)))
GIVES_FLOATS(inverse, lbi_float_inverse(FLOATS(x)))
GIVES_FLOATS(quotient, lbi_float_quotient(FLOATS(x), FLOATS(y)))
GIVES_FLOATS(root, lbi_float_root(FLOATS(x)))
GIVES_FLOATS(inverse_root, lbi_float_inverse_root(FLOATS(x)))
GIVES_FLOATS(exp2, lbi_float_exp2(FLOATS(x)))

#define GIVES_BRACKET(name, expression)                                                            \
    LBI_INLINE void try_##name(row *rows)                                                          \
    {                                                                                              \
        lbi_bracket got = expression;                                                              \
        put_bits(rows, 0, got.low);                                                                \
        put_bits(rows, 1, got.high);                                                               \
        put_bits(rows, 2, one_where(got.unsure));                                                  \
    }

/* A fixed error is a constant in the kernels, so the first lane's will do. */
GIVES_BRACKET(fixed_f16, lbi_single_bracket(FLOATS(x), (lbi_u32)rows->word[1], LBI_TO_F16))
GIVES_BRACKET(fixed_bf16, lbi_single_bracket(FLOATS(x), (lbi_u32)rows->word[1], LBI_TO_BF16))
GIVES_BRACKET(growing_f16, lbi_growing_bracket(FLOATS(x), 6, 3.25F, FLOATS(y), LBI_TO_F16))
GIVES_BRACKET(growing_bf16, lbi_growing_bracket(FLOATS(x), 6, 3.25F, FLOATS(y), LBI_TO_BF16))

/* clang-format off */
#define ENTRIES(E)                                                                                 \
    E(add) E(sub) E(mul) E(fma) E(mul_add) E(min) E(max) E(clamp)                                  \
    E(abs) E(from_int) E(inverse) E(quotient) E(root) E(inverse_root)                              \
    E(exp2) E(fixed_f16) E(fixed_bf16) E(growing_f16) E(growing_bf16)
/* clang-format on */
SERVE(ENTRIES)
