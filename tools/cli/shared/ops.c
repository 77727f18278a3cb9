#include "shared/ops.h"

#include <string.h>

#include "shared/output.h"
#include "shared/reduce.h"

void cli_ops_add(cli_ops *ops, const lb_op *op)
{
    for (size_t i = 0; i < ops->count; i++)
        if (ops->at[i] == op)
            return;
    if (ops->count < CLI_MAX_OPS)
        ops->at[ops->count++] = op;
}

cli_exit cli_parse_ops(const cli_args *args, cli_ops *ops)
{
    ops->count = 0;
    if (args->operand_count == 0)
        return cli_fail("no operation was given; name one, such as exp, or say all");
    for (size_t i = 0; i < args->operand_count; i++) {
        if (strcmp(args->operands[i], "all") == 0) {
            for (size_t k = 0; lb_op_at(k); k++)
                if (lb_op_function_name(lb_op_at(k), args->type, LB_EXACT))
                    cli_ops_add(ops, lb_op_at(k));
            continue;
        }
        if (cli_is_reduction(args->operands[i]))
            return cli_fail("%s works on whole tensors; give it to apply, check or bench, without "
                            "functions beside it",
                            args->operands[i]);
        const lb_op *op = NULL;
        lb_status status = lb_op_find(args->operands[i], &op);
        if (status != LB_OK)
            return cli_report(status);
        cli_ops_add(ops, op);
    }
    return CLI_FINE;
}

cli_exit cli_parse_call(const cli_args *args, const lb_op **op)
{
    if (args->operand_count == 0)
        return cli_fail("no operation was given; name one, such as exp, and then its operands");
    lb_status status = lb_op_find(args->operands[0], op);
    if (status != LB_OK)
        return cli_report(status);
    int arity = lb_op_arity(*op);
    if (args->operand_count - 1 != (size_t)arity)
        return cli_fail("%s takes %d operand%s, not %zu", lb_op_name(*op), arity,
                        arity == 1 ? "" : "s", args->operand_count - 1);
    return CLI_FINE;
}
