/* The right answers, from MPFR. The oracle shares nothing with the library that it judges.
 *
 * A signalling NaN counts as a quiet one. Any thread may call these under any floating-point modes;
 * the modes, and MPFR's exponent range and flags, are left as found.
 */
#ifndef LBI_ORACLE_ORACLE_H
#define LBI_ORACLE_ORACLE_H

#include <stdint.h>

#include <mpfr.h>

#include <lastbit/tools/catalog.h>

#include "oracle/question.h"
#include "oracle/sums.h"

/* LBI_FUNCTION_COUNT if the oracle does not know the name. */
lbi_fn lbi_function_named(const char *name);
const char *lbi_name_of(lbi_fn function);

/* The result rounded once, to nearest even, subnormals included. Every NaN is the canonical one. */
uint64_t lbi_oracle(lbi_question question, lbi_operands operands);

/* The result rounded to nearest at the precision of `exact`, in the thread's MPFR exponent range,
 * beyond which it is an infinity or a zero. Returns MPFR's ternary value: 0 if nothing was lost. */
int lbi_oracle_exact(lbi_question question, lbi_operands operands, mpfr_t exact);

/* What one evaluation tells of a result. */
typedef struct lbi_measure {
    uint64_t bits; /* as lbi_oracle() gives */
    double value;  /* rounded towards zero, but zero only if the exact value is */
    /* The result less the exact value, in the latter's ULP. Meaningless unless both are finite. */
    double error;
} lbi_measure;

lbi_measure lbi_oracle_measure(lbi_question question, lbi_operands operands, uint64_t result);
lbi_measure lbi_oracle_measure_sum(const lbi_terms *terms, lbi_encoding to, uint64_t result);

/* The value of a bit pattern. Exact when `value` has the type's precision. */
void lbi_oracle_set(mpfr_t value, lbi_encoding type, uint64_t bits);

static inline lbi_question lbi_question_of(const lb_op *op, lb_type type)
{
    lb_type result = lb_op_result_type(op, type);
    return (lbi_question){result == type ? lbi_function_named(lb_op_name(op)) : LBI_FN_convert,
                          (lbi_encoding)type, (lbi_encoding)result};
}

#endif
