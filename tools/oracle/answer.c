#include "oracle/answer.h"

#include "oracle/filter.h"

uint64_t lbi_answer(lbi_question question, lbi_operands operands)
{
    lbi_verdict verdict = lbi_filter(question, operands);
    return verdict.settled ? verdict.bits : lbi_oracle(question, operands);
}
