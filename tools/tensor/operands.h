/* Opening the operands that a caller named, and settling their type. */
#ifndef LBI_TENSOR_OPERANDS_H
#define LBI_TENSOR_OPERANDS_H

#include "tensor/tensor.h"

/* `operands` starts as zeros. On success all have one type, which the operation takes; those beyond
 * the arity are unused numbers. Whatever it returns, lbi_operands_close must follow. */
lb_status lbi_operands_open(const lb_apply_options *options, lbi_tensor operands[LBI_OPERANDS]);
void lbi_operands_close(lbi_tensor operands[LBI_OPERANDS]);

#endif
