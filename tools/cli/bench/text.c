/* A benchmark's report as text: a table for each workload, with a line for each operation. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <lastbit/lastbit.h>

#include "bench/output.h"
#include "shared/device_json.h"

#define MOST_COLUMNS 16
#define WIDTH 8
#define NAME_WIDTH 13

typedef struct workload {
    const char *name;
    const char *title;
    const char *unit;
    double rate;        /* one call per nanosecond in that unit; 0 if it is no rate of calls */
    bool as_throughput; /* it shows bytes, and peers' ratios as shares of their throughput */
} workload;

static const workload workloads[] = {
    {"in_cache", "In cache, on one core", "ns per element", 0, false},
    {"scalar", "Scalar calls", "ns per call", 0, false},
    {"streaming", "Streaming", "GB/s", 0, true},
    {"compute", "Compute-bound", "G calls/s", 1, false},
    {"hard", "Hard cases only", "M calls/s", 1e3, false},
};

typedef struct table {
    const lb_bench_report *report;
    const workload *workload;
    size_t count;
    lb_bench_row columns[MOST_COLUMNS]; /* a row of each; the subject first, special inputs last */
} table;

static bool is_special(const lb_bench_row *row)
{
    return strcmp(row->inputs, "special") == 0;
}

static const char *heading(const lb_bench_row *row)
{
    if (is_special(row))
        return "special";
    if (strcmp(row->contender, "fast_math") == 0)
        return "fast";
    const char *variant = strchr(row->contender, '_'); /* lastbit_scalar, lastbit_f32 */
    return variant ? variant + 1 : row->contender;
}

static bool has_column(const table *self, const lb_bench_row *row)
{
    for (size_t i = 0; i < self->count; i++)
        if (strcmp(heading(&self->columns[i]), heading(row)) == 0)
            return true;
    return false;
}

static bool next_row(const table *self, size_t *index, lb_bench_row *row)
{
    while (cli_bench_row(self->report, (*index)++, row))
        if (strcmp(row->workload, self->workload->name) == 0)
            return true;
    return false;
}

/* The means go first, since an algebraic operation may lack some peers. */
static void add_columns(table *self, bool special, bool of_means)
{
    lb_bench_row row;
    for (size_t i = 0; next_row(self, &i, &row) && self->count < MOST_COLUMNS;)
        if (is_special(&row) == special && (!row.op && !row.overall) == of_means &&
            !has_column(self, &row))
            self->columns[self->count++] = row;
}

/* A line is an operation or a mean, and the subject's row stands for it. */
static bool find_cell(const table *self, const lb_bench_row *line, size_t column, lb_bench_row *row)
{
    for (size_t i = 0; next_row(self, &i, row);)
        if (row->op == line->op && row->overall == line->overall &&
            strcmp(row->group ? row->group : "", line->group ? line->group : "") == 0 &&
            strcmp(heading(row), heading(&self->columns[column])) == 0)
            return true;
    return false;
}

static void print_headings(const table *self)
{
    const workload *kind = self->workload;
    lb_bench_row first;
    next_row(self, &(size_t){0}, &first);
    printf("\n%s, %" PRIu64 " elements\n", kind->title, self->columns[0].elements);
    printf("%*s  %-*s |  %s", NAME_WIDTH, "", (int)self->count * WIDTH - 2, kind->unit,
           kind->as_throughput ? "throughput beside" : "time beside");
    printf("\n%-*s", NAME_WIDTH, "op");
    for (size_t i = 0; i < self->count; i++)
        printf("%*s", WIDTH, heading(&self->columns[i]));
    printf(" |");
    for (size_t i = 1; i < self->count; i++)
        printf("%s%*s", is_special(&self->columns[i]) ? " |" : "", WIDTH,
               heading(&self->columns[i]));
    puts(first.registers >= 0 ? " | regs local spill" : "");
}

static void print_speed(const table *self, const lb_bench_row *line, size_t column)
{
    lb_bench_row row;
    if (!find_cell(self, line, column, &row)) {
        printf("%*s", WIDTH, "-");
        return;
    }
    const workload *kind = self->workload;
    double speed = kind->as_throughput ? row.gb_per_second
                   : kind->rate > 0    ? kind->rate / row.ns_per_element
                                       : row.ns_per_element;
    printf(" %*.*f", WIDTH - 1, speed < 100 ? 2 : 0, speed);
}

