/* A report's page: the verdict, the setting, a table of results and a section for each. */
#include "report/page/page.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/tools/eval.h>
#include <lastbit/tools/report.h>

#include "base/embedded.h"
#include "base/error.h"
#include "report/parts/json.h"

#define MOST_COLUMNS 16

extern const lbi_text_file lbi_report_sources[];

typedef struct page {
    FILE *out;
    const lbi_report_kind *kind;
    const json_t *document;
    const json_t *results;
    size_t total, failures; /* of the whole list, of which `results` may be a part */
    size_t rows[LB_REPORT_ROWS], row_count;
    size_t sections[LB_REPORT_SECTIONS], section_count;
} page;

static bool has_passed(const json_t *result)
{
    return json_is_true(lbi_json_at(result, "passed"));
}

static const char *name_of(const json_t *result)
{
    const char *name = lbi_json_text_at(result, lbi_json_at(result, "name") ? "name" : "op");
    return *name ? name : "(unnamed)";
}

static void count_results(page *self)
{
    const json_t *totals = lbi_json_at(self->document, "totals");
    double total = lbi_json_amount(lbi_json_at(totals, "results"));
    double passed = lbi_json_amount(lbi_json_at(totals, "passed"));
    if (passed >= 0 && passed <= total && total <= UINT32_MAX) {
        self->total = (size_t)total;
        self->failures = (size_t)(total - passed);
        return;
    }
    self->total = json_array_size(self->results);
    for (size_t i = 0; i < self->total; i++)
        self->failures += !has_passed(json_array_get(self->results, i));
}

/* Of a long list, those that passed have nothing to add. Among sections, failures come first. */
static void choose_results(page *self)
{
    size_t count = json_array_size(self->results);
    for (size_t i = 0; i < count && self->row_count < LB_REPORT_ROWS; i++)
        if (self->total <= LB_REPORT_ROWS || !has_passed(json_array_get(self->results, i)))
            self->rows[self->row_count++] = i;
    for (int passed = 0; passed <= (self->total <= LB_REPORT_SECTIONS); passed++)
        for (size_t i = 0; i < count && self->section_count < LB_REPORT_SECTIONS; i++)
            if (has_passed(json_array_get(self->results, i)) == passed)
                self->sections[self->section_count++] = i;
}

static void write_facts(FILE *out, const json_t *object, const lbi_report_field *fields)
{
    for (; fields->label; fields++) {
        const json_t *value = lbi_json_at(object, fields->path);
        bool no_headers = strcmp(fields->path, "includes") == 0 && !json_array_size(value);
        if (!value || json_is_object(value) || no_headers)
            continue;
        fprintf(out, "<dt>%s</dt><dd>", fields->label);
        if (strcmp(fields->path, "seed") == 0)
            fprintf(out, "%.0f", json_number_value(value));
        else
            lbi_html_value(out, value);
        fputs("</dd>\n", out);
    }
}

static void write_head(const page *self)
{
    bool passed = has_passed(self->document);
    const char *verdict = passed ? self->kind->passed : self->kind->failed;
    if (passed && json_is_false(lbi_json_at(self->document, "same")))
        verdict = "WITHIN THE LIMIT";
    /* The command is one of those that have a report. */
    const char *command = lbi_json_text_at(self->document, "command");
    const char *noun = lbi_json_at(self->document, "a.path") ? "tensor" : "operation";
    fprintf(self->out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>%s: lastbit %s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
            "<h1><span class=\"verdict %s\">%s</span> lastbit %s</h1>\n"
            "<p>%zu of %zu %s%s passed.</p>\n<dl>\n",
            verdict, command, lbi_embedded_text(lbi_report_sources, "page.css"),
            passed ? "good" : "bad", verdict, command, self->total - self->failures, self->total,
            noun, self->total == 1 ? "" : "s");
    write_facts(self->out, self->document, self->kind->setting);
    fputs("</dl>\n", self->out);
}

static void write_outcome(FILE *out, const json_t *result, const char *tag)
{
    static const char *const wordings[][2] = {{"only_in_a", "only in A"},
                                              {"only_in_b", "only in B"},
                                              {"other_type", "types differ"},
                                              {"other_shape", "shapes differ"}};
    const char *outcome = lbi_json_text_at(result, "outcome");
    fprintf(out, "<%s class=\"%s\">", tag, has_passed(result) ? "good" : "bad");
    if (!*outcome)
        outcome = has_passed(result) ? "pass" : "fail";
    for (size_t i = 0; i < sizeof wordings / sizeof *wordings; i++)
        outcome = strcmp(outcome, wordings[i][0]) == 0 ? wordings[i][1] : outcome;
    lbi_html_text(out, outcome);
    fprintf(out, "</%s>", tag);
}

static void write_row(const page *self, size_t index, const bool *shown)
{
    FILE *out = self->out;
    const json_t *result = json_array_get(self->results, index);
    bool linked = false;
    for (size_t i = 0; i < self->section_count; i++)
        linked = linked || self->sections[i] == index;
    fputs("<tr><th scope=\"row\">", out);
    if (linked)
        fprintf(out, "<a href=\"#r%zu\">", index);
    lbi_html_text(out, name_of(result));
    fputs(linked ? "</a></th>" : "</th>", out);
    write_outcome(out, result, "td");
    for (size_t i = 0; self->kind->columns[i].label; i++) {
        if (!shown[i])
            continue;
        const json_t *value = lbi_json_at(result, self->kind->columns[i].path);
        double amount = lbi_json_amount(value);
        fputs("<td", out);
        if (!isnan(amount))
            fprintf(out, " data-value=\"%.17g\"", fmin(amount, 1e308));
        fputc('>', out);
        lbi_html_value(out, value);
        fputs("</td>", out);
    }
    fputs("</tr>\n", out);
}

