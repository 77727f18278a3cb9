/* Operands that name operations. */
#ifndef LBI_CLI_SHARED_OPS_H
#define LBI_CLI_SHARED_OPS_H

#include "command.h"

/* The catalogue has fewer operations than this. */
#define CLI_MAX_OPS 256

typedef struct cli_ops {
    const lb_op *at[CLI_MAX_OPS];
    size_t count;
} cli_ops;

/* Appends an operation unless the list has it. */
void cli_ops_add(cli_ops *ops, const lb_op *op);

/* Reads every operand as OP, or as "all" that lastbit has in the type. Keeps their order and drops
 * repeats; needs at least one. */
cli_exit cli_parse_ops(const cli_args *args, cli_ops *ops);

/* Reads the first operand as OP, and requires that one operand follow for each of its own. */
cli_exit cli_parse_call(const cli_args *args, const lb_op **op);

#endif
