/* The oracle behind its filter, on the host. */
#ifndef LBI_ORACLE_ANSWER_H
#define LBI_ORACLE_ANSWER_H

#include "oracle/oracle.h"

/* What lbi_oracle() gives, only sooner. Needs the default floating-point modes. */
uint64_t lbi_answer(lbi_question question, lbi_operands operands);

#endif
