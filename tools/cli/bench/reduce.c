/* lastbit bench of sums, products and layers: the shapes, and the report. */
#include <inttypes.h>
#include <string.h>

#include <lastbit/tensor.h>

#include "bench/output.h"
#include "shared/device_json.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/reduce.h"

#define SHAPES 3

/* By the names of the sizes; on the CPU or OpenCL, and on CUDA. */
static const struct {
    const char *names;
    uint64_t sizes[2][SHAPES][3];
} usual_shapes[] = {
    {"LENGTH", {{{1 << 12}, {1 << 18}, {1 << 24}}, {{1 << 16}, {1 << 22}, {1 << 28}}}},
    {"MxKxN",
     {{{64, 64, 64}, {512, 512, 512}, {4, 1024, 1024}},
      {{512, 512, 512}, {4096, 4096, 4096}, {4, 4096, 4096}}}},
    {"TERMSxWIDTHxPLACES",
     {{{1 << 18, 1, 1000}, {2048, 576, 1024}, {128, 576, 49152}},
      {{1 << 22, 1, 1000}, {8192, 1024, 32000}, {128, 576, 49152}}}},
    {"HEADSxLENGTHxFEATURES",
     {{{1, 64, 64}, {12, 128, 64}, {2, 512, 64}}, {{12, 128, 64}, {32, 1024, 64}, {8, 4096, 128}}}},
    {"ROWSxLENGTH",
     {{{8, 4096}, {1024, 768}, {32, 49152}}, {{8, 4096}, {8192, 8192}, {96, 49152}}}},
};

static lb_reduce_options request;

static double seconds_of(const lb_bench_row *row)
{
    return row->ns_per_element * 1e-9 * (double)row->elements;
}

static size_t size_count(void)
{
    return 1 + (size_t)(request.shape[1] != 0) + (size_t)(request.shape[2] != 0);
}

static const uint64_t *usual_shape(bool on_cuda, size_t number)
{
    size_t row = 0;
    while (row + 1 < sizeof usual_shapes / sizeof *usual_shapes &&
           strcmp(usual_shapes[row].names, lb_reduce_shape_of(request.op)) != 0)
        row++;
    return usual_shapes[row].sizes[on_cuda][number];
}

static void print_row(const lb_bench_row *row, bool first)
{
    char shape[72] = "";
    for (size_t i = 0, used = 0; first && i < size_count(); i++)
        used += (size_t)snprintf(shape + used, sizeof shape - used, "%s%" PRIu64, i ? "x" : "",
                                 request.shape[i]);
    bool special = strcmp(row->inputs, "special") == 0;
    printf("%-13s %-15s %-16s %12.2f %10.2f", first ? request.op : "", shape,
           special ? "ill-conditioned" : row->contender, 1e6 * seconds_of(row),
           1 / row->ns_per_element);
    if (first)
        putchar('\n');
    else
        printf(" %11.2fx\n", row->time_ratio);
}

static json_t *row_json(const lb_bench_row *row)
{
    bool special = strcmp(row->inputs, "special") == 0;
    /* clang-format off */
    return json_pack("{s:s, s:o, s:s, s:s, s:o, s:o, s:o, s:o, s:o}",
                     "op", request.op,
                     "shape", lbi_json_counts(request.shape, size_count()),
                     "contender", row->contender,
                     "inputs", special ? "ill-conditioned" : row->inputs,
                     "terms", lbi_json_count(row->elements),
                     "seconds", lbi_json_number(seconds_of(row)),
                     "gb_per_second", row->gb_per_second > 0 ? lbi_json_number(row->gb_per_second) : json_null(),
                     "time_ratio", lbi_json_number(row->time_ratio),
                     "spread", lbi_json_number(row->spread));
    /* clang-format on */
}

static void print_heading(const lb_device *device)
{
    printf("%s: %s", lb_device_spec(device), lb_device_name(device));
    if (cli_is_cpu(device))
        printf(", threads: %u", lb_threads());
    printf("; %s to %s, %s\n\n", lb_type_name(request.type), lb_type_name(request.result_type),
           request.kind ? request.kind : "ordinary");
    printf("%-13s %-15s %-16s %12s %10s %12s\n", "op", "shape", "", "microseconds", "G terms/s",
           "time beside");
}

/* `notes` is an object, whose keys keep each note once. */
static lb_status time_shape(const cli_args *args, lb_device *device, json_t *results, json_t *notes)
{
    lb_bench_report *report = NULL;
    cli_progress_begin("bench");
    lb_status status = lb_reduce_bench(device, &request, &report);
    cli_progress_end();
    if (status != LB_OK)
        return status;
    if (!args->json && !json_array_size(results))
        print_heading(device);
    lb_bench_row row;
    for (size_t i = 0; cli_bench_row(report, i, &row); i++) {
        json_array_append_new(results, row_json(&row));
        if (!args->json)
            print_row(&row, i == 0);
    }
    for (size_t i = 0; lb_bench_note_at(report, i); i++)
        json_object_set_new_nocheck(notes, lb_bench_note_at(report, i), json_null());
    lb_bench_report_destroy(report);
    cli_flush();
    return LB_OK;
}

static cli_exit finish(const cli_args *args, const lb_device *device, json_t *results,
                       json_t *notes)
{
    json_t *texts = json_array();
    if (!args->json)
        printf("\ntime beside: the first line's time over the peer's; or the ill-conditioned time "
               "over the ordinary\n");
    for (void *at = json_object_iter(notes); at; at = json_object_iter_next(notes, at))
        if (args->json)
            json_array_append_new(texts, lbi_json_text(json_object_iter_key(at)));
        else
            printf("note: %s\n", json_object_iter_key(at));
    json_t *fields =
        lbi_json_join(cli_reduce_json(device, &request, request.type, request.result_type),
                      json_pack("{s:o, s:i, s:O, s:o}", "device_info", cli_json_device(device),
                                "threads", (int)lb_threads(), "results", results, "notes", texts));
    if (args->json)
        return cli_print_json(fields);
    json_decref(fields);
    return CLI_FINE;
}

static cli_exit measure(const cli_args *args, lb_device *device)
{
    json_t *results = json_array(), *notes = json_object();
    bool on_cuda = strcmp(cli_describe(device).kind, "cuda") == 0;
    lb_status status = LB_OK;
    for (size_t op = 0; op < args->operand_count; op++)
        for (size_t i = 0; status == LB_OK && i < (cli_reduce.shape ? 1 : SHAPES); i++) {
            request.op = args->operands[op];
            if (!cli_reduce.shape)
                memcpy(request.shape, usual_shape(on_cuda, i), sizeof request.shape);
            status = time_shape(args, device, results, notes);
        }
    cli_exit outcome = status == LB_OK ? finish(args, device, results, notes) : cli_report(status);
    json_decref(results);
    json_decref(notes);
    return outcome;
}

cli_exit cli_bench_reduce(const cli_args *args, const lb_bench_options *given)
{
    static const char *const refused[] = {"range", "workload", "group-size", NULL};
    lb_kernel_options code = CLI_CODE_OF(*given);
    if (cli_reduce_vet_ops(args, &code) != CLI_FINE ||
        cli_reduce_request(args, &code, refused, &request) != CLI_FINE)
        return CLI_FAILED;
    request.result_type = request.result_type_given ? request.result_type : request.type;
    request.seed = given->seed;
    request.skip_special = given->skip_special;
    request.progress = cli_progress;
    return cli_isolate(&(cli_job){args, .on_device = measure, .code = &code});
}
