#include "shared/crash.h"

#include <stdlib.h>

#include "shared/impl.h"
#include "shared/output.h"
#include "shared/steps.h"

static const char *const stages[] = {[LB_WHILE_COMPILING] = "compiling",
                                     [LB_WHILE_LOADING] = "loading",
                                     [LB_WHILE_UNLOADING] = "unloading",
                                     [LB_WHILE_RUNNING] = "running"};

void cli_crash_print(const lb_crash *crash, const char *reproduce)
{
    static const char *const leads[] = {"x = ", ", y = ", ", z = "};
    bool hung = crash->kind == LB_CRASH_HANG;
    cli_printf(CLI_LABEL "while %s: %s\n", hung ? "hung" : "crashed", stages[crash->stage],
               crash->cause);
    if (crash->stage == LB_WHILE_RUNNING) {
        cli_printf(CLI_LABEL, "input");
        for (int i = 0; crash->has_input && i < 3 && i < lb_op_arity(crash->op); i++)
            cli_print_value(crash->type, leads[i], crash->operands[i]);
        cli_printf("%s\n", crash->has_input ? ""
                           : hung ? "none was found to hang alone; if the code is just slow, raise "
                                    "the timeout"
                                  : "none was found to crash alone");
    }
    if (reproduce)
        cli_printf(CLI_LABEL "%s\n", "to reproduce", reproduce);
    cli_flush();
}

static json_t *input_json(const lb_crash *crash)
{
    json_t *input = json_object();
    for (int i = 0; i < 3 && i < lb_op_arity(crash->op); i++)
        json_object_set_new(input, (char[]){(char)('x' + i), '\0'},
                            cli_json_bits(crash->type, crash->operands[i]));
    return input;
}

json_t *cli_crash_json(const lb_crash *crash)
{
    static const char *const kinds[] = {[LB_CRASH_SIGNAL] = "signal",
                                        [LB_CRASH_EXIT] = "exit",
                                        [LB_CRASH_HANG] = "hang",
                                        [LB_CRASH_FAULT] = "fault"};
    if (!crash->kind)
        return json_null();
    /* clang-format off */
    return json_pack("{s:s, s:s, s:o, s:o?, s:o?, s:o?, s:s*}",
                     "kind", kinds[crash->kind],
                     "stage", stages[crash->stage],
                     "cause", cli_json_text(crash->cause),
                     "signal", crash->kind == LB_CRASH_SIGNAL ? json_integer(crash->code) : NULL,
                     "exit_status", crash->kind == LB_CRASH_EXIT ? json_integer(crash->code) : NULL,
                     "input", crash->has_input ? input_json(crash) : NULL,
                     "side", !crash->side ? NULL : crash->side == 'A' ? "a" : "b");
    /* clang-format on */
}

/* NULL without an input. */
static char *eval_command(const lb_crash *crash, const lb_kernel_options *kernel)
{
    char *command = NULL;
    size_t length = 0;
    FILE *out = crash->has_input ? open_memstream(&command, &length) : NULL;
    if (!out)
        return NULL;
    cli_write_eval(out, kernel, crash->operands);
    cli_write_impl(out, kernel, crash->device);
    fclose(out);
    return command;
}

static json_t *document_of(const lb_crash *crash, const lb_kernel_options *kernel,
                           const char *reproduce)
{
    /* clang-format off */
    return json_pack("{s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:b, s:o, s:o}",
                     "op", lb_op_name(crash->op),
                     "type", lb_type_name(crash->type),
                     "mode", lb_mode_name(kernel->mode),
                     "device", crash->device,
                     "impl", cli_json_text(kernel->impl),
                     "flags", cli_json_text(kernel->flags),
                     "includes", cli_json_includes(kernel->includes),
                     "lib", cli_json_text(kernel->library),
                     "passed", false,
                     "crash", cli_crash_json(crash),
                     "reproduce", cli_json_text(reproduce));
    /* clang-format on */
}

cli_exit cli_crash_report(const lb_crash *crash, const lb_kernel_options *code, bool json)
{
    lb_kernel_options kernel = *code;
    kernel.op = crash->op;
    kernel.type = crash->type;
    char *reproduce = eval_command(crash, &kernel);
    cli_exit outcome = CLI_FINE;
    if (json) {
        outcome = cli_print_json(document_of(crash, &kernel, reproduce));
    } else {
        printf("FAIL: %s %s, ", lb_op_name(crash->op), lb_type_name(crash->type));
        if (crash->side)
            printf("side %c, ", crash->side);
        printf("%s, on %s\n", cli_impl_name(code), crash->device);
        cli_crash_print(crash, reproduce);
    }
    free(reproduce);
    return outcome == CLI_FINE ? CLI_FINDING : outcome;
}
