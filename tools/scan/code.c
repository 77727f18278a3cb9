#include "scan/code.h"

#include <stdlib.h>
#include <string.h>

#include "scan/callee.h"
#include "scan/names.h"

#define WINDOW 65536
#define MARGIN 4096
#define MOST_CONSTANTS 4096

void lbi_code_name(lbi_code *code, lbi_span name)
{
    size_t length = lbi_span_length(name);
    if (!lbi_report_has_memory(code->report, LBI_RESERVE(code->name, code->name_room, length + 1)))
        return;
    memcpy(code->name, name.start, length);
    code->name[length] = '\0';
    code->kernel = (lbi_kernel){{code->name, code->name + length}, lbi_key_of(name)};
}

void lbi_code_begin(lbi_code *code)
{
    code->count = code->judged = 0;
    code->partial = code->reportable = false;
    code->flushes = (lbi_flushes){0};
    lbi_report_file(code->report)->kernels++;
}

static void judge(lbi_code *code, size_t end)
{
    lbi_report *report = code->report;
    if (code->reportable && report->status == LB_OK &&
        lbi_report_has_memory(
            report, lbi_graph_link(&code->graph, code->statements, code->count, code->partial)))
        lbi_judge(report, &code->kernel, &code->graph, code->judged, end, &code->flushes);
}

/* A compiler sets a constant once, however far from its uses. The first and the latest stay. */
static size_t gather_constants(lbi_statement *statements, size_t count)
{
    size_t kept = 0;
    size_t next = MOST_CONSTANTS / 2;
    for (const lbi_statement *s = statements; s < statements + count; s++) {
        if (s->operation.step != LBI_STEP_MOVE || !s->widths[0] || !s->out)
            continue;
        if (kept < MOST_CONSTANTS) {
            statements[kept++] = *s;
        } else {
            statements[next] = *s;
            next = next + 1 < MOST_CONSTANTS ? next + 1 : MOST_CONSTANTS / 2;
        }
    }
    return kept;
}

static void slide(lbi_code *code)
{
    code->partial = true;
    judge(code, WINDOW - MARGIN);
    size_t dropped = WINDOW - 2 * MARGIN;
    size_t kept = gather_constants(code->statements, dropped);
    memmove(code->statements + kept, code->statements + dropped,
            2 * MARGIN * sizeof *code->statements);
    code->judged = kept + MARGIN;
    code->count = kept + 2 * MARGIN;
}

void lbi_code_add(lbi_code *code, const lbi_statement *statement)
{
    if (code->count == WINDOW)
        slide(code);
    if (!lbi_report_has_memory(code->report,
                               LBI_RESERVE(code->statements, code->room, code->count + 1)))
        return;
    /* TF32 is a finding wherever it stands, so a matrix kernel may need no graph. */
    if (statement->operation.cause == LBI_CAUSE_TF32)
        lbi_report_add(code->report, &code->kernel, statement);
    else
        code->reportable |= lbi_needs_spelling(&statement->operation);
    code->statements[code->count++] = *statement;
}

void lbi_code_end(lbi_code *code)
{
    /* What a fast function holds is reported where it is called. */
    lbi_span plain;
    if (code->report->status != LB_OK ||
        lbi_call_operation(code->kernel.name, &plain).cause == LBI_CAUSE_FAST_CALL)
        return;
    judge(code, code->count);
    lbi_judge_flushes(code->report, &code->kernel, &code->flushes);
}

void lbi_code_free(lbi_code *code)
{
    free(code->statements);
    free(code->name);
    lbi_graph_free(&code->graph);
}
