#include "shared/tensor_operands.h"

#include <string.h>
#include <unistd.h>

#include "shared/ops.h"

#define SUFFIX ".safetensors"

/* A misspelt number deserves the message about numbers, not one about a missing file. */
static bool is_number(const char *word)
{
    uint64_t bits = 0;
    if (lb_number_parse(LB_F64, word, &bits) == LB_OK)
        return true;
    bool starts_like_one =
        strspn(word + (*word == '.'), "+-0123456789") > 0 || strncmp(word, "bits:", 5) == 0;
    return starts_like_one && !strchr(word, '/') && !strstr(word, ".np") && !strstr(word, SUFFIX) &&
           access(word, F_OK) != 0;
}

static void set_operand(char *word, const char **path, const char **name, const char **number)
{
    *name = lb_tensor_cut_name(word);
    *(!*name && is_number(word) ? number : path) = word;
}

cli_exit cli_parse_tensor_call(const cli_args *args, lb_apply_options *call)
{
    if (cli_parse_call(args, &call->op) != CLI_FINE)
        return CLI_FAILED;
    set_operand(args->operands[1], &call->x_path, &call->x_name, &call->x_number);
    if (lb_op_arity(call->op) >= 2)
        set_operand(args->operands[2], &call->y_path, &call->y_name, &call->y_number);
    if (lb_op_arity(call->op) == 3)
        set_operand(args->operands[3], &call->z_path, &call->z_name, &call->z_number);
    call->type = args->type;
    call->type_given = args->type_given;
    return CLI_FINE;
}
