/* The report card: a platform's functions in one table. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "report/check/entry.h"
#include "report/parts/code.h"
#include "report/parts/text.h"

#define ROW "%-9s %7s %8s %8s %8s %9s %8s  %-17s"
#define CELL 32
#define LINE_WIDTH 100

/* An operation has the ranges only of its own operands. */
static void print_ranges(FILE *out, const lbi_entry *first)
{
    lb_check_options all = {0};
    for (size_t i = 0; i < lb_checklist_count(first->list); i++) {
        lb_kernel_options kernel = {.size = sizeof kernel};
        lb_check_options options = {.size = sizeof options};
        if (lb_checklist_describe(first->list, i, &kernel, &options) == LB_OK)
            for (int k = 0; k < lb_op_arity(kernel.op) && k < 3; k++)
                all.ranges[k] = options.ranges[k];
    }
    char range[LBI_RANGE_TEXT_SIZE];
    if (lbi_range_text(&all, first->kernel.type, range))
        fprintf(out, "; range %s", range);
}

static void print_heading(FILE *out, const lbi_entry *first)
{
    const lb_check_origin *origin = &first->result.origin;
    fprintf(out, "The platform's %s functions on %s (%s)\n%s; flags: %s; seed %" PRIu64,
            lb_type_name(first->kernel.type), origin->device, origin->device_name,
            origin->toolchain, first->kernel.flags ? first->kernel.flags : "none",
            first->options.seed);
    print_ranges(out, first);
    if (first->options.inputs_name) {
        fprintf(out, "; inputs");
        lbi_print_inputs(out, &first->options, first->kernel.type, false);
    }
    fprintf(out, "\n\n%44s%19s\n", "no subnormals", "all inputs");
    fprintf(out, ROW " %s\n", "op", "inputs", "wrong", "max ULP", "steps", "max ULP", "inf, NaN",
            "documented", "findings");
}

/* Exact while it fits a column. */
static const char *brief(uint64_t count, char text[CELL])
{
    if (count < 1000000)
        return lbi_count_text(count, text);
    snprintf(text, CELL, "%.2e", (double)count);
    return text;
}

static const char *brief_error(double ulps, char text[CELL])
{
    snprintf(text, CELL, ulps < 1e4 ? "%.3f" : "%.2e", ulps);
    return ulps < 0 ? "-" : text;
}

static void print_findings(FILE *out, const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    const char *joint = " ";
    if (result->crash.kind) {
        fprintf(out, " %s\n", result->crash.kind == LB_CRASH_HANG ? "HUNG" : "CRASHED");
        return;
    }
    if (check->options.max_ulp > 0 && !result->passed) {
        fprintf(out, " OVER THE LIMIT");
        joint = ", ";
    }
    if (check->documented.exceeded) {
        fprintf(out, "%sEXCEEDED", joint);
        joint = ", ";
    }
    for (size_t i = 0; i < result->pattern_count; i++, joint = ", ")
        fprintf(out, "%s%s", joint, lb_pattern_name(result->patterns[i].kind));
    fprintf(out, "%s\n", *joint == ' ' ? " -" : "");
}

void lbi_card_row(FILE *out, const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    char inputs[CELL] = "all", wrong[CELL], normal_ulp[CELL], ulp[CELL], steps[CELL] = "-";
    char not_finite[CELL] = "-", bound[CELL] = "-";
    if (check->index == 0)
        print_heading(out, check);
    if (!result->exhaustive)
        snprintf(inputs, CELL, "%.1e", (double)result->inputs);
    if (result->normal.max_ulp >= 0)
        brief(result->normal.max_steps, steps);
    if (result->measured)
        brief(result->not_finite, not_finite);
    if (*check->documented.text)
        snprintf(bound, CELL, "%.*s", (int)strcspn(check->documented.text, ";"),
                 check->documented.text);
    fprintf(out, ROW, lb_op_name(check->kernel.op), inputs, brief(result->wrong.count, wrong),
            brief_error(result->normal.max_ulp, normal_ulp), steps,
            brief_error(result->max_ulp, ulp), not_finite, bound);
    print_findings(out, check);
}

