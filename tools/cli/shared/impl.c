#include "shared/impl.h"

#include <string.h>

#include "shared/output.h"

const char *cli_timeout;

const char *cli_impl_name(const lb_kernel_options *code)
{
    return code->library ? code->library : code->impl ? code->impl : "lastbit";
}

bool cli_impl_is_single(const lb_kernel_options *code)
{
    return code->library || (code->impl && strcmp(code->impl, "native") != 0);
}

cli_exit cli_impl_vet_includes(const lb_kernel_options *code)
{
    if (code->includes && !code->impl && !code->library)
        return cli_fail("--include alone would run lastbit; call your function with --impl, as in "
                        "--impl 'my_exp(x)'");
    return CLI_FINE;
}

json_t *cli_json_includes(const char *const *includes)
{
    json_t *list = json_array();
    for (; includes && *includes; includes++)
        json_array_append_new(list, cli_json_text(*includes));
    return list;
}

void cli_write_quoted(FILE *out, const char *option, const char *text)
{
    if (!text)
        return;
    fprintf(out, " --%s='", option);
    for (; *text; text++)
        fprintf(out, *text == '\'' ? "'\\%c'" : "%c", *text);
    fputc('\'', out);
}

void cli_write_eval(FILE *out, const lb_kernel_options *kernel, const uint64_t operands[3])
{
    fprintf(out, "lastbit eval %s", lb_op_name(kernel->op));
    for (int i = 0; i < 3 && i < lb_op_arity(kernel->op); i++) {
        char text[LB_NUMBER_TEXT_SIZE];
        lb_number_format(kernel->type, operands[i], LB_NOTATION_BITS, text);
        fprintf(out, " bits:%s", text);
    }
}

void cli_write_impl(FILE *out, const lb_kernel_options *kernel, const char *device)
{
    if (kernel->type != LB_F32)
        fprintf(out, " --type %s", lb_type_name(kernel->type));
    if (kernel->mode != LB_EXACT)
        fprintf(out, " --mode %s", lb_mode_name(kernel->mode));
    if (strcmp(device, "cpu") != 0)
        fprintf(out, " --device %s", device);
    cli_write_quoted(out, "impl", kernel->impl);
    cli_write_quoted(out, "flags", kernel->flags);
    for (const char *const *path = kernel->includes; path && *path; path++)
        cli_write_quoted(out, "include", *path);
    cli_write_quoted(out, "lib", kernel->library);
    cli_write_quoted(out, "timeout", cli_timeout);
}
