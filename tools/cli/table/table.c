/* lastbit table: every platform's name and bound for each operation. */
#include <stdlib.h>
#include <string.h>

#include "shared/output.h"
#include "table/output.h"

typedef cli_exit (*printer)(const lb_table_entry *entries, size_t count);

static const char *format;

static const cli_option options[] = {
    {.name = "format",
     .value = "FORMAT",
     .text = &format,
     .help = "text (the default), markdown, csv or json"},
    {0},
};

static printer find_printer(const char *name)
{
    static const struct {
        const char *name;
        printer print;
    } formats[] = {{"text", cli_table_print_text},
                   {"markdown", cli_table_print_markdown},
                   {"csv", cli_table_print_csv},
                   {"json", cli_table_print_json}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcmp(name, formats[i].name) == 0)
            return formats[i].print;
    return NULL;
}

static cli_exit print_table(const lb_table *table, printer print)
{
    size_t count = lb_table_entry_count(table);
    lb_table_entry *entries = calloc(count, sizeof *entries);
    if (!entries) {
        cli_print_error(LB_ERROR_MEMORY, "out of memory");
        return CLI_FAILED;
    }
    lb_status status = LB_OK;
    for (size_t i = 0; status == LB_OK && i < count; i++) {
        entries[i].size = sizeof *entries;
        status = lb_table_entry_at(table, i, &entries[i]);
    }
    cli_exit outcome = status == LB_OK ? print(entries, count) : cli_report(status);
    free(entries);
    return outcome;
}

static cli_exit run(const cli_args *args)
{
    if (!format)
        format = args->json ? "json" : "text";
    printer print = find_printer(format);
    if (!print)
        return cli_fail("unknown format '%s'; choose one of: text markdown csv json", format);
    if (print == cli_table_print_json)
        cli_output_begin("table", true);
    else if (args->json)
        return cli_fail("--json and --format %s disagree; give one of them", format);
    if (args->device)
        return cli_fail("table shows what is documented, for every device; leave --device out");
    lb_table_options request = {.size = sizeof request,
                                .names = (const char *const *)args->operands,
                                .name_count = args->operand_count,
                                .types = args->type_given ? 1U << args->type : 0,
                                .modes = args->mode_given ? 1U << args->mode : 0};
    lb_table *table = NULL;
    cli_exit outcome = cli_report(lb_table_create(&request, &table));
    if (outcome == CLI_FINE)
        outcome = print_table(table, print);
    lb_table_destroy(table);
    return outcome;
}

const cli_command cli_table_command = {
    .name = "table",
    .operands = "[NAME...]",
    .summary = "Show each platform's name and error bound for operations",
    .details =
        "NAME is an operation, or a function on any platform: expf, __nv_fdiv_rn, native_exp.\n"
        "Every type and mode is shown, unless --type or --mode chooses one. A conversion's\n"
        "type is its source's.\n",
    .options = options,
    .run = run,
};
