/* Opening the operands that a caller named, and settling their type. */
#ifndef LBI_TENSOR_OPERANDS_H
#define LBI_TENSOR_OPERANDS_H

#include "tensor/tensor.h"

/* `operands` starts as zeros. On success all have one type, which the operation takes; those beyond
 * the arity are unused numbers. Whatever it returns, lbi_operands_close must follow. */
lb_status lbi_operands_open(const lb_apply_options *options, lbi_tensor operands[LBI_OPERANDS]);
void lbi_operands_close(lbi_tensor operands[LBI_OPERANDS]);

/* One of them. `name` must be a tensor's, while `usual_name` also suits a file without names. */
lb_status lbi_operand_open(const char *path, const char *name, const char *usual_name,
                           lbi_wanted wanted, lbi_tensor *tensor);
void lbi_operand_close(const lbi_tensor *tensor);

/* Fails unless two files hold one type. */
lb_status lbi_operands_agree(const lbi_tensor *x, const lbi_tensor *y);

#endif