static void print_ratio(const table *self, const lb_bench_row *row, double ratio)
{
    if (self->workload->as_throughput && !is_special(row))
        printf(" %*.1f%%", WIDTH - 2, 100 / ratio);
    else
        printf(" %*.2fx", WIDTH - 2, ratio);
}

static void print_resources(const lb_bench_row *subject)
{
    if (subject->registers < 0)
        return;
    printf(" | %4d %5d", subject->registers, subject->local_bytes);
    if (subject->spill_bytes < 0)
        printf(" %5s", "?");
    else
        printf(" %5d", subject->spill_bytes);
}

static void print_name(const lb_bench_row *line)
{
    const char *name = line->overall ? "overall" : "mean";
    if (line->op || line->group)
        name = line->op ? lb_op_name(line->op) : line->group;
    bool marked = !line->op && line->group && !line->overall;
    printf("%s%-*s", name, NAME_WIDTH - (int)strlen(name), marked ? "*" : "");
}

static void print_line(const table *self, const lb_bench_row *line)
{
    print_name(line);
    for (size_t i = 0; i < self->count; i++)
        print_speed(self, line, i);
    printf(" |");
    for (size_t i = 1; i < self->count; i++) {
        lb_bench_row row;
        if (is_special(&self->columns[i]))
            printf(" |");
        if (find_cell(self, line, i, &row))
            print_ratio(self, &row, row.time_ratio);
        else
            printf("%*s", WIDTH, "-");
    }
    print_resources(line);
    putchar('\n');
}

static void print_worst(const table *self)
{
    lb_bench_row row;
    for (size_t i = 1; i < self->count; i++)
        if (find_cell(self, &(lb_bench_row){.overall = 1}, i, &row)) {
            printf("worst of %2zu, %-*s", row.op_count, WIDTH, heading(&row));
            print_ratio(self, &row, row.worst_ratio);
            printf("  %s\n", lb_op_name(row.worst_op));
        }
}

static void print_table(const lb_bench_options *request, const lb_bench_report *report,
                        const workload *kind)
{
    table self = {.report = report, .workload = kind};
    add_columns(&self, false, true);
    add_columns(&self, false, false);
    add_columns(&self, true, false);
    if (!self.count)
        return;
    print_headings(&self);
    lb_bench_row row;
    for (size_t i = 0; next_row(&self, &i, &row);)
        if (strcmp(heading(&row), heading(self.columns)) == 0 && (row.op || request->op_count > 1))
            print_line(&self, &row);
    if (request->op_count > 1)
        print_worst(&self);
}

static void print_setting(const lb_device *device, const lb_bench_options *request)
{
    printf("%s: %s, %s; %s, %s\n", lb_device_spec(device), lb_device_name(device),
           cli_is_cpu(device) ? lb_cpu_path() : cli_describe(device).compiler,
           lb_type_name(request->type), lb_mode_name(request->mode));
    if (request->x_low < request->x_high)
        printf("x: from %g to %g\n", request->x_low, request->x_high);
    if (request->impl || request->library)
        printf("impl: %s\n", request->impl ? request->impl : request->library);
    if (request->flags)
        printf("flags: %s\n", request->flags);
}

void cli_bench_print_text(const lb_device *device, const lb_bench_options *request,
                          const lb_bench_report *report)
{
    print_setting(device, request);
    for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++)
        print_table(request, report, &workloads[i]);
    putchar('\n');
    if (request->workload && strcmp(request->workload, "hard") == 0)
        printf(
            "hard: every result is within 2^-22 ULP of a tie; algebraic operations are left out\n");
    else if (!request->skip_special)
        printf("special: with a quarter of the inputs 0, 1, -inf or saturating; its ratio is to "
               "the ordinary time\n");
    if (request->mode == LB_FAST && !cli_is_cpu(device))
        printf("fast: the native function under the compiler's fast-math flag\n");
    if (request->op_count > 1)
        printf("mean, GROUP*: geometric, over the transcendental operations; overall, GROUP: over "
               "all that the column has\n");
    for (size_t i = 0; lb_bench_note_at(report, i); i++)
        printf("note: %s\n", lb_bench_note_at(report, i));
}
