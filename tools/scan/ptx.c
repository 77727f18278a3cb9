/* Modules, functions, scopes and declarations. */
#include "scan/ptx.h"

#include <stdio.h>
#include <stdlib.h>

#include "scan/callee.h"

#define MOST_DECLARED (1U << 18)

static void refuse(const lbi_ptx *ptx, const char *cause)
{
    lbi_report_refuse(ptx->code->report,
                      ptx->assembly_line ? ptx->assembly_line : ptx->tokens.stream.line, "%s",
                      cause);
}

lbi_statement lbi_ptx_here(const lbi_ptx *ptx, lbi_step step)
{
    return (lbi_statement){.operation = {.step = (uint8_t)step},
                           .place = ptx->place,
                           .line =
                               ptx->assembly_line ? ptx->assembly_line : ptx->tokens.stream.line};
}

/* `.reg %r<9>` declares %r0 to %r8. */
static lbi_key family_of(lbi_span name)
{
    while (name.end > name.start && (unsigned)(name.end[-1] - '0') < 10)
        name.end--;
    return lbi_key_with(lbi_key_of(name), 0);
}

lbi_key lbi_ptx_name(const lbi_ptx *ptx)
{
    lbi_key key = ptx->tokens.key;
    if (ptx->assembly_line && *ptx->tokens.text.start == '$')
        return lbi_key_with(key, ptx->scopes[0].number);
    if (!ptx->hidden_count)
        return key;
    uint32_t alone = lbi_map_get(&ptx->declared, key);
    uint32_t in_family = lbi_map_get(&ptx->declared, family_of(ptx->tokens.text));
    uint32_t scope = alone > in_family ? alone : in_family;
    return scope ? lbi_key_with(key, scope) : key;
}

lbi_key lbi_ptx_label(const lbi_ptx *ptx, lbi_key word, size_t levels_out)
{
    return lbi_key_with(word,
                        ptx->scopes[levels_out < ptx->depth ? ptx->depth - levels_out : 0].number);
}

static void declare(lbi_ptx *ptx, lbi_key name)
{
    if (ptx->hidden_count == MOST_DECLARED) {
        refuse(ptx, "inner scopes declare more names than the limit of 262144");
    } else if (lbi_report_has_memory(ptx->code->report, LBI_RESERVE(ptx->hidden, ptx->hidden_room,
                                                                    ptx->hidden_count + 1))) {
        ptx->hidden[ptx->hidden_count++] =
            (struct lbi_hidden){name, lbi_map_get(&ptx->declared, name)};
        lbi_report_has_memory(ptx->code->report,
                              lbi_map_put(&ptx->declared, name, ptx->scopes[ptx->depth].number));
    }
}

static void read_directive(lbi_ptx *ptx)
{
    lbi_lexer *tokens = &ptx->tokens;
    if (lbi_lexer_is_at(tokens, ".loc")) {
        ptx->place = lbi_ptx_lines_place(&ptx->lines, tokens);
        return;
    }
    if (lbi_lexer_is_at(tokens, ".file")) {
        lbi_ptx_lines_pass_file(tokens);
        return;
    }
    lbi_span word = tokens->text;
    bool declares = ptx->depth && (lbi_span_take(&word, ".reg") || lbi_span_take(&word, ".param"));
    while (tokens->kind != ';' && tokens->kind != LBI_TOKEN_END) {
        char first = *tokens->text.start;
        bool is_name = declares && tokens->kind == LBI_TOKEN_WORD && first != '.' &&
                       (unsigned)(first - '0') >= 10;
        lbi_key name = tokens->key;
        lbi_key family = is_name ? lbi_key_with(name, 0) : 0;
        lbi_lexer_next(tokens);
        if (is_name)
            declare(ptx, tokens->kind == '<' ? family : name);
    }
}

static void open_scope(lbi_ptx *ptx)
{
    if (ptx->depth + 1 == LBI_DEEPEST_SCOPE) {
        refuse(ptx, "braces nest deeper than the limit of 255");
        return;
    }
    ptx->depth++;
    ptx->scopes[ptx->depth].number = ++ptx->scope_count;
    ptx->scopes[ptx->depth].hidden_count = ptx->hidden_count;
}

static void close_scope(lbi_ptx *ptx)
{
    while (ptx->hidden_count > ptx->scopes[ptx->depth].hidden_count) {
        const struct lbi_hidden *hidden = &ptx->hidden[--ptx->hidden_count];
        lbi_report_has_memory(ptx->code->report,
                              lbi_map_put(&ptx->declared, hidden->name, hidden->scope));
    }
    ptx->depth--;
    if (!ptx->hidden_count)
        lbi_map_clear(&ptx->declared);
    else if (ptx->declared.count > 2 * MOST_DECLARED)
        refuse(ptx, "inner scopes declare more names than the limit of 262144");
}

