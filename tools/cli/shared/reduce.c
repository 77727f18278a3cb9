#include "shared/reduce.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "shared/impl.h"
#include "shared/options.h"
#include "shared/output.h"

struct cli_reduce_texts cli_reduce;

bool cli_is_reduction(const char *word)
{
    size_t i = 0;
    while (lb_reduce_op_at(i) && strcmp(lb_reduce_op_at(i), word) != 0)
        i++;
    return lb_reduce_op_at(i) != NULL;
}

bool cli_reduces(const cli_args *args)
{
    return args->operand_count && cli_is_reduction(args->operands[0]);
}

cli_exit cli_refuse_reduce_options(const cli_args *args)
{
    for (const cli_option *const *option = args->given; *option; option++)
        if ((*option)->of_tensors)
            return cli_fail("--%s is for sums, products and layers", (*option)->name);
    return CLI_FINE;
}

static cli_exit read_axes(const char *text, lb_reduce_options *request)
{
    static int axes[LB_MAX_RANK];
    request->axes = axes;
    for (char *end = NULL; !end || *end; text = end + 1) {
        long axis = strtol(text, &end, 10);
        if (end == text || (*end && *end != ',') || axis < INT_MIN || axis > INT_MAX ||
            request->axis_count == LB_MAX_RANK)
            return cli_fail("--axis needs whole numbers, such as -1 or 0,2, not '%s'",
                            cli_reduce.axis);
        axes[request->axis_count++] = (int)axis;
    }
    return CLI_FINE;
}

static cli_exit read_shape(const char *text, uint64_t shape[3])
{
    for (int i = 0; i < 3; i++) {
        char part[32] = "";
        size_t length = strcspn(text, "x");
        memcpy(part, text, length < sizeof part ? length : 0);
        if (!cli_read_count(part, &shape[i]) || !shape[i])
            break;
        if (!text[length])
            return CLI_FINE;
        text += length + 1;
    }
    return cli_fail("--shape needs a length such as 1e6, or MxKxN such as 64x2^10x64, not '%s'",
                    cli_reduce.shape);
}

cli_exit cli_reduce_request(const cli_args *args, const lb_kernel_options *code,
                            const char *const *refused, lb_reduce_options *request)
{
    *request = (lb_reduce_options){.size = sizeof *request,
                                   .op = args->operands[0],
                                   .type = args->type,
                                   .type_given = args->type_given,
                                   .result_type_given = cli_reduce.result_type != NULL,
                                   .kind = cli_reduce.kind,
                                   .impl = code->impl,
                                   .flags = code->flags,
                                   .includes = code->includes,
                                   .library = code->library};
    if (args->mode != LB_EXACT)
        return cli_fail("%s has only the exact mode", request->op);
    for (; refused && *refused; refused++)
        for (const cli_option *const *option = args->given; *option; option++)
            if (strcmp((*option)->name, *refused) == 0)
                return cli_fail("--%s is for functions of single numbers, not for %s", *refused,
                                request->op);
    if ((cli_reduce.axis && read_axes(cli_reduce.axis, request) != CLI_FINE) ||
        (cli_reduce.shape && read_shape(cli_reduce.shape, request->shape) != CLI_FINE))
        return CLI_FAILED;
    if (!cli_reduce.result_type)
        return CLI_FINE;
    return cli_report(lb_type_find(cli_reduce.result_type, &request->result_type));
}

cli_exit cli_reduce_vet_ops(const cli_args *args, const lb_kernel_options *code)
{
    for (size_t i = 0; i < args->operand_count; i++)
        if (!cli_is_reduction(args->operands[i]))
            return cli_fail("'%s' is not a sum or a product; functions need a run of their own, "
                            "and files need an option",
                            args->operands[i]);
    if (cli_impl_is_single(code) && args->operand_count > 1)
        return cli_fail("an expression or a library's function computes one operation; name only "
                        "that one, or use --impl native");
    return CLI_FINE;
}

json_t *cli_reduce_json(const lb_device *device, const lb_reduce_options *request, lb_type type,
                        lb_type result_type)
{
    return json_pack("{s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:o}", "type",
                     lb_type_name(type), "result_type", lb_type_name(result_type), "mode", "exact",
                     "device", lb_device_spec(device), "device_name",
                     lbi_json_text(lb_device_name(device)), LBI_JSON_CODE(request), "seed",
                     lbi_json_count(request->seed));
}
