#include "emit/ptx_writer.h"

#include <string.h>

#include "ptx/lexer.h"

void lbi_ptx_give_up(lbi_ptx_writer *w, const char *why, lbi_ptx_place s)
{
    if (w->status == LB_OK)
        w->status = lbi_ptx_refuse(why, s->tokens.start->start);
}

static bool is_variable(lbi_ptx_place declaration)
{
    return lbi_ptx_is(declaration, ".const") || lbi_ptx_is(declaration, ".global");
}

void lbi_ptx_write_name(lbi_ptx_writer *w, int depth, lbi_span name)
{
    if (depth < 0)
        (void)fputs("lbi_", w->out);
    else
        (void)fprintf(w->out, "lbi%d%s_", depth, lbi_take(&name, "%") ? "" : "n");
    for (const char *c = name.start; c < name.end; c++)
        (void)fputc(*c == '$' ? 'S' : *c, w->out);
}

static bool has_label(const lbi_ptx_function *function, lbi_span name)
{
    for (lbi_ptx_place s = function->start; s < function->end; s++)
        if (s->kind == LBI_PTX_LABEL && lbi_span_equal(*s->word, name))
            return true;
    return false;
}

static void write_use(lbi_ptx_writer *w, lbi_ptx_place s, lbi_span name)
{
    lbi_span number = name;
    lbi_ptx_place declaration = lbi_ptx_find_declaration(s, name);
    if (declaration && !lbi_ptx_is(declaration, ".param")) {
        w->used[declaration - w->module->statements] = true;
        lbi_ptx_write_name(w, is_variable(declaration) ? -1 : w->depth, name);
    } else if (lbi_take(&number, LBI_PTX_OPERAND)) {
        (void)fprintf(w->out, "%s%.*s", w->style.operand, LBI_SPAN_ARGUMENTS(number));
    } else if (has_label(w->frames[w->depth].function, name)) {
        lbi_ptx_write_name(w, w->depth, name);
    } else {
        lbi_ptx_give_up(w, "a name that is no register, label or constant", s);
    }
}

static bool is_word(const lbi_span *token)
{
    return lbi_ptx_is_word_character(*token->start);
}

void lbi_ptx_write_tokens(lbi_ptx_writer *w, lbi_ptx_place s, lbi_tokens tokens)
{
    for (const lbi_span *token = tokens.start; token < tokens.end; token++) {
        if (token > tokens.start &&
            (token - 1 == s->word || (is_word(token) && is_word(token - 1))))
            (void)fputc(' ', w->out);
        if (*token->start == '"' && s->kind != LBI_PTX_PRAGMA)
            lbi_ptx_give_up(w, "a string", s);
        if (!lbi_ptx_is_name(*token) || (token == s->word && s->kind == LBI_PTX_INSTRUCTION))
            (void)fprintf(w->out, "%.*s", LBI_SPAN_ARGUMENTS(*token));
        else if (s->kind != LBI_PTX_DECLARATION)
            write_use(w, s, *token);
        else if (token[-1].start[0] == '=' || token[-1].start[0] == '{')
            lbi_ptx_give_up(w, "a table of addresses", s);
        else
            lbi_ptx_write_name(w, is_variable(s) ? -1 : w->depth, *token);
    }
}

void lbi_ptx_write_operand(lbi_ptx_writer *w, const char *before, lbi_ptx_place s, int index,
                           const char *after)
{
    (void)fputs(before, w->out);
    lbi_ptx_write_tokens(w, s, lbi_ptx_operand(s, index));
    (void)fputs(after, w->out);
}

void lbi_ptx_write_guard(lbi_ptx_writer *w, lbi_ptx_place s)
{
    lbi_ptx_write_tokens(w, s, (lbi_tokens){s->tokens.start, s->word});
    if (s->word != s->tokens.start)
        (void)fputc(' ', w->out);
}
