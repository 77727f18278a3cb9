/* lastbit emit: self-contained source code. */
#include <stdio.h>
#include <string.h>

#include "shared/ops.h"
#include "shared/output.h"

#define MODES 3

static const char *target;
static const char *architecture;

static const cli_option options[] = {
    {.name = "target",
     .value = "TARGET",
     .text = &target,
     .help = "c, cuda, opencl, ptx or llvm (required)"},
    {.name = "arch",
     .value = "NAME",
     .text = &architecture,
     .help = "for ptx and cuda, such as sm_90; for llvm, a triple"},
    {0},
};

typedef struct call_list {
    const lb_op *ops[MODES * CLI_MAX_OPS];
    lb_mode modes[MODES * CLI_MAX_OPS];
    size_t count;
} call_list;

static void add_call(call_list *calls, const lb_op *op, lb_mode mode)
{
    for (size_t i = 0; i < calls->count; i++)
        if (calls->ops[i] == op && calls->modes[i] == mode)
            return;
    calls->ops[calls->count] = op;
    calls->modes[calls->count++] = mode;
}

/* Reads each operand as OP or OP:MODE. */
static cli_exit parse_calls(const cli_args *args, call_list *calls)
{
    static cli_ops ops;
    if (args->operand_count == 0)
        return cli_parse_ops(args, &ops);
    for (size_t i = 0; i < args->operand_count; i++) {
        lb_mode mode = args->mode;
        char *colon = strchr(args->operands[i], ':');
        if (colon) {
            *colon = '\0';
            lb_status status = lb_mode_find(colon + 1, &mode);
            if (status != LB_OK)
                return cli_report(status);
        }
        cli_args one = {.operands = &args->operands[i], .operand_count = 1, .type = args->type};
        if (cli_parse_ops(&one, &ops) != CLI_FINE)
            return CLI_FAILED;
        for (size_t k = 0; k < ops.count; k++)
            add_call(calls, ops.at[k], mode);
    }
    return CLI_FINE;
}

static cli_exit print_json(const lb_emit_options *request, const lb_code *code)
{
    json_t *functions = json_array();
    for (size_t i = 0; i < request->op_count; i++)
        json_array_append_new(functions,
                              json_pack("{s:s, s:s, s:s}", "op", lb_op_name(request->ops[i]),
                                        "mode", lb_mode_name(request->modes[i]), "name",
                                        lb_code_function(code, i)));
    return cli_print_json(json_pack(
        "{s:s, s:s, s:s, s:o, s:s}", "target", target, "type", lb_type_name(request->type), "mode",
        lb_mode_name(request->mode), "functions", functions, "source", lb_code_text(code)));
}

static cli_exit run(const cli_args *args)
{
    static call_list calls;
    if (args->device)
        return cli_fail("emit uses no device; choose the language with --target");
    if (parse_calls(args, &calls) != CLI_FINE)
        return CLI_FAILED;
    if (!target)
        return cli_fail("no target was given; add --target c, cuda, opencl, ptx or llvm");
    lb_emit_options request = {.size = sizeof request,
                               .ops = calls.ops,
                               .op_count = calls.count,
                               .type = args->type,
                               .mode = args->mode,
                               .architecture = architecture,
                               .modes = calls.modes};
    lb_code *code = NULL;
    lb_status status = lb_target_find(target, &request.target);
    if (status == LB_OK)
        status = lb_emit(&request, &code);
    if (status != LB_OK)
        return cli_report(status);
    cli_exit outcome = CLI_FINE;
    if (args->json)
        outcome = print_json(&request, code);
    else
        fputs(lb_code_text(code), stdout);
    lb_code_destroy(code);
    return outcome;
}

const cli_command cli_emit_command = {
    .name = "emit",
    .operands = "OP[:MODE]...",
    .summary = "Print self-contained source code of operations",
    .details = "'all' names every operation, and exp:fast gives one a mode other than --mode.\n"
               "The code needs no lastbit header or library. The target ptx and CUDA's vendor\n"
               "mode need NVRTC, and llvm needs clang.\n",
    .options = options,
    .run = run,
};
