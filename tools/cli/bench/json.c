/* A benchmark's report as JSON. docs/bench.md describes the fields. */
#include "bench/output.h"
#include "shared/device_json.h"
#include "shared/output.h"

static json_t *count_or_null(int count)
{
    return count < 0 ? json_null() : json_integer(count);
}

static json_t *ranges_json(const lb_bench_row *row)
{
    json_t *ranges = json_array();
    for (int k = 0; k < lb_op_arity(row->op); k++)
        json_array_append_new(ranges, json_pack("[f, f]", row->ranges[k][0], row->ranges[k][1]));
    return ranges;
}

static json_t *row_json(const lb_bench_row *row)
{
    json_t *rate = row->gb_per_second > 0 ? lbi_json_number(row->gb_per_second) : json_null();
    /* clang-format off */
    json_t *common = json_pack("{s:o, s:s, s:s, s:s, s:I, s:o, s:o, s:o}",
                               "group", lbi_json_text(row->group),
                               "workload", row->workload,
                               "contender", row->contender,
                               "inputs", row->inputs,
                               "elements", (json_int_t)row->elements,
                               "ns_per_element", lbi_json_number(row->ns_per_element),
                               "gb_per_second", rate,
                               "time_ratio", lbi_json_number(row->time_ratio));
    json_t *object = !row->op ? json_pack("{s:I, s:b, s:s, s:o}",
                                          "op_count", (json_int_t)row->op_count,
                                          "transcendental", !row->overall,
                                          "worst_op", lb_op_name(row->worst_op),
                                          "worst_ratio", lbi_json_number(row->worst_ratio))
                              : json_pack("{s:s, s:o, s:o, s:o, s:o, s:o}",
                                          "op", lb_op_name(row->op),
                                          "ranges", ranges_json(row),
                                          "spread", lbi_json_number(row->spread),
                                          "registers", count_or_null(row->registers),
                                          "local_bytes", count_or_null(row->local_bytes),
                                          "spill_bytes", count_or_null(row->spill_bytes));
    /* clang-format on */
    return lbi_json_join(object, common);
}

cli_exit cli_bench_print_json(const lb_device *device, const lb_bench_options *request,
                              const lb_bench_report *report)
{
    json_t *results = json_array();
    json_t *means[] = {json_array(), json_array(),
                       json_array()}; /* transcendental, overall, by group */
    json_t *notes = json_array();
    lb_bench_row row;
    for (size_t i = 0; cli_bench_row(report, i, &row); i++)
        json_array_append_new(row.op ? results : means[row.group ? 2 : row.overall != 0],
                              row_json(&row));
    for (size_t i = 0; lb_bench_note_at(report, i); i++)
        json_array_append_new(notes, lbi_json_text(lb_bench_note_at(report, i)));
    double low = 0, high = 0;
    lb_bench_x_range(report, &low, &high);
    /* clang-format off */
    return cli_print_json(json_pack("{s:s, s:o, s:s, s:s, s:o, s:o, s:o, s:o, s:I, s:I, s:[f, f], s:o, s:o, s:o, s:o, s:o}",
                                    "device", lb_device_spec(device),
                                    "device_info", cli_json_device(device),
                                    "type", lb_type_name(request->type),
                                    "mode", lb_mode_name(request->mode),
                                    LBI_JSON_CODE(request),
                                    "seed", (json_int_t)request->seed,
                                    "group_size", (json_int_t)request->group_size,
                                    "x_range", low, high,
                                    "results", results,
                                    "geometric_means", means[0],
                                    "overall_means", means[1],
                                    "group_means", means[2],
                                    "notes", notes));
    /* clang-format on */
}
