#include "compile/flatten.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "compile/condition.h"

/* C promises 63 levels of conditionals. */
#define DEEPEST 64

/* From an #if to its #endif. */
typedef struct group {
    bool guard;   /* an include guard: what it holds stays met after it */
    bool written; /* its #if is in the output */
    bool settled; /* no later branch can be taken */
    bool dropped; /* the current branch is left out */
    bool wide;    /* the current branch is that of #if LBI_HAS_WIDE, and within no other */
    size_t met;   /* how many files had been met before it */
} group;

typedef struct file_list {
    const lbi_text_file **at;
    size_t count;
} file_list;

typedef struct flattener {
    const lbi_text_file *headers;
    lbi_macros macros;
    FILE *out;
    /* What is left of each open file; the first is the caller's text. */
    const char **open;
    size_t open_count;
    size_t own_from; /* the place there of the outermost of lastbit's headers, or 0 */
    file_list met;
    /* Every operation has a branch for its fp64 estimate, and they share files. Those met in one
     * are met in the next. */
    file_list met_if_wide;
    /* The first stands for the whole text. */
    group groups[DEEPEST + 1];
    size_t depth;
} flattener;

/* Returns whether the file was new to the list. */
static bool add_file(file_list *list, const lbi_text_file *file)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->at[i] == file)
            return false;
    list->at[list->count++] = file;
    return true;
}

static void add_files(file_list *list, const file_list *more)
{
    for (size_t i = 0; i < more->count; i++)
        (void)add_file(list, more->at[i]);
}

static const lbi_text_file *find_file(const lbi_text_file *files, lbi_span name)
{
    for (; files && files->name; files++)
        if (lbi_span_is(name, files->name))
            return files;
    return NULL;
}

/* The stream is checked once, when it is closed. */
static void write_line(flattener *f, const char *prefix, lbi_span text)
{
    (void)fputs(prefix, f->out);
    if (f->own_from) {
        lbi_write_bare(f->out, text);
        return;
    }
    (void)fwrite(text.start, 1, lbi_span_length(text), f->out);
    if (text.start == text.end || text.end[-1] != '\n')
        (void)fputc('\n', f->out);
}

/* Whether `line` is the first directive of the header being read, and opens its guard. */
static bool opens_guard(const flattener *f, lbi_line line)
{
    if (f->open_count == 1 || !lbi_span_is(line.directive, "ifndef"))
        return false;
    lbi_line first = lbi_line_at(f->met.at[f->met.count - 1]->text);
    while (*first.text.start &&
           (!lbi_span_length(first.directive) || lbi_span_is(first.directive, "line")))
        first = lbi_line_at(first.text.end);
    if (first.text.start != line.text.start)
        return false;
    /* "#ifndef NAME", "#define NAME 1" gives a default; a guard's macro is empty. */
    lbi_line next = lbi_line_at(line.text.end);
    (void)lbi_take_name(&next.operand);
    return lbi_span_is(next.directive, "define") && lbi_at_end(next.operand);
}

static void end_branch(flattener *f)
{
    group *g = &f->groups[f->depth];
    if (g->wide)
        add_files(&f->met_if_wide, &f->met);
    g->wide = false;
    if (g->written && !g->guard)
        f->met.count = g->met;
}

static bool is_unconditional(const flattener *f)
{
    for (size_t i = 0; i <= f->depth; i++)
        if (f->groups[i].dropped || (f->groups[i].written && !f->groups[i].guard))
            return false;
    return true;
}

static void begin_branch(flattener *f, const lbi_line *line)
{
    group *g = &f->groups[f->depth];
    long truth = g->settled ? 0 : lbi_condition(line, &f->macros);
    g->dropped = truth == 0;
    g->settled |= truth == 1;
    if (truth == 1 && g->written)
        (void)fputs("#else\n", f->out);
    if (truth != LBI_UNKNOWN)
        return;
    if (!g->written && lbi_span_is(line->directive, "elif"))
        write_line(f, f->own_from ? "#if " : "#if", line->operand);
    else
        write_line(f, "", line->text);
    g->written = true;
}

