/* A probe of the estimates before they are rounded, in plain C. They are those in doubles; with
 * IN_PAIRS in pairs of floats, which need a fused multiply-add; with LB_INTEGER_ONLY in integers.
 *
 * x, y -> the number that met the rounding test, and the relative error that the test allowed, as
 * doubles; and the function's result, above which stands the last stage that ran: 0, 1 or 2.
 */
#include <math.h>

#include <lastbit/kernel/number/wide.h>

static double tested, allowed;

static lbi_wide noted(lbi_wide y, double error)
{
    tested = y;
    allowed = error;
    return y;
}

#define lbi_round_normal(y, error) lbi_round_normal(noted(y, (error)*0x1p-53), error)
#define lbi_round_positive(y, error) lbi_round_positive(noted(y, (error)*0x1p-53), error)

#if defined(IN_PAIRS)
#undef LBI_USE_WIDE
#undef LBI_HAS_PAIRS
#define LBI_USE_WIDE 0
#define LBI_HAS_PAIRS 1
#define lbi_float_negate(a) (-(a))

#include <lastbit/kernel/number/pair.h>

LBI_INLINE lbi_estimate noted_round_pair(lbi_pair y, float error)
{
    noted((double)y.high + (double)y.low, (double)error);
    return lbi_round_pair(y, error);
}

LBI_INLINE lbi_estimate noted_round_short_pair(lbi_pair y, float error)
{
    noted(((double)y.high + (double)y.low) * (1 + (double)error), (double)error);
    return lbi_round_short_pair(y, error);
}

LBI_INLINE lbi_estimate noted_round_short_product(lbi_pair y, float factor, float factor_low,
                                                  float error)
{
    lbi_pair by = {factor, factor_low};
    noted_round_short_pair(lbi_pair_mul(y, by), error);
    return lbi_round_short_product(y, factor, factor_low, error);
}

LBI_INLINE lbi_estimate noted_round_quotient(float q, float rest, float seed, float scale,
                                             float error)
{
    double y = (double)q + (double)rest * (double)seed;
    noted(y, (double)error * fabs((double)scale * (double)seed / y));
    return lbi_round_quotient(q, rest, seed, scale, error);
}

#define lbi_round_quotient noted_round_quotient
#define lbi_round_short_product noted_round_short_product
#define lbi_round_pair noted_round_pair
#define lbi_round_pair_within noted_round_pair
#define lbi_round_short_pair noted_round_short_pair
#elif defined(LB_INTEGER_ONLY)
#include <lastbit/kernel/number/fixed.h>

static lbi_u64 noted_digits(lbi_u64 digits, lbi_u32 error)
{
    noted((double)digits, 0x1p7 * error / (double)digits);
    return digits;
}

#define lbi_round_digits(y, field, error) lbi_round_digits(noted_digits(y, error), field, error)
#define lbi_round_digits_anywhere(y, field, error)                                                 \
    lbi_round_digits_anywhere(noted_digits(y, error), field, error)
#endif

#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/generated/ops/all.h>

#include "lanes.h"

#define DEFINE(op, arity)                                                                          \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        noted(0, 0);                                                                               \
        lbi_estimate out = lbi_##op##_f32_estimate(LBI_ARGS_##arity(OPERAND));                     \
        row got = {{lbi_double_bits(tested), lbi_double_bits(allowed), out.unsure || out.edge}};   \
        if (got.word[2])                                                                           \
            out = lbi_##op##_f32_edges(LBI_ARGS_##arity(OPERAND), out);                            \
        if (out.unsure)                                                                            \
            out.value = lbi_##op##_f32_accurate(LBI_ARGS_##arity(OPERAND));                        \
        got.word[2] = (got.word[2] + (out.unsure != 0)) << 32 | out.value;                         \
        *rows = got;                                                                               \
    }
LBI_OPS(DEFINE)

SERVE_OPS
