/* Functions, their attributes and their labels. */
#include "scan/ir.h"

#include <stdlib.h>
#include <string.h>

/* The location after "!dbg". */
static lbi_place place_of(const lbi_ir *ir, lbi_span text)
{
    static const char mark[] = "!dbg !";
    const char *found = ir->module.metadata ? lbi_span_find(text, mark) : NULL;
    if (!found)
        return (lbi_place){0};
    text.start = found + strlen(mark);
    return lbi_ir_place(&ir->module, lbi_span_take_number(&text));
}

static void add_attribute(lbi_ir *ir, lbi_statement heading, lbi_cause cause, const char *spelling)
{
    heading.operation = (lbi_operation){.spelling = spelling, .cause = (uint8_t)cause};
    if (spelling)
        lbi_report_add(ir->code->report, &ir->code->kernel, &heading);
}

/* Returns false after a failure. */
static bool read_heading(lbi_ir *ir, lbi_statement heading, lbi_span text)
{
    lbi_report *report = ir->code->report;
    lbi_ir_token token;
    while ((token = lbi_ir_take(&text)).kind && token.kind != '@')
        continue;
    if (!token.kind)
        lbi_report_refuse(report, heading.line, "a function has no name");
    if (!token.kind || !lbi_report_has_memory(report, lbi_ir_unescape(token.text, &ir->module.text,
                                                                      &ir->module.text_room)))
        return false;
    lbi_code_name(ir->code, lbi_span_of(ir->module.text));
    lbi_code_begin(ir->code);
    lbi_map_clear(&ir->facts);
    ir->strict = false;
    if (report->status != LB_OK)
        return false;
    lbi_attributes attributes = lbi_ir_attributes(&ir->module, text);
    if (attributes.missing) {
        lbi_report_refuse(report, heading.line,
                          "the function's attributes are not in the file; is it cut short?");
        return false;
    }
    add_attribute(ir, heading, LBI_CAUSE_FAST_MATH, attributes.fast_math);
    add_attribute(ir, heading, LBI_CAUSE_FLUSH, attributes.flush);
    char last = 0;
    heading.operation.step = LBI_STEP_OPAQUE;
    for (uint32_t lanes = 1; (token = lbi_ir_take(&text)).kind; last = token.kind) {
        lanes = token.kind == '<' ? lbi_ir_followed(lbi_ir_take_lanes(&text)) : lanes;
        if (token.kind != '%')
            continue;
        for (uint32_t lane = 0; lane == 0 || lane < lanes; lane++) {
            heading.out = lbi_ir_lane(lbi_ir_name(token.text), lane);
            lbi_code_add(ir->code, &heading);
        }
        lanes = 1;
    }
    if (last == '}')
        lbi_report_refuse(report, heading.line,
                          "a function is on one line; pass the file through llvm-as first");
    return true;
}

/* Such as a no-break space or a terminal's colour, which would hide an instruction. */
static bool has_stray_character(lbi_span text)
{
    for (const char *at = text.start; at < text.end && *at != '"' && *at != ';'; at++)
        if (*at & 0x80 || *at == '\033')
            return true;
    return false;
}

/* Returns whether the function goes on. */
static bool read_body_line(lbi_ir *ir, lbi_statement statement, lbi_span text)
{
    lbi_span rest = text;
    lbi_ir_token first = lbi_ir_take(&rest);
    if (first.kind == '}') {
        lbi_code_end(ir->code);
        return false;
    }
    if (lbi_ir_is(first, "define")) {
        lbi_report_refuse(ir->code->report, statement.line, "a function starts inside another");
    } else if (has_stray_character(text)) {
        lbi_report_refuse(ir->code->report, statement.line, "a character that LLVM IR cannot hold");
    } else if (first.kind && lbi_span_take(&rest, ":")) {
        lbi_statement label = {.in = {lbi_ir_name(first.text)}, .operation.step = LBI_STEP_LABEL};
        lbi_code_add(ir->code, &label);
        lbi_ir_read_instruction(ir, statement, rest);
    } else if (first.kind) {
        lbi_ir_read_instruction(ir, statement, text);
    }
    return true;
}

static void read_functions(lbi_ir *ir, lbi_stream *stream)
{
    lbi_report *report = ir->code->report;
    bool inside = false;
    for (; report->status == LB_OK && lbi_stream_fill(stream); stream->line++) {
        bool cut = false;
        lbi_span text = lbi_stream_line(stream, &cut);
        lbi_span rest = text;
        bool defines = !inside && lbi_ir_is(lbi_ir_take(&rest), "define");
        if (cut && (inside || defines)) {
            lbi_report_refuse(report, stream->line, "it is longer than the limit of %d MiB",
                              LBI_LONGEST_LINE_MIB);
        } else if (cut) {
            stream->at += lbi_stream_skip_to(stream, '\n');
        } else if (inside || defines) {
            lbi_statement statement = {.place = place_of(ir, text), .line = stream->line};
            inside =
                defines ? read_heading(ir, statement, rest) : read_body_line(ir, statement, text);
        }
    }
    if (inside)
        lbi_report_refuse(report, stream->line - 1, "the file ends inside a function");
}

void lbi_ir_scan(lbi_ptx *ptx, int file)
{
    lbi_report *report = ptx->code->report;
    lbi_ir ir = {.code = ptx->code, .ptx = ptx};
    lbi_ir_module_read(&ir.module, report, file);
    lbi_stream stream = lbi_stream_open(report, file, LBI_LONGEST_LINE_MIB << 20);
    read_functions(&ir, &stream);
    lbi_stream_close(&stream);
    lbi_ir_module_free(&ir.module);
    lbi_map_free(&ir.facts);
}
