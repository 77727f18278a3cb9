/* The verdicts of lastbit diff, and where its results go.
 *
 * A checkpoint may have a million tensors, and the JSON of one can take 60 kB of memory. So a long
 * list is printed as it is made, a result to a line, and only what the page draws is kept. */
#include <stdlib.h>

#include "diff/diff.h"
#include "shared/output.h"

static bool is_long(const cli_diffs *all)
{
    return all->tensors > LB_REPORT_SECTIONS;
}

static bool print_result(cli_diffs *all, const cli_diff *diff)
{
    json_t *result = cli_diff_json(diff, true);
    char *text = json_dumps(result, JSON_COMPACT);
    json_decref(result);
    if (!text)
        return false;
    printf("%s\n    %s", all->streaming ? "," : "{\n  \"results\": [", text);
    free(text);
    /* From here on a failure belongs inside this document. */
    cli_output_begin("diff", false);
    all->streaming = true;
    return true;
}

/* Prints the other fields after the results, and frees them. */
static bool end_document(json_t *fields)
{
    char *text = cli_json_document(fields);
    json_decref(fields);
    if (!text)
        return false;
    printf("\n  ],%s\n", text + 1);
    free(text);
    return true;
}

cli_exit cli_diff_report(const cli_diffs *all, lb_status status)
{
    if (status != LB_OK && all->streaming)
        end_document(cli_json_error(status, lb_last_error()));
    return cli_report(status);
}

static bool keep_result(cli_diffs *all, const cli_diff *diff)
{
    size_t failures = all->count - all->passed;
    bool has_row = all->tensors <= LB_REPORT_ROWS || (!diff->passed && failures <= LB_REPORT_ROWS);
    bool has_section = !diff->passed && failures <= LB_REPORT_SECTIONS;
    if (!all->results || (is_long(all) && !(all->html && has_row)))
        return true;
    return json_array_append_new(all->results, cli_diff_json(diff, !is_long(all) || has_section)) ==
           0;
}

cli_exit cli_diff_add(cli_diffs *all, cli_diff *diff)
{
    const lb_diff_result *result = &diff->result;
    diff->same = cli_diff_was_compared(diff) && !result->differing;
    diff->passed = diff->same || (cli_diff_has_values(diff) && all->limit != CLI_NOT_GIVEN &&
                                  !result->not_finite && result->max_steps <= all->limit);
    all->count++;
    all->same += diff->same;
    all->passed += diff->passed;
    all->both_nan += result->both_nan;
    if (keep_result(all, diff) && (all->text || !is_long(all) || print_result(all, diff)))
        return CLI_FINE;
    return cli_fail("out of memory");
}

static cli_exit write_page(const cli_diffs *all, json_t *document)
{
    char *text = cli_json_document(document);
    cli_exit outcome =
        text ? cli_diff_report(all, lb_report_write(text, all->html)) : cli_fail("out of memory");
    free(text);
    return outcome;
}

/* Frees the document. */
static cli_exit print_document(const cli_diffs *all, json_t *document)
{
    if (!all->streaming)
        return cli_print_json(document);
    json_object_del(document, "results");
    return end_document(document) ? CLI_FINE : cli_fail("out of memory");
}

cli_exit cli_diff_finish(cli_diffs *all, json_t *setting)
{
    bool passed = all->passed == all->count;
    /* clang-format off */
    json_t *verdict = json_pack("{s:o, s:b, s:b, s:{s:o, s:o, s:o, s:o}, s:O?}",
        "max_ulp_limit", all->limit == CLI_NOT_GIVEN ? json_null() : lbi_json_count(all->limit),
        "same", all->same == all->count,
        "passed", passed,
        "totals",
            "results", lbi_json_count(all->count),
            "same", lbi_json_count(all->same),
            "passed", lbi_json_count(all->passed),
            "both_nan", lbi_json_count(all->both_nan),
        "results", all->results);
    /* clang-format on */
    json_t *document = lbi_json_join(setting, verdict);
    cli_exit outcome = all->html ? write_page(all, document) : CLI_FINE;
    if (outcome == CLI_FINE && !all->text)
        outcome = print_document(all, document);
    else
        json_decref(document);
    return outcome != CLI_FINE ? CLI_FAILED : passed ? CLI_FINE : CLI_FINDING;
}
