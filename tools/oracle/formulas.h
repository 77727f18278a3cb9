/* Each function in double precision, for operands and results no wider than binary32.
 *
 * Zeros, infinities and NaNs need little code of their own: Annex F gives them alike in every
 * format, and what overflows or underflows a double does so in a float. Where ties are common, an
 * error-free argument settles them. Fusing a product into a sum harms nothing here.
 */
#ifndef LBI_ORACLE_FORMULAS_H
#define LBI_ORACLE_FORMULAS_H

#include "oracle/doubles.h"
#include "oracle/question.h"

/* The relative error allowed to the platform: 2^-44, at least 256 ULP of a double, where C
 * libraries and CUDA lose a few. About one f32 result in 2^19 is then too near a tie to call. */
#define LBI_FILTER_MARGIN (1.0 / 17592186044416.0)

/* Beyond these, exponentials and Gaussians overflow a float or are under 2^-50 ULP from their
 * limits. Stopping there spares half of all inputs the C library's slow path for range errors. */
#define LBI_EXPONENTIAL_REACH 200.0
#define LBI_GAUSSIAN_REACH 20.0

typedef struct lbi_guess {
    double value;
    double margin; /* relative; 0 if the value rounds just as the exact result does */
} lbi_guess;

LBI_SHARED lbi_guess lbi_guess_within(double value, double margins)
{
    lbi_guess guess = {value, margins * LBI_FILTER_MARGIN};
    return guess;
}

LBI_SHARED lbi_guess lbi_guess_near(double value)
{
    return lbi_guess_within(value, 1);
}

LBI_SHARED lbi_guess lbi_guess_exactly(double value)
{
    return lbi_guess_within(value, 0);
}

/* The result is within a double's ULP of `value`, on the side that `error` gives. Of the two
 * doubles around it, the odd one is no midpoint of a narrower type, and so rounds alike. */
LBI_SHARED lbi_guess lbi_guess_beside(double value, double error)
{
    uint64_t bits = lbi_bits_of_double(value);
    uint64_t odd = (bits - ((error < 0) != (value < 0))) | 1;
    return lbi_guess_exactly(fabs(error) > 0 ? lbi_double_of_bits(odd) : value);
}

/* Knuth's two-sum. Its error is a NaN if the sum is not finite. */
LBI_SHARED lbi_guess lbi_guess_sum(double x, double y)
{
    double sum = x + y;
    double y_taken = sum - x;
    return lbi_guess_beside(sum, (x - (sum - y_taken)) + (y - y_taken));
}

/* Keeps a NaN. */
LBI_SHARED double lbi_tamed(double x, double reach)
{
    double at_most = reach < x ? reach : x;
    return -reach > at_most ? -reach : at_most;
}

LBI_SHARED bool lbi_is_infinite(double x)
{
    return fabs(x) == lbi_double_of_bits(lbi_infinity_of(LBI_AS_F64));
}

/* fmod, by long division of the 24-bit significands. Some C libraries take a step for each bit. */
LBI_SHARED double lbi_remainder_of(double x, double y)
{
    if (fabs(x) < fabs(y))
        return x;
    uint64_t x_bits = lbi_bits_of_double(x);
    uint64_t y_bits = lbi_bits_of_double(y);
    if (!lbi_pattern_is_finite(LBI_AS_F64, x_bits) || !(fabs(y) > 0))
        return lbi_double_of_bits(lbi_nan_of(LBI_AS_F64));
    uint64_t divisor = lbi_pattern_significand(LBI_AS_F64, y_bits) >> 29;
    uint64_t rest = lbi_pattern_significand(LBI_AS_F64, x_bits) >> 29;
    int unit = lbi_pattern_ulp(LBI_AS_F64, y_bits);
    int places = lbi_pattern_ulp(LBI_AS_F64, x_bits) - unit;
    for (; places > 40; places -= 40)
        rest = (rest << 40) % divisor;
    return copysign((int)((rest << places) % divisor) * lbi_two_to(unit + 29), x);
}

LBI_SHARED lbi_guess lbi_guess_mod(double x, double y)
{
    double rest = lbi_remainder_of(x, y);
    if (rest == 0)
        return lbi_guess_exactly(copysign(0.0, y));
    return lbi_guess_sum(rest, (rest < 0) != (y < 0) ? y : 0.0);
}

LBI_SHARED lbi_guess lbi_guess_floordiv(double x, double y)
{
    double quotient = x / y;
    if (lbi_is_infinite(x) && y != 0)
        return lbi_guess_exactly(lbi_double_of_bits(lbi_nan_of(LBI_AS_F64)));
    if (quotient == 0)
        return lbi_guess_exactly(x != 0 && (x < 0) != (y < 0) ? -1.0 : quotient);
    if (!(fabs(quotient) < lbi_two_to(52)))
        return lbi_guess_near(quotient);
    /* Only a quotient that was rounded up to an integer has the wrong floor. */
    double whole = floor(quotient);
    bool rounded_up = whole == quotient && fma(-whole, y, x) * y < 0;
    return lbi_guess_exactly(rounded_up ? whole - 1 : whole);
}

/* A quotient of floats is a midpoint, or 2^-49 of itself from one. Under 2^-30, its arctangent is
 * less than 2^-60 of it nearer to zero. */
LBI_SHARED lbi_guess lbi_guess_atan2(double rise, double run)
{
    if (fabs(rise) < run * lbi_two_to(-30))
        return lbi_guess_beside(rise / run, -rise / run);
    return lbi_guess_near(atan2(rise, run));
}

