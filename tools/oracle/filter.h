/* The filter in front of MPFR: the platform's double precision, trusted only to a margin.
 * It needs IEEE arithmetic: strict compiler flags and the default floating-point modes. */
#ifndef LBI_ORACLE_FILTER_H
#define LBI_ORACLE_FILTER_H

#include "oracle/formulas.h"

typedef struct lbi_verdict {
    double value;
    uint64_t bits; /* the correctly rounded result, if `settled` */
    bool settled;
} lbi_verdict;

LBI_SHARED lbi_guess lbi_filter_guess(lbi_question question, lbi_operands operands)
{
    return lbi_guess_of(question.function, lbi_value_of(question.from, operands.x),
                        lbi_value_of(question.from, operands.y),
                        lbi_value_of(question.from, operands.z));
}

/* Doubles cannot settle a double: of the questions that involve f64, it takes only conversions. */
LBI_SHARED bool lbi_filter_suits(lbi_question question)
{
    return question.function == LBI_FN_convert ||
           (question.from != LBI_AS_F64 && question.to != LBI_AS_F64);
}

LBI_SHARED lbi_verdict lbi_filter_round(lbi_encoding type, lbi_guess guess)
{
    lbi_nearest nearest = lbi_nearest_in(type, guess.value);
    lbi_verdict verdict = {guess.value, nearest.bits, nearest.slack >= nearest.size * guess.margin};
    return verdict;
}

LBI_SHARED lbi_verdict lbi_filter(lbi_question question, lbi_operands operands)
{
    lbi_verdict none = {0, 0, false};
    if (!lbi_filter_suits(question))
        return none;
    return lbi_filter_round(question.to, lbi_filter_guess(question, operands));
}

#endif
