#include "scan/ir_module.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scan/ir_tokens.h"
#include "scan/names.h"
#include "scan/stream.h"

#define MOST_METADATA (1U << 23)
#define MOST_ENTRIES 65536
#define DEEPEST_INLINING 32
#define DEFINED (1U << 31)

/* References are numbers plus 1. */
typedef struct lbi_metadata {
    uint32_t line;
    uint32_t parent;  /* a location's scope, a scope's file, or a file's place in `sources` */
    uint32_t inlined; /* at */
    uint16_t column;
    bool is_file;
} metadata;

struct lbi_ir_source {
    const char *path;
    bool library;
};

/* The gravest first. Each is matched by its start. */
static const char *const fast_math_attributes[] = {"\"unsafe-fp-math\"=\"true\"",
                                                   "\"approx-func-fp-math\"=\"true\"",
                                                   "\"no-nans-fp-math\"=\"true\"",
                                                   "\"no-infs-fp-math\"=\"true\"",
                                                   "\"no-signed-zeros-fp-math\"=\"true\"",
                                                   "\"less-precise-fpmad\"=\"true\"",
                                                   "\"reciprocal-estimates\""};
static const char *const flush_attributes[] = {"\"denormal-fp-math\"=\"preserve-sign",
                                               "\"denormal-fp-math\"=\"positive-zero",
                                               "\"denormal-fp-math-f32\"=\"preserve-sign",
                                               "\"denormal-fp-math-f32\"=\"positive-zero",
                                               "\"nvptx-f32ftz\"=\"true\"",
                                               "preservesign",
                                               "positivezero"};

/* A set of attributes is a bit for each row of the first table, and above them of the second. */
static uint32_t attributes_in(lbi_span text)
{
    uint32_t found = 0;
    for (size_t i = 0; i < LBI_COUNT(fast_math_attributes); i++)
        found |= lbi_span_find(text, fast_math_attributes[i]) ? 1U << i : 0;
    for (size_t i = 0; i < LBI_COUNT(flush_attributes); i++)
        found |= lbi_span_find(text, flush_attributes[i]) ? 0x10000U << i : 0;
    return found;
}

lbi_attributes lbi_ir_attributes(const lbi_ir_module *module, lbi_span heading)
{
    uint32_t found = attributes_in(heading);
    bool missing = false;
    for (lbi_ir_token token; (token = lbi_ir_take(&heading)).kind;) {
        if (token.kind != '#')
            continue;
        uint32_t group = lbi_map_get(&module->groups, lbi_key_of(token.text));
        missing |= !group;
        found |= group & ~DEFINED;
    }
    const char *flush = NULL;
    if (found >> 16)
        flush = found >> 16 == 1U << 4 ? "nvptx-f32ftz" : "denormal-fp-math";
    return (lbi_attributes){found & 0xffff ? fast_math_attributes[__builtin_ctz(found)] : NULL,
                            flush, missing};
}

lbi_place lbi_ir_place(const lbi_ir_module *module, uint32_t number)
{
    lbi_place first = {0};
    for (int i = 0; i < DEEPEST_INLINING && number < module->metadata_room; i++) {
        const metadata *location = &module->metadata[number];
        const metadata *file = location;
        for (int up = 0; up < 2 && !file->is_file && file->parent - 1 < module->metadata_room; up++)
            file = &module->metadata[file->parent - 1];
        if (file->is_file) {
            const struct lbi_ir_source *source = &module->sources[file->parent];
            lbi_place place = {source->path, location->line, location->column};
            if (!source->library)
                return place;
            first = first.source ? first : place;
        }
        number = location->inlined - 1;
    }
    return first;
}

static bool has_room(lbi_report *report, size_t count, const char *what)
{
    if (count >= MOST_ENTRIES)
        lbi_report_refuse(report, 0, "it has more %s than the limit of %d", what, MOST_ENTRIES);
    return count < MOST_ENTRIES;
}

static void add_source(lbi_ir_module *module, lbi_report *report, metadata *file, lbi_span name,
                       lbi_span folder)
{
    char path[2 * PATH_MAX];
    bool whole = !lbi_span_length(folder) || (lbi_span_length(name) && *name.start == '/');
    folder.end = whole ? folder.start : folder.end;
    (void)snprintf(path, sizeof path, "%.*s%s%.*s", LBI_SPAN_ARGUMENTS(folder), whole ? "" : "/",
                   LBI_SPAN_ARGUMENTS(name));
    if (!has_room(report, module->source_count, "source files") ||
        !lbi_report_has_memory(
            report,
            lbi_ir_unescape(lbi_span_of(path), &module->text, &module->text_room) &&
                LBI_RESERVE(module->sources, module->source_room, module->source_count + 1)))
        return;
    const char *kept = lbi_report_keep(report, lbi_span_of(module->text));
    *file = (metadata){.is_file = true, .parent = (uint32_t)module->source_count};
    module->sources[module->source_count++] =
        (struct lbi_ir_source){kept, lbi_is_library_source(kept)};
}