static void write_table(const page *self)
{
    bool shown[MOST_COLUMNS] = {false};
    fputs("<div class=\"wide\"><table id=\"results\">\n<thead><tr><th scope=\"col\">Name</th>"
          "<th scope=\"col\">Outcome</th>",
          self->out);
    for (size_t i = 0; self->kind->columns[i].label; i++) {
        for (size_t k = 0; k < self->row_count && !shown[i]; k++)
            shown[i] = lbi_json_at(json_array_get(self->results, self->rows[k]),
                                   self->kind->columns[i].path);
        if (shown[i])
            fprintf(self->out, "<th scope=\"col\">%s</th>", self->kind->columns[i].label);
    }
    fputs("</tr></thead>\n<tbody>\n", self->out);
    for (size_t i = 0; i < self->row_count; i++)
        write_row(self, self->rows[i], shown);
    fputs("</tbody></table></div>\n", self->out);
}

/* A float is given as its bits, and an integer in decimal. */
static void write_part(FILE *out, const char *label, const char *text, lb_type type)
{
    char decimal[LB_NUMBER_TEXT_SIZE];
    bool is_bits = strncmp(text, "0x", 2) == 0;
    if (!*text)
        return;
    fprintf(out, "<span class=\"part\">%s = ", label);
    if (is_bits) {
        lb_number_format(type, strtoull(text, NULL, 16), LB_NOTATION_DECIMAL, decimal);
        fprintf(out, "%s <small>", decimal);
    }
    lbi_html_text(out, text);
    fputs(is_bits ? "</small></span> " : "</span> ", out);
}

static void write_cases(const page *self, const json_t *result)
{
    const char *stored = lbi_json_text_at(result, "a.type");
    lb_type operand_type = LB_F32, result_type = LB_F32;
    const lb_op *op = NULL;
    lb_type_find(lbi_json_text_at(self->document, "type"), &operand_type);
    if (*stored)
        lb_type_find(stored, &result_type);
    else if (lb_op_find(lbi_json_text_at(result, "op"), &op) == LB_OK)
        result_type = lb_op_result_type(op, operand_type);
    for (const lbi_report_field *field = self->kind->cases; field->label; field++) {
        const json_t *found = lbi_json_at(result, field->path);
        if (!found)
            continue;
        fprintf(self->out, "<dt>%s</dt><dd>", field->label);
        if (lbi_json_at(found, "index")) {
            fputs("<span class=\"part\">at ", self->out);
            lbi_html_value(self->out, lbi_json_at(found, "index"));
            fputs("</span> ", self->out);
        }
        for (char name[] = "x"; *name <= 'z'; ++*name)
            write_part(self->out, name, lbi_json_text_at(found, name), operand_type);
        for (const lbi_report_field *part = self->kind->results; part->label; part++)
            write_part(self->out, part->label, lbi_json_text_at(found, part->path), result_type);
        fputs("</dd>\n", self->out);
    }
}

static void write_section(const page *self, size_t index)
{
    FILE *out = self->out;
    const json_t *result = json_array_get(self->results, index);
    fprintf(out, "<section id=\"r%zu\">\n<h2><bdi>", index);
    lbi_html_text(out, name_of(result));
    fputs("</bdi> ", out);
    write_outcome(out, result, "small");
    fputs("</h2>\n<dl>\n", out);
    const json_t *patterns = lbi_json_at(result, "patterns");
    for (size_t i = 0; i < json_array_size(patterns); i++)
        write_facts(out, json_array_get(patterns, i),
                    (lbi_report_field[]){{"Pattern", "evidence"}, {NULL, NULL}});
    write_cases(self, result);
    write_facts(out, result, self->kind->facts);
    fputs("</dl>\n<div class=\"charts\">\n", out);
    lbi_report_scatters(out, lbi_json_at(result, "by_input"), self->kind->error);
    lbi_report_histogram(out, lbi_json_at(result, "steps"), self->kind->steps);
    fputs("</div>\n</section>\n", out);
}

lb_status lbi_report_page(FILE *out, const json_t *document)
{
    page self = {.out = out,
                 .kind = lbi_report_kind_of(lbi_json_text_at(document, "command")),
                 .document = document,
                 .results = lbi_json_at(document, "results")};
    if (!self.kind || !json_is_array(self.results) ||
        !json_is_boolean(lbi_json_at(document, "passed")))
        return lbi_fail(LB_ERROR_ARGUMENT, "the JSON is not a result of check, merge or diff");
    if (lbi_json_amount(lbi_json_at(document, "schema")) != LBI_SCHEMA_VERSION)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "the result's schema is not %d; draw it with the lastbit that made it",
                        LBI_SCHEMA_VERSION);
    count_results(&self);
    choose_results(&self);
    write_head(&self);
    if (self.total > LB_REPORT_ROWS)
        fprintf(out,
                "<p>The table lists only failures: the first %zu of %zu. The JSON has every "
                "result.</p>\n",
                self.row_count, self.failures);
    write_table(&self);
    if (self.total > LB_REPORT_SECTIONS)
        fprintf(out, "<p>Only failures have a section below, and at most %d of them.</p>\n",
                LB_REPORT_SECTIONS);
    for (size_t i = 0; i < self.section_count; i++)
        write_section(&self, self.sections[i]);
    fprintf(out, "<script>\n%s</script>\n</body>\n</html>\n",
            lbi_embedded_text(lbi_report_sources, "sort.js"));
    return LB_OK;
}
