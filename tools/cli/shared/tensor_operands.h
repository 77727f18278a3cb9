/* Operands that are tensors in files, or numbers. */
#ifndef LBI_CLI_SHARED_TENSOR_OPERANDS_H
#define LBI_CLI_SHARED_TENSOR_OPERANDS_H

#include "command.h"

/* Reads OP X [Y [Z]], and the type, into `call`. */
cli_exit cli_parse_tensor_call(const cli_args *args, lb_apply_options *call);

#endif
