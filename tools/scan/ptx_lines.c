#include "scan/ptx_lines.h"

#include <stdlib.h>
#include <string.h>

#include "scan/names.h"

#define MOST_SOURCES 65536
#define MOST_CALLS 65536
#define LONGEST_COMMENT 1024

void lbi_ptx_lines_open(lbi_ptx_lines *lines, lbi_report *report, int file)
{
    *lines = (lbi_ptx_lines){.open = true};
    lines->ahead.stream = lbi_stream_open(report, file, LBI_LONGEST_TOKEN + 2);
}

void lbi_ptx_lines_close(lbi_ptx_lines *lines)
{
    lbi_stream_close(&lines->ahead.stream);
    lbi_map_free(&lines->by_number);
    lbi_map_free(&lines->by_name);
    lbi_map_free(&lines->calls);
    free(lines->callers);
    free(lines->sources);
    *lines = (lbi_ptx_lines){0};
}

static void read_file(lbi_ptx_lines *lines)
{
    lbi_lexer *tokens = &lines->ahead;
    lbi_report *report = tokens->stream.report;
    lbi_lexer_next(tokens);
    uint32_t number = lbi_lexer_take_number(tokens);
    if (tokens->kind != LBI_TOKEN_STRING)
        return;
    if (lines->count == MOST_SOURCES) {
        lbi_report_refuse(report, tokens->stream.line,
                          "a module names more source files than the limit of %d", MOST_SOURCES);
        return;
    }
    const char *path = lbi_report_keep(report, tokens->text);
    const char *slash = strrchr(path, '/');
    uint32_t count = (uint32_t)lines->count + 1;
    if (lbi_report_has_memory(
            report, LBI_RESERVE(lines->sources, lines->room, count) &&
                        lbi_map_put(&lines->by_number, lbi_key_with(0, number), count) &&
                        lbi_map_put(&lines->by_name,
                                    lbi_key_of(lbi_span_of(slash ? slash + 1 : path)), count)))
        lines->sources[lines->count++] = (struct lbi_ptx_source){path, lbi_is_library_source(path)};
}

/* Reads the .file directives of the module at hand. */
static void load(lbi_ptx_lines *lines)
{
    lbi_lexer *tokens = &lines->ahead;
    lines->loaded = true;
    lines->loaded_module = lines->module;
    lines->count = 0;
    lbi_map_clear(&lines->by_number);
    lbi_map_clear(&lines->by_name);
    while (lines->ahead_module <= lines->module) {
        lbi_lexer_next(tokens);
        if (tokens->kind == LBI_TOKEN_END)
            return;
        if (lbi_lexer_is_at(tokens, ".version"))
            lines->ahead_module++;
        else if (lines->ahead_module == lines->module && lbi_lexer_is_at(tokens, ".file"))
            read_file(lines);
    }
}

static const struct lbi_ptx_source *source_of(const lbi_ptx_lines *lines, const lbi_map *index,
                                              lbi_key key)
{
    static const struct lbi_ptx_source unknown = {0};
    uint32_t at = lbi_map_get(index, key);
    return at ? &lines->sources[at - 1] : &unknown;
}

/* LLVM writes the callers only in a comment: "// a.py:50:3 @[ b.py:6:39 @[ c.py:9:1 ] ]". */
static lbi_place caller_in_comment(const lbi_ptx_lines *lines, const lbi_stream *stream,
                                   lbi_place place)
{
    size_t held = (size_t)(stream->end - stream->at);
    held = held < LONGEST_COMMENT ? held : LONGEST_COMMENT;
    const char *end = memchr(stream->at, '\n', held);
    lbi_span rest = {stream->at, end ? end : stream->at};
    for (const char *mark; (mark = lbi_span_find(rest, "@[ "));) {
        rest.start = mark + strlen("@[ ");
        const char *colon = lbi_span_find(rest, ":");
        if (!colon)
            break;
        const struct lbi_ptx_source *source =
            source_of(lines, &lines->by_name, lbi_key_of((lbi_span){rest.start, colon}));
        rest.start = colon + 1;
        if (source->path && !source->library) {
            uint32_t line = lbi_span_take_number(&rest);
            lbi_span_take(&rest, ":");
            return (lbi_place){source->path, line, lbi_span_take_number(&rest)};
        }
    }
    return place;
}

/* Takes "file line column". Sets *key, and whether the place is still in a library. */
static lbi_place take_place(lbi_ptx_lines *lines, lbi_lexer *tokens, lbi_key *key, bool *library)
{
    lbi_key file = lbi_key_with(0, lbi_lexer_take_number(tokens));
    const struct lbi_ptx_source *source = source_of(lines, &lines->by_number, file);
    lbi_place place = {source->path, lbi_lexer_take_number(tokens), 0};
    lbi_place caller = source->library ? caller_in_comment(lines, &tokens->stream, place) : place;
    place.column = lbi_lexer_take_number(tokens);
    *key =
        lbi_key_with(lbi_key_with(file, lines->module), (uint64_t)place.line << 32 | place.column);
    *library = source->library && caller.source == place.source;
    return caller.source == place.source ? place : caller;
}

static void note_caller(lbi_ptx_lines *lines, lbi_report *report, lbi_key call, lbi_place caller)
{
    if (lines->calls.count == MOST_CALLS)
        lbi_map_clear(&lines->calls);
    uint32_t at = lbi_map_get(&lines->calls, call);
    at = at ? at : (uint32_t)lines->calls.count + 1;
    if (lbi_report_has_memory(report, LBI_RESERVE(lines->callers, lines->caller_room, at) &&
                                          lbi_map_put(&lines->calls, call, at)))
        lines->callers[at - 1] = caller;
}

lbi_place lbi_ptx_lines_place(lbi_ptx_lines *lines, lbi_lexer *tokens)
{
    if (lines->open && (!lines->loaded || lines->loaded_module != lines->module))
        load(lines);
    lbi_key key = 0;
    bool library = false;
    lbi_lexer_next(tokens);
    lbi_place place = take_place(lines, tokens, &key, &library);
    while (lbi_lexer_take(tokens, ',')) {
        bool inlined = lbi_lexer_is_at(tokens, "inlined_at");
        lbi_lexer_next(tokens);
        if (!inlined) {
            lbi_lexer_next(tokens);
            if (lbi_lexer_take(tokens, '+'))
                lbi_lexer_take_number(tokens);
            continue;
        }
        lbi_key outer_key = 0;
        bool outer_library = false;
        lbi_place outer = take_place(lines, tokens, &outer_key, &outer_library);
        uint32_t known = outer_library ? lbi_map_get(&lines->calls, outer_key) : 0;
        if (library) {
            place = known ? lines->callers[known - 1] : outer;
            note_caller(lines, tokens->stream.report, key, place);
        }
    }
    return place;
}

void lbi_ptx_lines_pass_file(lbi_lexer *tokens)
{
    lbi_lexer_next(tokens);
    lbi_lexer_take_number(tokens);
    lbi_lexer_take(tokens, LBI_TOKEN_STRING);
    while (lbi_lexer_take(tokens, ','))
        lbi_lexer_take_number(tokens);
}