static lb_status open_group(flattener *f, const lbi_line *line)
{
    if (f->depth == DEEPEST)
        return lbi_fail(LB_ERROR_COMPILE, "conditionals nest more than %d deep", DEEPEST);
    group g = {.guard = opens_guard(f, *line),
               .settled = f->groups[f->depth].dropped,
               .wide = lbi_is_wide_condition(line) && is_unconditional(f),
               .met = f->met.count};
    if (g.wide)
        add_files(&f->met, &f->met_if_wide);
    f->groups[++f->depth] = g;
    begin_branch(f, line);
    return LB_OK;
}

static void close_group(flattener *f, const lbi_line *line)
{
    end_branch(f);
    if (f->groups[f->depth--].written)
        write_line(f, "", line->text);
}

static lb_status include(flattener *f, const lbi_line *line)
{
    lbi_span name = lbi_included_name(line->operand);
    const lbi_text_file *file = find_file(f->headers, name);
    bool own = !file;
    if (own)
        file = find_file(lbi_lastbit_headers, name);
    if (file && add_file(&f->met, file)) {
        if (own && !f->own_from)
            f->own_from = f->open_count;
        f->open[f->open_count++] = file->text;
    }
    if (file)
        return LB_OK;
    if (lbi_take(&name, "lastbit/"))
        return lbi_fail(LB_ERROR_COMPILE,
                        "there is no header <lastbit/%.*s> for kernels; use <lastbit/lastbit.h>",
                        (int)lbi_span_length(name), name.start);
    write_line(f, "", line->text);
    return LB_OK;
}

/* A stray #else or #endif is copied, for the compiler to report. */
static lb_status read_line(flattener *f, const lbi_line *line)
{
    lbi_span word = line->directive;
    if (lbi_span_is(word, "if") || lbi_span_is(word, "ifdef") || lbi_span_is(word, "ifndef"))
        return open_group(f, line);
    if (f->depth && (lbi_span_is(word, "elif") || lbi_span_is(word, "else"))) {
        end_branch(f);
        begin_branch(f, line);
    } else if (f->depth && lbi_span_is(word, "endif")) {
        close_group(f, line);
    } else if (!f->groups[f->depth].dropped) {
        if (lbi_span_is(word, "include"))
            return include(f, line);
        write_line(f, "", line->text);
        if (lbi_span_is(word, "define") || lbi_span_is(word, "undef"))
            return lbi_macros_note(&f->macros, lbi_definition(line, &f->macros),
                                   is_unconditional(f));
    }
    return LB_OK;
}

static lb_status read_all(flattener *f, const char *text)
{
    lb_status status = LB_OK;
    f->open[f->open_count++] = text;
    while (status == LB_OK && f->open_count) {
        const char **rest = &f->open[f->open_count - 1];
        if (!**rest) {
            if (--f->open_count == f->own_from)
                f->own_from = 0;
            continue;
        }
        lbi_line line = lbi_line_at(*rest);
        *rest = line.text.end;
        status = read_line(f, &line);
    }
    return status;
}

lb_status lbi_flatten(const char *text, const lbi_text_file *headers, lb_target target, char **flat)
{
    *flat = NULL;
    lbi_text result;
    lb_status status = lbi_text_open(&result);
    if (status != LB_OK)
        return status;
    size_t most = lbi_count_files(lbi_lastbit_headers) + lbi_count_files(headers) + 1;
    flattener f = {.headers = headers,
                   .macros.target = target,
                   .out = result.out,
                   .open = calloc(most, sizeof(const char *)),
                   .met.at = calloc(most, sizeof(const lbi_text_file *)),
                   .met_if_wide.at = calloc(most, sizeof(const lbi_text_file *))};
    status = f.open && f.met.at && f.met_if_wide.at ? read_all(&f, text) : lbi_out_of_memory();
    lbi_macros_free(&f.macros);
    free(f.open);
    free(f.met.at);
    free(f.met_if_wide.at);
    status = lbi_text_finish(&result, status);
    *flat = result.text;
    return status;
}