/* Stops at the brace that ends the function, or at the end of the text. */
static void read_statements(lbi_ptx *ptx)
{
    lbi_lexer *tokens = &ptx->tokens;
    while (tokens->kind != LBI_TOKEN_END && (tokens->kind != '}' || ptx->depth)) {
        if (tokens->kind == LBI_TOKEN_WORD && *tokens->text.start == '.') {
            read_directive(ptx);
            continue;
        }
        if (tokens->kind == LBI_TOKEN_WORD || tokens->kind == '@') {
            lbi_ptx_read_instruction(ptx);
            continue;
        }
        if (tokens->kind == '{')
            open_scope(ptx);
        else if (tokens->kind == '}')
            close_scope(ptx);
        else if (tokens->kind != ';' && !ptx->assembly_line)
            refuse(ptx, "this starts no statement of PTX");
        lbi_lexer_next(tokens);
    }
}

static void begin_body(lbi_ptx *ptx)
{
    ptx->depth = ptx->hidden_count = 0;
    ptx->scopes[0].number = ++ptx->scope_count;
    lbi_map_clear(&ptx->declared);
}

static void read_function(lbi_ptx *ptx)
{
    lbi_lexer *tokens = &ptx->tokens;
    bool named = false;
    size_t brackets = 0;
    bool pragma = false;
    for (lbi_lexer_next(tokens); tokens->kind != '{'; lbi_lexer_next(tokens)) {
        if (tokens->kind == LBI_TOKEN_END) {
            refuse(ptx, "the file ends inside the heading of a function");
            return;
        }
        if (tokens->kind == ';' && !pragma)
            return;
        pragma = tokens->kind != ';' && (pragma || lbi_lexer_is_at(tokens, ".pragma"));
        brackets += tokens->kind == '(';
        brackets -= tokens->kind == ')' && brackets;
        if (!named && !brackets && tokens->kind == LBI_TOKEN_WORD && *tokens->text.start != '.') {
            lbi_code_name(ptx->code, tokens->text);
            named = true;
        }
    }
    if (!named)
        refuse(ptx, "a function has no name");
    ptx->place = (lbi_place){0};
    lbi_code_begin(ptx->code);
    begin_body(ptx);
    lbi_lexer_next(tokens);
    read_statements(ptx);
    if (tokens->kind == LBI_TOKEN_END)
        refuse(ptx, "the file ends inside a function");
    /* An intrinsic is reported where it is called. */
    if (ptx->code->report->status == LB_OK && !lbi_cuda_intrinsic(ptx->code->kernel.name))
        lbi_code_end(ptx->code);
}

static bool starts_declaration(const lbi_lexer *tokens)
{
    static const char *const words[] = {".visible", ".weak",  ".extern",
                                        ".global",  ".const", ".shared"};
    for (size_t i = 0; i < LBI_COUNT(words); i++)
        if (lbi_lexer_is_at(tokens, words[i]))
            return true;
    return false;
}

void lbi_ptx_scan(lbi_ptx *ptx, int file)
{
    lbi_lexer *tokens = &ptx->tokens;
    lbi_report *report = ptx->code->report;
    ptx->assembly_line = 0;
    tokens->stream = lbi_stream_open(report, file, LBI_LONGEST_TOKEN + 2);
    lbi_ptx_lines_open(&ptx->lines, report, file);
    /* Between functions anything may stand: cuobjdump writes a heading before each module. */
    bool declaring = false;
    for (lbi_lexer_next(tokens); tokens->kind != LBI_TOKEN_END; lbi_lexer_next(tokens)) {
        if (lbi_lexer_is_at(tokens, ".entry") || lbi_lexer_is_at(tokens, ".func")) {
            read_function(ptx);
            declaring = false;
        } else if (lbi_lexer_is_at(tokens, ".version")) {
            ptx->lines.module++;
        } else if (tokens->kind == LBI_TOKEN_WORD && lbi_span_find(tokens->text, ".approx")) {
            refuse(ptx, "an instruction is outside any function");
        } else {
            declaring = tokens->kind != ';' && (declaring || starts_declaration(tokens));
        }
    }
    if (declaring)
        refuse(ptx, "the file ends inside a declaration");
    lbi_ptx_lines_close(&ptx->lines);
    lbi_stream_close(&tokens->stream);
}

void lbi_ptx_begin_assembly(lbi_ptx *ptx, const lbi_statement *call)
{
    ptx->assembly_line = call->line;
    ptx->place = call->place;
    begin_body(ptx);
}

lbi_key lbi_ptx_argument(const lbi_ptx *ptx, size_t index)
{
    char name[24];
    (void)snprintf(name, sizeof name, "$%zu", index);
    return lbi_key_with(lbi_key_of(lbi_span_of(name)), ptx->scopes[0].number);
}

void lbi_ptx_read_assembly(lbi_ptx *ptx, const char *text)
{
    ptx->tokens.stream = lbi_stream_of_text(ptx->code->report, text);

    /* A scope may open in one piece of assembly and close in another. */
    do {
        lbi_lexer_next(&ptx->tokens);
        read_statements(ptx);
    } while (ptx->tokens.kind != LBI_TOKEN_END);
}

void lbi_ptx_release(lbi_ptx *ptx)
{
    lbi_map_free(&ptx->declared);
    free(ptx->hidden);
}
