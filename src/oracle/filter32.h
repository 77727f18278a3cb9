/* The filter in front of MPFR: the platform's double-precision function, trusted only to a margin.
 *
 * It needs IEEE arithmetic: strict compiler flags and the default floating-point modes.
 * Zeros, infinities and NaNs need no code of their own. Annex F gives them alike in both formats,
 * widening quiets a signalling NaN, and what overflows or underflows a double does so in a float.
 */
#ifndef LBI_ORACLE_FILTER32_H
#define LBI_ORACLE_FILTER32_H

#include "oracle/binary32.h"

/* The relative error allowed to the platform: 2^-44, at least 256 ULP of a double, where C
 * libraries and CUDA lose a few. About one result in 2^19 is then too near a tie to call. */
#define LBI_FILTER_MARGIN (1.0 / 17592186044416.0)

/* Beyond 200 every exponential overflows a float, or is under 2^-50 ULP from zero. Stopping there
 * spares half of all inputs the C library's slow path for range errors. A mask, because a branch
 * would be unpredictable. */
LBI_SHARED double lbi_tamed(uint32_t x)
{
    const uint32_t limit = lbi_bits_of_float(200);
    uint32_t excess = lbi_b32_abs(x) - limit;
    return lbi_float_of_bits(x - (excess & (0U - (excess <= LBI_B32_INF - limit))));
}

#define LBI_FILTERS(X)                                                                             \
    X(div, x / y)                                                                                  \
    X(rcp, 1.0 / x)                                                                                \
    X(sqrt, sqrt(x))                                                                               \
    X(rsqrt, 1.0 / sqrt(x))                                                                        \
    X(exp, exp(lbi_tamed(x_bits)))                                                                 \
    X(exp2, exp2(lbi_tamed(x_bits)))                                                               \
    X(exp10, exp10(lbi_tamed(x_bits)))                                                             \
    X(log, log(x))                                                                                 \
    X(log2, log2(x))                                                                               \
    X(log10, log10(x))                                                                             \
    X(sin, sin(x))                                                                                 \
    X(cos, cos(x))                                                                                 \
    X(tan, tan(x))                                                                                 \
    X(pow, pow(x, y))

#define LBI_FILTER_NAME(name, expression) LBI_FILTER_##name,
typedef enum lbi_filter {
    LBI_FILTERS(LBI_FILTER_NAME) LBI_NO_FILTER
} lbi_filter;
#undef LBI_FILTER_NAME

typedef struct lbi_estimate {
    double value;
    uint32_t bits; /* the correctly rounded result, if `settled` */
    bool settled;
} lbi_estimate;

LBI_SHARED double lbi_filter_value(lbi_filter filter, uint32_t x_bits, uint32_t y_bits)
{
    double x = lbi_float_of_bits(x_bits);
    double y = lbi_float_of_bits(y_bits);
#define LBI_FILTER_CASE(name, expression)                                                          \
    case LBI_FILTER_##name:                                                                        \
        return expression;
    switch (filter) {
        LBI_FILTERS(LBI_FILTER_CASE)
    default:
        return 0;
    }
#undef LBI_FILTER_CASE
}

/* `value` comes from lbi_filter_value(). */
LBI_SHARED lbi_estimate lbi_filter_round(lbi_filter filter, double value)
{
    lbi_estimate estimate;
    estimate.value = value;
    /* Rounding is monotonic: if both ends of the interval round alike, so does all between. */
    uint32_t inner = lbi_bits_of_float((float)(value * (1 - LBI_FILTER_MARGIN)));
    uint32_t outer = lbi_bits_of_float((float)(value * (1 + LBI_FILTER_MARGIN)));
    estimate.bits = lbi_b32_canonical(inner);
    estimate.settled = estimate.bits == lbi_b32_canonical(outer) && filter != LBI_NO_FILTER;
    return estimate;
}

LBI_SHARED lbi_estimate lbi_filter_f32(lbi_filter filter, uint32_t x, uint32_t y)
{
    return lbi_filter_round(filter, lbi_filter_value(filter, x, y));
}

#endif
