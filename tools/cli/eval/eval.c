/* lastbit eval: one result beside the exact value. */
#include <stdio.h>

#include "shared/isolate.h"
#include "shared/ops.h"
#include "shared/output.h"

static lb_kernel_options kernel = {.size = sizeof kernel};

static uint64_t values[3];

static const cli_option options[] = {
    CLI_IMPL_OPTIONS(kernel),
    {0},
};

typedef struct spellings {
    char decimal[LB_NUMBER_TEXT_SIZE];
    char hex[LB_NUMBER_TEXT_SIZE];
    char bits[LB_NUMBER_TEXT_SIZE];
} spellings;

static spellings spell(lb_type type, uint64_t bits)
{
    spellings text;
    lb_number_format(type, bits, LB_NOTATION_DECIMAL, text.decimal);
    lb_number_format(type, bits, LB_NOTATION_HEX, text.hex);
    lb_number_format(type, bits, LB_NOTATION_BITS, text.bits);
    return text;
}

static lb_type result_type(void)
{
    return lb_op_result_type(kernel.op, kernel.type);
}

static void print_row(const char *label, lb_type type, uint64_t bits)
{
    spellings text = spell(type, bits);
    int wider = kernel.type == LB_F64 || result_type() == LB_F64 ? 8 : 0;
    printf("%-8s %-*s %-*s bits:%s\n", label, 16 + wider, text.decimal, 17 + wider, text.hex,
           text.bits);
}

static const char *verdict(const lb_eval_result *result)
{
    if (!result->passed)
        return kernel.mode == LB_VENDOR ? "WRONG: not the platform's result" : "WRONG";
    if (result->correct)
        return "correctly rounded";
    if (kernel.mode == LB_VENDOR)
        return "the platform's result";
    return result->outside_domain ? "outside fast mode's domain" : "within fast mode's bound";
}

static void print_text(const lb_eval_result *result)
{
    for (int i = 0; i < lb_op_arity(kernel.op); i++)
        print_row((char[]){(char)('x' + i), '\0'}, kernel.type, values[i]);
    print_row("result", result_type(), result->bits);
    if (!result->correct)
        print_row("rounded", result_type(), result->rounded);
    printf("%-8s %s\n", "exact", result->exact);
    printf("%-8s %.6g ULP, %s\n", "error", result->error_ulp, verdict(result));
}

static json_t *number_json(lb_type type, uint64_t bits)
{
    spellings text = spell(type, bits);
    return json_pack("{s:s, s:s, s:s}", "decimal", text.decimal, "hex", text.hex, "bits",
                     text.bits);
}

/* NULL beyond the arity. */
static json_t *operand_json(int index)
{
    return index < lb_op_arity(kernel.op) ? number_json(kernel.type, values[index]) : NULL;
}

static cli_exit print_json(const lb_device *device, const lb_eval_result *result)
{
    return cli_print_json(json_pack(
        "{s:s, s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:o*, s:o*, s:o, s:o, s:s, "
        "s:o, s:b, s:b, s:b}",
        "op", lb_op_name(kernel.op), "type", lb_type_name(kernel.type), "result_type",
        lb_type_name(result_type()), "mode", lb_mode_name(kernel.mode), "device",
        lb_device_spec(device), LBI_JSON_CODE(&kernel), "x", operand_json(0), "y", operand_json(1),
        "z", operand_json(2), "result", number_json(result_type(), result->bits), "rounded",
        number_json(result_type(), result->rounded), "exact", result->exact, "error_ulp",
        lbi_json_number(result->error_ulp), "correct", result->correct, "passed", result->passed,
        "outside_domain", result->outside_domain));
}

static cli_exit evaluate(const cli_args *args, lb_device *device)
{
    lb_eval_result result = {.size = sizeof result};
    if (cli_report(lb_eval_operands(device, &kernel, values, &result)) != CLI_FINE)
        return CLI_FAILED;
    if (!args->json)
        print_text(&result);
    else if (print_json(device, &result) != CLI_FINE)
        return CLI_FAILED;
    return result.passed ? CLI_FINE : CLI_FINDING;
}

static cli_exit run(const cli_args *args)
{
    if (cli_parse_call(args, &kernel.op) != CLI_FINE)
        return CLI_FAILED;
    kernel.type = args->type;
    kernel.mode = args->mode;

    lb_status status = LB_OK;
    for (size_t i = 1; i < args->operand_count && status == LB_OK; i++)
        status = lb_number_parse(kernel.type, args->operands[i], &values[i - 1]);
    if (status != LB_OK)
        return cli_report(status);
    return cli_isolate(&(cli_job){args, .on_device = evaluate, .code = &kernel});
}

const cli_command cli_eval_command = {
    .name = "eval",
    .operands = "OP VALUE...",
    .summary = "Show one result beside the exact value",
    .details =
        "A value is a decimal (-2.5e3) or a hex float (0x1.8p-3), rounded once to the type;\n"
        "inf or nan; or a bit pattern (bits:3f800000). For a conversion, --type is the source's.\n"
        "The exit status is 1 if the result breaks the promise of its mode.\n"
        "\n"
        "  lastbit eval pow -2 0.5\n"
        "  lastbit eval gelu -5.5 --type bf16 --mode vendor\n"
        "  lastbit eval to_f16 0.1 --type f64\n"
        "  lastbit eval log 0x1.827a74p-7 --impl '(float)log(x)'\n",
    .options = options,
    .run = run,
};