static void print_pattern(FILE *out, const lbi_entry *check, const lb_check_pattern *pattern)
{
    const lb_check_case *at = &pattern->example.at;
    const uint64_t operands[] = {at->x, at->y, pattern->example.z};
    lb_type result_type = lb_op_result_type(check->kernel.op, check->kernel.type);
    char number[LB_NUMBER_TEXT_SIZE];
    fprintf(out, "%-9s %s\n%-9s %s", lb_op_name(check->kernel.op), pattern->evidence, "",
            lb_op_name(check->kernel.op));
    for (int i = 0; i < 3 && i < lb_op_arity(check->kernel.op); i++) {
        lb_number_format(check->kernel.type, operands[i], LB_NOTATION_DECIMAL, number);
        fprintf(out, "%s%s", i ? ", " : "(", number);
    }
    lb_number_format(result_type, at->result, LB_NOTATION_DECIMAL, number);
    fprintf(out, ") gives %s", number);
    lb_number_format(result_type, at->expected, LB_NOTATION_DECIMAL, number);
    fprintf(out, ", for %s\n", number);
}

/* Nearly every function flushes under one flag, so only the first gets its evidence. */
static void print_patterns(FILE *out, const lbi_entry *checks, size_t count)
{
    size_t printed = 0;
    size_t flushing = 0;
    for (const lbi_entry *check = checks; check < checks + count; check++) {
        for (size_t i = 0; i < check->result.pattern_count; i++) {
            const lb_check_pattern *pattern = &check->result.patterns[i];
            if (pattern->kind == LB_PATTERN_FLUSHED && flushing++)
                continue;
            fprintf(out, "%s", printed++ ? "" : "\n");
            print_pattern(out, check, pattern);
        }
    }
    if (flushing > 1)
        fprintf(out, "%zu more flushed; --json, or a check of one, gives the evidence\n",
                flushing - 1);
}

static void print_bounds(FILE *out, const lbi_entry *checks, size_t count)
{
    size_t bounded = 0;
    size_t exceeded = 0;
    for (const lbi_entry *check = checks; check < checks + count; check++) {
        bounded += *check->documented.text != '\0';
        exceeded += check->documented.exceeded;
    }
    int column = fprintf(out, "%zu of %zu documented bounds exceeded%s", exceeded, bounded,
                         exceeded ? ":" : "");
    for (const lbi_entry *check = checks; check < checks + count; check++) {
        const char *name = lb_op_name(check->kernel.op);
        if (!check->documented.exceeded)
            continue;
        if (column + (int)strlen(name) >= LINE_WIDTH)
            column = fprintf(out, "\n ") - 1;
        column += fprintf(out, " %s", name);
    }
    fprintf(out, "\n");
}

void lbi_card_end(FILE *out, const lbi_entry *checks, size_t count)
{
    size_t passed = 0;
    double seconds = 0;
    for (const lbi_entry *check = checks; check < checks + count; check++) {
        passed += check->result.passed != 0;
        seconds += check->result.seconds;
    }
    print_patterns(out, checks, count);
    for (const lbi_entry *check = checks; check < checks + count; check++)
        if (check->result.crash.kind) {
            fprintf(out, "\n%s\n", lb_op_name(check->kernel.op));
            lbi_print_crash(out, &check->result.crash, check->reproduce);
        }
    fprintf(out, "\n%s: %zu of %zu ", passed == count ? "PASS" : "FAIL", passed, count);
    if (checks->options.max_ulp > 0)
        fprintf(out, "within %g ULP", checks->options.max_ulp);
    else
        fprintf(out, "correctly rounded");
    fprintf(out, " on these inputs, %.1f s\n", seconds);
    print_bounds(out, checks, count);
}
