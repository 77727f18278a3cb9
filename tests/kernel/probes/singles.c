/* A probe of the single-precision estimates before their rounding test.
 *
 *   OP_FORMAT   x, y -> the least and the greatest estimate, and the error that it claims, as a
 *               float; or -1 for that where it leaves the operands to the next stage
 *
 * The two estimates differ only with -DNUDGED, which tries every way that CUDA's seeds could err.
 */
#if defined(NUDGED)
#include "nudged.h"
#else
#define NUDGE_COUNT 1
#endif

#include <lastbit/kernel/number/bracket.h>
#include <lastbit/kernel/number/rounding_again.h>
#include <lastbit/kernel/stages/operands.h>

#include "lanes.h"

LBI_INLINE lbi_bracket claim(lbi_floats y, lbi_floats error)
{
    lbi_bracket out = {lbi_as_bits(y), lbi_as_bits(error), lbi_bits_of(0) != 0};
    return out;
}

#define lbi_single_bracket(y, error, format) ((void)(format), claim(y, lbi_float_of(error)))
#define lbi_rounds_again(y, format) ((void)(format), claim(lbi_as_floats(y), lbi_float_of(2)))
#define lbi_growing_bracket(y, base, slope, z, format)                                             \
    claim(y, lbi_float_fma(lbi_float_abs(z), lbi_float_of(slope), lbi_float_of(base)))

#include <lastbit/kernel/math/cbrt/f16_floats.h>
#include <lastbit/kernel/math/erf/f16_floats.h>
#include <lastbit/kernel/math/exp/f16_floats.h>
#include <lastbit/kernel/math/hyperbolic/f16_floats.h>
#include <lastbit/kernel/math/hyperbolic/sigmoid_f16_floats.h>
#include <lastbit/kernel/math/hypot/f16_floats.h>
#include <lastbit/kernel/math/inverse/asinh_f16_floats.h>
#include <lastbit/kernel/math/inverse/atan_f16_floats.h>
#include <lastbit/kernel/math/log/f16_floats.h>
#include <lastbit/kernel/math/pow/f16_floats.h>
#include <lastbit/kernel/math/root/f16_floats.h>
#include <lastbit/kernel/math/trig/f16_floats.h>

#if defined(NUDGED)
#define NUDGE(way) nudges = (way)
#else
#define NUDGE(way) (void)(way)
#endif

/* Estimates of one result have one sign, so their bits are in order of size. */
#define TRY(name, call)                                                                            \
    LBI_INLINE void try_##name(row *rows)                                                          \
    {                                                                                              \
        lbi_bits x = get_bits(rows, 0);                                                            \
        lbi_bits y = get_bits(rows, 1);                                                            \
        lbi_bits least = lbi_bits_of(~0U);                                                         \
        lbi_bits greatest = lbi_bits_of(0);                                                        \
        for (unsigned way = 0; way < NUDGE_COUNT; way++) {                                         \
            NUDGE(way);                                                                            \
            lbi_bracket got = call;                                                                \
            least = lbi_select(got.low < least, got.low, least);                                   \
            greatest = lbi_select(got.low > greatest, got.low, greatest);                          \
            put_bits(rows, 2,                                                                      \
                     lbi_select(got.unsure, lbi_bits_of(LBI_F32_SIGN | LBI_F32_ONE), got.high));   \
        }                                                                                          \
        (void)y;                                                                                   \
        put_bits(rows, 0, least);                                                                  \
        put_bits(rows, 1, greatest);                                                               \
    }
#define TRY_BOTH(op, arity)                                                                        \
    TRY(op##_f16, lbi_##op##_single(LBI_ARGS_##arity(), LBI_TO_F16))                               \
    TRY(op##_bf16, lbi_##op##_single(LBI_ARGS_##arity(), LBI_TO_BF16))

/* clang-format off */
#define UNARY(X, E)                                                                                \
    X(acos, E) X(acosh, E) X(asin, E) X(asinh, E) X(atan, E) X(atanh, E) X(cbrt, E) X(cos, E)      \
    X(cosh, E) X(erf, E) X(erfc, E) X(exp, E) X(exp10, E) X(exp2, E) X(expm1, E) X(gelu, E)        \
    X(gelu_tanh, E) X(log, E) X(log10, E) X(log1p, E) X(log2, E) X(rsqrt, E) X(sigmoid, E)         \
    X(silu, E) X(sin, E) X(sinh, E) X(softplus, E) X(tan, E) X(tanh, E)
#define BINARY(X, E) X(atan2, E) X(hypot, E) X(pow, E)
/* clang-format on */
UNARY(TRY_BOTH, 1)
BINARY(TRY_BOTH, 2)

#define IN_BOTH(op, E) E(op##_f16) E(op##_bf16)
#define ENTRIES(E) UNARY(IN_BOTH, E) BINARY(IN_BOTH, E)
SERVE(ENTRIES)
