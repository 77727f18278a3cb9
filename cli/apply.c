/* lastbit apply: one operation over whole tensors. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ops.h"
#include "output.h"
#include "progress.h"

static lb_apply_options request = {.size = sizeof request, .progress = cli_progress};
static uint64_t threads;

static const cli_option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .text = &request.out_path,
     .help = "the .npy file to write; it may be an operand"},
    {.name = "threads", .value = "N", .count = &threads, .help = "threads (default: every core)"},
    CLI_IMPL_OPTIONS(request),
    {0},
};

/* A misspelt number deserves the message about numbers, not one about a missing file. */
static bool is_number(const char *word)
{
    uint64_t bits = 0;
    if (lb_number_parse(LB_F32, word, &bits) == LB_OK)
        return true;
    bool starts_like_one = strspn(word, "+-0123456789") > 0 || strncmp(word, "bits:", 5) == 0;
    return starts_like_one && !strchr(word, '/') && !strstr(word, ".np") && access(word, F_OK) != 0;
}

static void print_text(const lb_device *device, const lb_apply_result *result)
{
    printf("output  %s\nshape   (", request.out_path);
    for (size_t axis = 0; axis < result->rank; axis++)
        printf("%s%" PRIu64, axis ? ", " : "", result->shape[axis]);
    printf("%s) %s, %s order\n", result->rank == 1 ? "," : "", lb_type_name(result->type),
           result->fortran_order ? "Fortran" : "C");
    printf("device  %s (%s)\n", lb_device_spec(device), lb_device_name(device));
    printf("time    %.3f s\n", result->seconds);
    printf("digest  %016" PRIx64 "\n", result->digest);
}

static cli_exit print_json(const lb_device *device, const lb_apply_result *result)
{
    json_t *shape = json_array();
    for (size_t axis = 0; axis < result->rank; axis++)
        json_array_append_new(shape, json_integer((json_int_t)result->shape[axis]));
    return cli_print_json(
        json_pack("{s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:b, s:I, s:f, s:o}", "op",
                  lb_op_name(request.op), "type", lb_type_name(result->type), "mode",
                  lb_mode_name(request.mode), "device", lb_device_spec(device), "impl",
                  cli_json_text(request.impl), "flags", cli_json_text(request.flags), "output",
                  cli_json_text(request.out_path), "shape", shape, "fortran_order",
                  result->fortran_order, "elements", (json_int_t)result->elements, "seconds",
                  result->seconds, "digest", json_sprintf("%016" PRIx64, result->digest)));
}

static cli_exit apply(const cli_args *args, lb_device *device)
{
    lb_apply_result result = {.size = sizeof result};
    cli_progress_begin(lb_op_name(request.op));
    lb_status status = lb_apply(device, &request, &result);
    cli_progress_end();
    if (status != LB_OK)
        return cli_report(status);
    if (args->json)
        return print_json(device, &result);
    print_text(device, &result);
    return CLI_FINE;
}

static cli_exit run(const cli_args *args)
{
    if (cli_parse_call(args, &request.op) != CLI_FINE)
        return CLI_FAILED;
    if (!request.out_path)
        return cli_fail("no output was given; add -o OUT.npy");
    const char *x = args->operands[1];
    *(is_number(x) ? &request.x_number : &request.x_path) = x;
    if (lb_op_arity(request.op) == 2) {
        const char *y = args->operands[2];
        *(is_number(y) ? &request.y_number : &request.y_path) = y;
    }
    request.mode = args->mode;
    request.threads = threads < UINT_MAX ? (unsigned)threads : UINT_MAX;

    lb_device *device = NULL;
    lb_status status = lb_op_require(request.op, args->type, args->mode);
    if (status == LB_OK && args->type != LB_F32)
        return cli_fail("%s is not available in %s; use f32", lb_op_name(request.op),
                        lb_type_name(args->type));
    if (status == LB_OK)
        status = lb_device_open(args->device, &device);
    if (status != LB_OK)
        return cli_report(status);
    cli_exit outcome = apply(args, device);
    lb_device_close(device);
    return outcome;
}

const cli_command cli_apply_command = {
    .name = "apply",
    .operands = "OP X.npy [Y.npy] -o OUT.npy",
    .summary = "Apply an operation to whole tensors",
    .details = "The files give the type. Either operand may be a number instead, and shapes\n"
               "broadcast as in NumPy. The output is replaced only on success; -o /dev/null\n"
               "gives the digest alone, which is the same on every device.\n"
               "\n"
               "  lastbit apply pow weights.npy 2.2 -o out.npy --device cuda\n",
    .options = options,
    .run = run,
};
