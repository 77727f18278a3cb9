#include "report/parts/code.h"

#include <string.h>

const char *lbi_impl_name(const lb_kernel_options *code)
{
    return code->library ? code->library : code->impl ? code->impl : "lastbit";
}

void lbi_shell_option(FILE *out, const char *option, const char *text)
{
    if (!text)
        return;
    fprintf(out, " --%s='", option);
    for (; *text; text++)
        fprintf(out, *text == '\'' ? "'\\%c'" : "%c", *text);
    fputc('\'', out);
}

void lbi_shell_eval(FILE *out, const lb_kernel_options *kernel, const uint64_t operands[3])
{
    fprintf(out, "lastbit eval %s", lb_op_name(kernel->op));
    for (int i = 0; i < 3 && i < lb_op_arity(kernel->op); i++) {
        char text[LB_NUMBER_TEXT_SIZE];
        lb_number_format(kernel->type, operands[i], LB_NOTATION_BITS, text);
        fprintf(out, " bits:%s", text);
    }
}

void lbi_shell_code(FILE *out, const lb_kernel_options *kernel, const char *device,
                    const char *timeout)
{
    if (kernel->type != LB_F32)
        fprintf(out, " --type %s", lb_type_name(kernel->type));
    if (kernel->mode != LB_EXACT)
        fprintf(out, " --mode %s", lb_mode_name(kernel->mode));
    if (strcmp(device, "cpu") != 0)
        fprintf(out, " --device %s", device);
    lbi_shell_option(out, "impl", kernel->impl);
    lbi_shell_option(out, "flags", kernel->flags);
    for (const char *const *path = kernel->includes; path && *path; path++)
        lbi_shell_option(out, "include", *path);
    lbi_shell_option(out, "lib", kernel->library);
    lbi_shell_option(out, "timeout", timeout);
}
