/* lastbit apply: one operation over whole tensors. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include <lastbit/tensor.h>

#include "apply/settings.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/reduce.h"
#include "shared/tensor_operands.h"

static lb_apply_options request = {.size = sizeof request, .progress = cli_progress};
static lb_reduce_options reduction; /* used in its place, if it has an operation */
static uint64_t threads;

static const cli_option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .text = &request.out_path,
     .help = "the .npy or .safetensors file to write; it may be an operand"},
    {.name = "tensor",
     .value = "NAME",
     .text = &request.name,
     .help = "the tensor meant in each .safetensors file that has no :NAME"},
    {.name = "threads", .value = "N", .count = &threads, .help = "threads (default: every core)"},
    CLI_AXIS_OPTION,
    CLI_RESULT_TYPE_OPTION,
    CLI_SETTING_OPTIONS,
    CLI_IMPL_OPTIONS(request),
    {0},
};

static void print_text(const lb_device *device, const lb_apply_result *result)
{
    printf("output  %s%s", request.out_path, *result->name ? ":" : "");
    lbi_print_name(stdout, result->name);
    if (result->tensors_kept)
        printf(", beside %" PRIu64 " other tensor%s", result->tensors_kept,
               result->tensors_kept == 1 ? "" : "s");
    printf("\nshape   ");
    lbi_print_shape(stdout, result->shape, result->rank);
    printf(" %s, %s order\n", lb_type_name(result->result_type),
           result->fortran_order ? "Fortran" : "C");
    printf("device  %s (%s)\n", lb_device_spec(device), lb_device_name(device));
    printf("time    %.3f s\n", result->seconds);
    printf("digest  %016" PRIx64 "\n", result->digest);
}

static cli_exit print_json(const char *op, const lb_device *device, const lb_apply_result *result)
{
    return cli_print_json(json_pack(
        "{s:s, s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:I, s:o, s:b, s:I, s:f, s:o}",
        "op", op, "type", lb_type_name(result->type), "result_type",
        lb_type_name(result->result_type), "mode", lb_mode_name(request.mode), "device",
        lb_device_spec(device), LBI_JSON_CODE(&request), "output", lbi_json_text(request.out_path),
        "tensor", lbi_json_text(*result->name ? result->name : NULL), "tensors_kept",
        (json_int_t)result->tensors_kept, "shape", lbi_json_counts(result->shape, result->rank),
        "fortran_order", result->fortran_order, "elements", (json_int_t)result->elements, "seconds",
        result->seconds, "digest", json_sprintf("%016" PRIx64, result->digest)));
}

static cli_exit apply(const cli_args *args, lb_device *device)
{
    lb_apply_result result = {.size = sizeof result};
    cli_progress_begin(args->operands[0]);
    lb_status status = reduction.op ? lb_reduce_apply(device, &reduction, &result)
                                    : lb_apply(device, &request, &result);
    cli_progress_end();
    if (status != LB_OK)
        return cli_report(status);
    if (args->json)
        return print_json(args->operands[0], device, &result);
    print_text(device, &result);
    return CLI_FINE;
}

static cli_exit read_reduction(const cli_args *args, const lb_kernel_options *code)
{
    if (cli_reduce_request(args, code, NULL, &reduction) != CLI_FINE ||
        cli_read_settings(&reduction) != CLI_FINE)
        return CLI_FAILED;
    if (args->operand_count > 1 + LB_REDUCE_OPERANDS)
        return cli_fail("%s does not take %zu operands", reduction.op, args->operand_count - 1);
    for (size_t i = 1; i < args->operand_count; i++) {
        reduction.names[i - 1] = lb_tensor_cut_name(args->operands[i]);
        reduction.paths[i - 1] = args->operands[i];
    }
    reduction.name = request.name;
    reduction.out_path = request.out_path;
    reduction.out_name = request.out_name;
    reduction.progress = cli_progress;
    lb_set_threads(request.threads);
    return CLI_FINE;
}

static cli_exit run(const cli_args *args)
{
    if (!cli_reduces(args) && (cli_parse_tensor_call(args, &request) != CLI_FINE ||
                               cli_refuse_reduce_options(args) != CLI_FINE))
        return CLI_FAILED;
    if (!request.out_path)
        return cli_fail("no output was given; add -o OUT.npy or -o OUT.safetensors");
    request.mode = args->mode;
    request.threads = threads < UINT_MAX ? (unsigned)threads : UINT_MAX;
    /* It is one of the program's arguments, which may be changed. */
    request.out_name = lb_tensor_cut_name((char *)request.out_path);
    lb_kernel_options code = CLI_CODE_OF(request);
    if (cli_reduces(args) && read_reduction(args, &code) != CLI_FINE)
        return CLI_FAILED;
    return cli_isolate(&(cli_job){args, .on_device = apply, .code = &code});
}

const cli_command cli_apply_command = {
    .name = "apply",
    .operands = "OP X [Y [Z]] -o OUT",
    .summary = "Apply an operation to whole tensors",
    .details =
        "An operand is FILE.npy, FILE.safetensors:NAME or a number; a file's only tensor needs no\n"
        "name. The files give the type, and shapes broadcast as in NumPy. The output is replaced\n"
        "only on success, and a .safetensors file keeps its other tensors and its metadata.\n"
        "-o /dev/null gives the digest alone, which in exact mode is the same on every device.\n"
        "\n"
        "Sums, products and layers take files alone. Those with several operands are\n"
        "  dot X Y                         layer_norm or rms_norm X [WEIGHT [BIAS]]\n"
        "  matmul A B [BIAS]               cross_entropy X TARGETS [WEIGHT]\n"
        "  index_sum X INDICES [BASE]      attention Q K V [MASK]\n"
        "A norm covers all axes from --axis on.\n"
        "\n"
        "  lastbit apply pow weights.npy 2.2 -o out.npy --device cuda\n"
        "  lastbit apply to_bf16 model.safetensors:wte.weight -o model.safetensors\n"
        "  lastbit apply sum x.npy --axis 0 --result-type f64 -o sums.npy\n",
    .options = options,
    .run = run,
};