static void read_fields(lbi_ir_module *module, lbi_report *report, metadata *node, lbi_span rest,
                        bool is_location)
{
    lbi_span name = {0};
    lbi_span folder = lbi_span_of("");
    *node = (metadata){0};
    for (lbi_ir_token field; (field = lbi_ir_take(&rest)).kind;) {
        if (field.kind != 'w' || !lbi_span_take(&rest, ":"))
            continue;
        lbi_ir_token value = lbi_ir_take(&rest);
        lbi_span digits = value.text;
        uint32_t number = lbi_span_take_number(&digits);
        if (lbi_ir_is(field, "line"))
            node->line = number;
        else if (lbi_ir_is(field, "column"))
            node->column = number <= UINT16_MAX ? (uint16_t)number : 0;
        else if (lbi_ir_is(field, is_location ? "scope" : "file") && value.kind == '!')
            node->parent = number + 1;
        else if (lbi_ir_is(field, "inlinedAt") && value.kind == '!')
            node->inlined = number + 1;
        else if (lbi_ir_is(field, "filename"))
            name = value.text;
        else if (lbi_ir_is(field, "directory"))
            folder = value.text;
    }
    if (name.start)
        add_source(module, report, node, name, folder);
}

static void read_flag(lbi_ir_module *module, lbi_span rest)
{
    if (lbi_span_find(rest, "!\"nvvm-reflect-ftz\", i32 1"))
        module->answers[LBI_REFLECT_FLUSH] = true;
    if (lbi_span_find(rest, "!\"nvvm-reflect-prec-sqrt\", i32 1"))
        module->answers[LBI_REFLECT_PRECISE_ROOT] = true;
}

static void read_metadata(lbi_ir_module *module, lbi_report *report, lbi_span name, lbi_span rest)
{
    uint32_t number = lbi_span_take_number(&name);
    lbi_ir_take(&rest);
    lbi_ir_token kind = lbi_ir_take(&rest);
    if (lbi_ir_is(kind, "distinct"))
        kind = lbi_ir_take(&rest);
    bool is_location = lbi_span_is(kind.text, "DILocation");
    if (!is_location && !lbi_span_is(kind.text, "DIFile") &&
        !lbi_span_is(kind.text, "DISubprogram") && !lbi_span_take(&kind.text, "DILexicalBlock")) {
        read_flag(module, rest);
        return;
    }
    if (number >= MOST_METADATA)
        lbi_report_refuse(report, 0, "its metadata are numbered beyond the limit of %u",
                          MOST_METADATA);
    else if (lbi_report_has_memory(
                 report, LBI_RESERVE(module->metadata, module->metadata_room, (size_t)number + 1)))
        read_fields(module, report, &module->metadata[number], rest, is_location);
}

static void put(lbi_report *report, lbi_map *map, lbi_span name, uint32_t value)
{
    if (value && has_room(report, map->count, "attribute groups or flags"))
        lbi_report_has_memory(report, lbi_map_put(map, lbi_key_of(name), value));
}

static lbi_reflection question_in(lbi_span global)
{
    if (lbi_span_find(global, "c\"__CUDA_FTZ\\00\""))
        return LBI_REFLECT_FLUSH;
    if (lbi_span_find(global, "c\"__CUDA_PREC_DIV\\00\""))
        return LBI_REFLECT_PRECISE_DIVISION;
    return lbi_span_find(global, "c\"__CUDA_PREC_SQRT\\00\"") ? LBI_REFLECT_PRECISE_ROOT
                                                              : LBI_REFLECT_UNKNOWN;
}

bool lbi_ir_defines_data(lbi_span line)
{
    if (lbi_ir_take(&line).kind != '@')
        return false;
    for (lbi_ir_token token; (token = lbi_ir_take(&line)).kind;) {
        if (lbi_ir_is(token, "external") || lbi_ir_is(token, "extern_weak"))
            return false;
        if (lbi_ir_is(token, "global") || lbi_ir_is(token, "constant"))
            return true;
    }
    return false;
}

static void read_line(lbi_ir_module *module, lbi_report *report, lbi_span line)
{
    lbi_span rest = line;
    lbi_ir_token first = lbi_ir_take(&rest);
    if (first.kind == '!') {
        read_metadata(module, report, first.text, rest);
    } else if (first.kind == '@') {
        report->defines_data |= lbi_ir_defines_data(line);
        put(report, &module->questions, first.text, question_in(rest));
    } else if (lbi_ir_is(first, "attributes")) {
        lbi_span group = lbi_ir_take(&rest).text;
        put(report, &module->groups, group, attributes_in(rest) | DEFINED);
    } else if (lbi_ir_is(first, "target") && lbi_ir_is(lbi_ir_take(&rest), "triple")) {
        module->foreign = !lbi_span_find(rest, "nvptx");
        module->spir = lbi_span_find(rest, "\"spir") != NULL;
        module->amd = lbi_span_find(rest, "\"amdg") != NULL; /* amdgcn, or such as amdgpu9.42 */
    }
}

void lbi_ir_module_read(lbi_ir_module *module, lbi_report *report, int file)
{
    lbi_stream stream = lbi_stream_open(report, file, LBI_LONGEST_LINE_MIB << 20);
    while (report->status == LB_OK && lbi_stream_fill(&stream)) {
        bool cut = false;
        read_line(module, report, lbi_stream_line(&stream, &cut));
        if (cut)
            lbi_stream_skip_to(&stream, '\n');
    }
    lbi_stream_close(&stream);
}

void lbi_ir_module_free(lbi_ir_module *module)
{
    free(module->metadata);
    free(module->sources);
    free(module->text);
    lbi_map_free(&module->groups);
    lbi_map_free(&module->questions);
}
