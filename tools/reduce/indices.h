/* Operands that hold integers: indices, targets and boolean masks. */
#ifndef LBI_REDUCE_INDICES_H
#define LBI_REDUCE_INDICES_H

#include "reduce/problem.h"

/* These refuse a file of another dtype. A mask may also hold floats. */
lb_status lbi_indices_check(const lbi_tensor *indices);
lb_status lbi_mask_check(const lbi_tensor *mask);

/* Makes operand 1, as it was read, into int64_t. Refuses a bad index, which a GPU could not. */
lb_status lbi_indices_widen(lbi_problem *problem);

#endif
