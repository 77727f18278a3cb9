/* An error bound of fast mode, on the host and on devices. catalog/fast.tsv defines its terms. */
#ifndef LBI_CHECK_BOUND_H
#define LBI_CHECK_BOUND_H

#include "oracle/formulas.h"

typedef struct lbi_bound {
    double x_low, x_high, y_low, y_high;
    double ulp, growth, absolute, square;
} lbi_bound;

LBI_SHARED bool lbi_bound_admits(double operand, double low, double high)
{
    return low <= operand && operand <= high && (operand == 0 || fabs(operand) >= lbi_two_to(-126));
}

/* `value` is the filter's. Only a power can underflow a double, and so be a false zero. */
LBI_SHARED bool lbi_bound_covers(const lbi_bound *bound, lbi_question question,
                                 lbi_operands operands, double value)
{
    double x = lbi_value_of(question.from, operands.x);
    bool is_zero = value == 0 && (question.function != LBI_FN_pow || x == 0);
    return (is_zero || (lbi_two_to(-125) <= fabs(value) && fabs(value) <= lbi_two_to(127))) &&
           lbi_bound_admits(x, bound->x_low, bound->x_high) &&
           lbi_bound_admits(lbi_value_of(question.from, operands.y), bound->y_low, bound->y_high);
}

/* The error as a fraction of the bound, less what the filter may be off by. A NaN's is infinite. */
LBI_SHARED double lbi_bound_used(const lbi_bound *bound, lbi_encoding type, double value,
                                 uint64_t result)
{
    double size = fabs(value);
    double ulps =
        bound->ulp + (bound->growth > 0 && size > 0 ? bound->growth * fabs(log2(size)) : 0);
    double allowed =
        ulps * lbi_ulp_at(LBI_AS_F32, value) + bound->absolute + bound->square * size * size;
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
        return lbi_double_of_bits(lbi_infinity_of(LBI_AS_F64));
    return fmax(fabs(got - value) - size * LBI_FILTER_MARGIN, 0.0) / allowed;
}

#endif
