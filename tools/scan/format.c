#include "scan/format.h"

#include <errno.h>
#include <fnmatch.h>
#include <string.h>

#include "scan/disassemble.h"
#include "scan/foreign.h"
#include "scan/ir.h"
#include "scan/stages.h"

#define HOST_CODE "it is machine code for the CPU; compile its source with clang -S -emit-llvm"
#define NOT_CODE                                                                                   \
    "it is not PTX, LLVM IR, bitcode or SPIR-V; compile source code with nvcc -ptx or clang -S "   \
    "-emit-llvm"
#define UTF_16 "it is UTF-16 text; save it as UTF-8"

static const struct {
    const char *start;
    const char *format;
    const char *refusal; /* of a file that should be code */
} signatures[] = {
    {"BC\xc0\xde", "bitcode", NULL},
    {"\xde\xc0\x17\x0b", "bitcode", NULL},
    {"\x03\x02\x23\x07", "spirv", NULL},
    {"\x07\x23\x02\x03", "spirv", NULL},
    {"\xff\xfe", NULL, UTF_16},
    {"\xfe\xff", NULL, UTF_16},
    {"\x1f\x8b", NULL, "it is compressed; run 'zcat FILE | lastbit scan -'"},
};

/* The first line that only one of the languages could have decides. */
static const struct {
    const char *start;
    const char *format;
    bool telling; /* no other kind of file starts so */
} openings[] = {
    {".version ", "ptx", true},      {"Fatbin ", "ptx", true},
    {"; ModuleID", "llvm", true},    {"source_filename = \"", "llvm", true},
    {"target triple", "llvm", true}, {"target datalayout", "llvm", true},
    {".version", "ptx", false},      {".target", "ptx", false},
    {".visible", "ptx", false},      {".entry", "ptx", false},
    {".func", "ptx", false},         {".weak", "ptx", false},
    {"target ", "llvm", false},      {"define ", "llvm", false},
    {"declare ", "llvm", false},
};

/* What a file is. It is read if it has a format, and else refused or skipped. */
typedef struct verdict {
    const char *format, *refusal, *skipped;
    bool no_code;
} verdict;

static const verdict empty = {.skipped = "it is empty"};
static const verdict other = {.skipped = "not PTX, LLVM IR, bitcode or SPIR-V", .no_code = true};

bool lbi_is_named_as_code(const char *path)
{
    return fnmatch("*.@(ptx|ll|llir|bc|spv)", path, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static const char *format_opened_by(lbi_span line, bool expected)
{
    for (size_t i = 0; i < LBI_COUNT(openings); i++)
        if ((expected || openings[i].telling) && lbi_span_take(&line, openings[i].start))
            return openings[i].format;
    if (expected && lbi_span_find(line, "*/ .version"))
        return "ptx";
    return expected && lbi_ir_defines_data(line) ? "llvm" : NULL;
}

/* Unless the file is `expected` to be code, only comments may come before its opening. */
static verdict judge_text(lbi_stream *stream, bool expected)
{
    bool blank = true;
    while ((blank || expected) && lbi_stream_fill(stream)) {
        bool cut = false;
        lbi_span line = lbi_stream_line(stream, &cut);
        if (lbi_span_length(line) && memchr(line.start, '\0', lbi_span_length(line) - 1))
            return expected ? (verdict){.refusal = NOT_CODE} : other;
        while (line.start < line.end && (unsigned char)*line.start <= ' ')
            line.start++;
        const char *format = format_opened_by(line, expected);
        if (format)
            return (verdict){.format = format};
        blank &= line.start == line.end || lbi_span_take(&line, "//") || lbi_span_take(&line, ";");
    }
    if (!expected)
        return other;
    return blank ? empty : (verdict){.refusal = NOT_CODE};
}

static verdict judge_machine_code(int file, const char *path, bool expected)
{
    lbi_span content = lbi_view_file(file);
    if (!content.start)
        return (verdict){.refusal = strerror(errno)};
    const char *refusal = lbi_foreign_code(path, content);
    lbi_view_close(content);
    if (refusal || expected)
        return (verdict){.refusal = refusal ? refusal : HOST_CODE};
    return (verdict){.skipped = "machine code for the CPU alone", .no_code = true};
}

static verdict judge_file(lbi_stream *stream, const char *path, bool in_folder)
{
    bool expected = !in_folder || lbi_is_named_as_code(path);
    lbi_span head = {stream->at, stream->end};
    if (!stream->size)
        return expected ? empty : other;
    if (in_folder && lbi_is_other_stage(path, stream->file))
        return (verdict){.skipped = "another stage of a kernel that was scanned"};
    for (size_t i = 0; i < LBI_COUNT(signatures); i++)
        if ((expected || signatures[i].format) && lbi_span_take(&head, signatures[i].start))
            return (verdict){.format = signatures[i].format, .refusal = signatures[i].refusal};
    if (lbi_is_machine_code(head))
        return judge_machine_code(stream->file, path, expected);
    const char *refusal = lbi_foreign_code(path, head);
    return refusal ? (verdict){.refusal = refusal} : judge_text(stream, expected);
}

bool lbi_scan_file(lbi_ptx *ptx, int file, bool in_folder)
{
    lbi_report *report = ptx->code->report;
    lb_scan_file *entry = lbi_report_file(report);
    lbi_stream stream = lbi_stream_open(report, file, 4096);
    verdict found = judge_file(&stream, entry->path, in_folder);
    lbi_stream_close(&stream);
    entry->format = found.format;
    if (found.refusal)
        lbi_report_refuse(report, 0, "%s", found.refusal);
    else if (found.format && strcmp(found.format, "ptx") == 0)
        lbi_ptx_scan(ptx, file);
    else if (found.format && strcmp(found.format, "llvm") == 0)
        lbi_ir_scan(ptx, file);
    else if (found.format)
        lbi_scan_binary(ptx, file, strcmp(found.format, "spirv") == 0);
    if (report->status == LB_OK && !entry->kernels && !report->defines_data)
        entry->skipped = found.format ? "defines no function" : found.skipped;
    return report->status != LB_OK || !found.no_code;
}