LBI_SHARED lbi_guess lbi_guess_hypot(double x, double y)
{
    if (lbi_is_infinite(x) || lbi_is_infinite(y))
        return lbi_guess_exactly(fabs(lbi_is_infinite(x) ? x : y));
    return lbi_guess_near(sqrt(x * x + y * y));
}

LBI_SHARED double lbi_logistic(double x)
{
    return 1 / (1 + exp(-lbi_tamed(x, LBI_EXPONENTIAL_REACH)));
}

/* silu and the gelus are x times a gate that rises through 1/2 at zero, with a slope under 1. So a
 * tiny x gives a little more than x / 2, which is a tie for every second subnormal. */
LBI_SHARED lbi_guess lbi_guess_gated(lbi_fn function, double x)
{
    if (fabs(x) < lbi_two_to(-56))
        return lbi_guess_beside(0.5 * x, fabs(x));
    if (function == LBI_FN_silu)
        return lbi_guess_near((x < 0 ? lbi_tamed(x, LBI_EXPONENTIAL_REACH) : x) * lbi_logistic(x));

    /* In the left tail, the gate magnifies its argument's rounding errors up to x^2 times. */
    double t = lbi_tamed(x, LBI_GAUSSIAN_REACH);
    double gate = function == LBI_FN_gelu
                      ? 0.5 * erfc(-t * sqrt(0.5))
                      : lbi_logistic(sqrt(8 / acos(-1.0)) * (t + 0.044715 * t * t * t));
    return x < 0 ? lbi_guess_within(t * gate, 1 + t * t) : lbi_guess_near(x * gate);
}

LBI_SHARED double lbi_softplus(double x)
{
    return (x > 0 ? x : 0.0) + log1p(exp(-fabs(lbi_tamed(x, LBI_EXPONENTIAL_REACH))));
}

/* Those that the platform has, or nearly. */
#define LBI_PLAIN_FORMULAS(X)                                                                      \
    X(rcp, 1 / x)                                                                                  \
    X(sqrt, sqrt(x))                                                                               \
    X(rsqrt, 1 / sqrt(x))                                                                          \
    X(exp, exp(lbi_tamed(x, LBI_EXPONENTIAL_REACH)))                                               \
    X(exp2, exp2(lbi_tamed(x, LBI_EXPONENTIAL_REACH)))                                             \
    X(exp10, exp10(lbi_tamed(x, LBI_EXPONENTIAL_REACH)))                                           \
    X(log, log(x))                                                                                 \
    X(log2, log2(x))                                                                               \
    X(log10, log10(x))                                                                             \
    X(sin, sin(x))                                                                                 \
    X(cos, cos(x))                                                                                 \
    X(tan, tan(x))                                                                                 \
    X(pow, pow(x, y))                                                                              \
    X(expm1, expm1(lbi_tamed(x, LBI_EXPONENTIAL_REACH)))                                           \
    X(log1p, log1p(x))                                                                             \
    X(sinh, sinh(lbi_tamed(x, LBI_EXPONENTIAL_REACH)))                                             \
    X(cosh, cosh(lbi_tamed(x, LBI_EXPONENTIAL_REACH)))                                             \
    X(tanh, tanh(x))                                                                               \
    X(asin, asin(x))                                                                               \
    X(acos, acos(x))                                                                               \
    X(atan, atan(x))                                                                               \
    X(asinh, asinh(x))                                                                             \
    X(acosh, acosh(x))                                                                             \
    X(atanh, atanh(x))                                                                             \
    X(cbrt, cbrt(x))                                                                               \
    X(erf, erf(x))                                                                                 \
    X(erfc, erfc(lbi_tamed(x, LBI_GAUSSIAN_REACH)))                                                \
    X(sigmoid, lbi_logistic(x))                                                                    \
    X(softplus, lbi_softplus(x))

LBI_SHARED lbi_guess lbi_guess_of(lbi_fn function, double x, double y, double z)
{
#define LBI_FORMULA_CASE(name, expression)                                                         \
    case LBI_FN_##name:                                                                            \
        return lbi_guess_near(expression);
    switch (function) {
        LBI_PLAIN_FORMULAS(LBI_FORMULA_CASE)
    case LBI_FN_div: /* a midpoint, or too far from one for a double to reach it */
        return lbi_guess_exactly(x / y);
    case LBI_FN_add:
        return lbi_guess_sum(x, y);
    case LBI_FN_sub:
        return lbi_guess_sum(x, -y);
    case LBI_FN_mul:
        return lbi_guess_exactly(x * y);
    case LBI_FN_fma:
        return lbi_guess_sum(x * y, z);
    case LBI_FN_fmod:
        return lbi_guess_exactly(lbi_remainder_of(x, y));
    case LBI_FN_mod:
        return lbi_guess_mod(x, y);
    case LBI_FN_floordiv:
        return lbi_guess_floordiv(x, y);
    case LBI_FN_atan2:
        return lbi_guess_atan2(x, y);
    case LBI_FN_hypot:
        return lbi_guess_hypot(x, y);
    case LBI_FN_silu:
    case LBI_FN_gelu:
    case LBI_FN_gelu_tanh:
        return lbi_guess_gated(function, x);
    default:
        return lbi_guess_exactly(x);
    }
#undef LBI_FORMULA_CASE
}

#endif
