/* An error bound of fast mode, on the host and on devices. catalog/fast.tsv defines its terms. */
#ifndef LBI_SWEEP_BOUND_H
#define LBI_SWEEP_BOUND_H

#include "oracle/formulas.h"

typedef struct lbi_bound {
    double x_low, x_high, y_low, y_high;
    double ulp, growth, absolute, square;
} lbi_bound;

/* The type whose ULP and range a bound speaks of. */
LBI_SHARED lbi_encoding lbi_bound_type(lbi_encoding type)
{
    return type == LBI_AS_F64 ? LBI_AS_F64 : LBI_AS_F32;
}

LBI_SHARED bool lbi_bound_admits(double operand, int bias, double low, double high)
{
    return low <= operand && operand <= high && !lbi_is_infinite(operand) &&
           (operand == 0 || fabs(operand) >= lbi_two_to(1 - bias));
}

/* `value` is a verdict's. In the filter a power can underflow a double, and so be a false zero. */
LBI_SHARED bool lbi_bound_covers(const lbi_bound *bound, lbi_question question,
                                 lbi_operands operands, double value)
{
    int bias = lbi_bias_of(lbi_bound_type(question.to));
    double x = lbi_value_of(question.from, operands.x);
    double y = lbi_value_of(question.from, operands.y);
    bool is_zero = value == 0 && (question.function != LBI_FN_pow || x == 0);
    return (is_zero || (lbi_two_to(2 - bias) <= fabs(value) && fabs(value) <= lbi_two_to(bias))) &&
           lbi_bound_admits(x, bias, bound->x_low, bound->x_high) &&
           lbi_bound_admits(y, bias, bound->y_low, bound->y_high);
}

/* The error as a fraction of the bound, less what the filter may be off by. A NaN's is infinite.
 * In f64 the error is MPFR's `measured` one, in ULP. */
LBI_SHARED double lbi_bound_used(const lbi_bound *bound, lbi_encoding type, double value,
                                 uint64_t result, double measured)
{
    double size = fabs(value);
    double ulps =
        bound->ulp + (bound->growth > 0 && size > 0 ? bound->growth * fabs(log2(size)) : 0);
    double ulp = lbi_ulp_at(lbi_bound_type(type), value);
    double beyond = bound->absolute + bound->square * size * size;
    double infinity = lbi_double_of_bits(lbi_infinity_of(LBI_AS_F64));
    if (type == LBI_AS_F64)
        return lbi_pattern_is_finite(type, result) ? measured / (ulps + beyond / ulp) : infinity;
    double allowed = ulps * ulp + beyond;
    double got = lbi_value_of(type, result);
    if (type != LBI_AS_F32) {
        /* An infinity stands for every number that rounds to it. */
        double greatest = lbi_value_of(type, lbi_infinity_of(type) - 1);
        double overflow = greatest + lbi_ulp_at(type, greatest);
        allowed += 0.5 * lbi_ulp_at(type, lbi_tamed(got, greatest));
        if (lbi_is_infinite(got))
            got = (got < 0) == (value < 0) && size > overflow ? value : copysign(overflow, got);
    }
    if (lbi_pattern_is_nan(type, result))
        return infinity;
    return fmax(fabs(got - value) - size * LBI_FILTER_MARGIN, 0.0) / allowed;
}

#endif
