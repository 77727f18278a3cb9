/* Splitting PTX into tokens, statements and functions. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "emit/ptx_module.h"
#include "ptx/lexer.h"

#define DEEPEST 32

typedef struct reader {
    lbi_ptx_module *module;
    const lbi_span *next; /* the last token is empty, at the text's terminator */
    const lbi_ptx_statement *visible;
} reader;

/* `tokens` has room for one at each character, and at the terminator. */
static lb_status split(const char *text, lbi_span *tokens, size_t *count)
{
    const char *end = text + strlen(text);
    lbi_ptx_cursor cursor = {.at = text};
    for (*count = 1; lbi_ptx_pass_blanks(&cursor, end); ++*count) {
        const char *start = cursor.at;
        char kind = lbi_ptx_pass_token(&cursor.at);
        if (kind != LBI_TOKEN_WORD && kind != LBI_TOKEN_STRING &&
            !strchr("{}()[]<>,;:=+-@!|", kind))
            return lbi_ptx_refuse("an unknown character", start);
        *tokens++ = (lbi_span){start, cursor.at};
    }
    *tokens = (lbi_span){end, end};
    return cursor.comment == '*' ? lbi_ptx_refuse("a comment with no end", end) : LB_OK;
}

static bool take(reader *r, const char *token)
{
    bool found = lbi_span_is(*r->next, token);
    r->next += found;
    return found;
}

/* Adds the tokens before the first of `marks`, and passes that too. */
static lb_status add(reader *r, lbi_ptx_kind kind, const char *marks)
{
    const lbi_span *start = r->next;
    while (!strchr(marks, *r->next->start))
        r->next++;
    if (!*r->next->start)
        return lbi_ptx_refuse("a statement with no end", start->start);
    lbi_ptx_statement *made = &r->module->statements[r->module->statement_count++];
    *made = (lbi_ptx_statement){kind, {start, r->next++}, start, r->visible};
    if (*start->start == '@')
        made->word += *start[1].start == '!' ? 3 : 2;
    if (kind == LBI_PTX_DECLARATION)
        r->visible = made;
    if (kind == LBI_PTX_INSTRUCTION &&
        (made->word >= made->tokens.end || !isalpha((unsigned char)*made->word->start)))
        return lbi_ptx_refuse("an unknown statement", start->start);
    return LB_OK;
}

static lb_status read_statement(reader *r)
{
    lbi_span first = *r->next;
    if (lbi_span_is(first, ".reg") || lbi_span_is(first, ".local") || lbi_span_is(first, ".param"))
        return add(r, LBI_PTX_DECLARATION, ";");
    if (lbi_span_is(first, ".pragma"))
        return add(r, LBI_PTX_PRAGMA, ";");
    if (lbi_ptx_is_name(first) && *r->next[1].start == ':')
        return add(r, LBI_PTX_LABEL, ":");
    return take(r, ";") ? LB_OK : add(r, LBI_PTX_INSTRUCTION, ";");
}

static lb_status read_body(reader *r)
{
    const lbi_ptx_statement *outer[DEEPEST];
    size_t depth = 0;
    lb_status status = LB_OK;
    do {
        if (*r->next->start == '{' && depth < DEEPEST) {
            outer[depth++] = r->visible;
            status = add(r, LBI_PTX_OPEN, "{");
        } else if (depth == 0) {
            status = lbi_ptx_refuse("a function with no body", r->next->start);
        } else if (*r->next->start == '}') {
            r->visible = outer[--depth];
            status = add(r, LBI_PTX_CLOSE, "}");
        } else {
            status = read_statement(r);
        }
    } while (status == LB_OK && depth);
    return status;
}

static lb_status read_parameters(reader *r)
{
    if (!take(r, "(") || take(r, ")"))
        return LB_OK;
    lb_status status = LB_OK;
    do {
        status = lbi_span_is(*r->next, ".param")
                     ? add(r, LBI_PTX_DECLARATION, ",)")
                     : lbi_ptx_refuse("an unknown kind of parameter", r->next->start);
    } while (status == LB_OK && *r->next[-1].start == ',');
    return status;
}

static const lbi_ptx_statement *next_statement(const reader *r)
{
    return &r->module->statements[r->module->statement_count];
}

static lb_status read_function(reader *r)
{
    lbi_ptx_function function = {.result = *r->next->start == '(' ? next_statement(r) : NULL};
    lb_status status = read_parameters(r);
    if (status != LB_OK)
        return status;
    if (!lbi_ptx_is_name(*r->next))
        return lbi_ptx_refuse("a function with no name", r->next->start);
    function.name = *r->next++;
    function.parameters = next_statement(r);
    status = read_parameters(r);
    (void)take(r, ".noreturn");
    if (status != LB_OK || take(r, ";"))
        return status;
    function.start = next_statement(r);
    status = read_body(r);
    function.end = next_statement(r);
    r->module->functions[r->module->function_count++] = function;
    return status;
}

static lb_status read_item(reader *r)
{
    r->visible = r->module->variables;
    if (take(r, ".version") || take(r, ".target") || take(r, ".address_size")) {
        r->next += *r->next->start != '\0';
        return LB_OK;
    }
    bool outside = take(r, ".extern");
    (void)(take(r, ".visible") || take(r, ".weak"));
    if (take(r, ".func") || take(r, ".entry"))
        return read_function(r);
    if (outside || !(lbi_span_is(*r->next, ".const") || lbi_span_is(*r->next, ".global")))
        return lbi_ptx_refuse("an unknown declaration", r->next->start);
    lb_status status = add(r, LBI_PTX_DECLARATION, ";");
    r->module->variables = r->visible;
    return status;
}

lb_status lbi_ptx_read(const char *text, lbi_ptx_module *module)
{
    *module = (lbi_ptx_module){0};
    module->tokens = reallocarray(NULL, strlen(text) + 1, sizeof *module->tokens);
    size_t count = 0;
    lb_status status = module->tokens ? split(text, module->tokens, &count) : lbi_out_of_memory();
    if (status != LB_OK)
        return status;
    module->statements = calloc(count, sizeof *module->statements);
    module->functions = calloc(count, sizeof *module->functions);
    if (!module->statements || !module->functions)
        return lbi_out_of_memory();
    reader r = {.module = module, .next = module->tokens};
    while (status == LB_OK && *r.next->start)
        status = read_item(&r);
    return status;
}
