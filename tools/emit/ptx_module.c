/* Looking things up in a module. */
#include "emit/ptx_module.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

void lbi_ptx_free(lbi_ptx_module *module)
{
    free(module->tokens);
    free(module->statements);
    free(module->functions);
    *module = (lbi_ptx_module){0};
}

lb_status lbi_ptx_refuse(const char *why, const char *place)
{
    size_t length = strcspn(place, "\n");
    return lbi_fail(LB_ERROR_UNSUPPORTED, "the PTX from NVRTC cannot be lowered, for %s: %.*s", why,
                    length < 100 ? (int)length : 100, place);
}

const lbi_ptx_function *lbi_ptx_find_function(const lbi_ptx_module *module, lbi_span name)
{
    for (size_t i = 0; i < module->function_count; i++)
        if (lbi_span_equal(module->functions[i].name, name))
            return &module->functions[i];
    return NULL;
}

/* %r<9> declares %r0 to %r8. */
static bool is_numbered(lbi_span name, lbi_span stem)
{
    size_t length = lbi_span_length(stem);
    return lbi_span_length(name) > length && memcmp(name.start, stem.start, length) == 0 &&
           name.start + length + strspn(name.start + length, "0123456789") == name.end;
}

static bool declares(const lbi_ptx_statement *declaration, lbi_span name)
{
    lbi_tokens all = declaration->tokens;
    for (const lbi_span *token = all.start; token < all.end && *token->start != '='; token++) {
        if (!lbi_ptx_is_name(*token))
            continue;
        if (*token[1].start != '<') {
            if (lbi_span_equal(*token, name))
                return true;
        } else if (is_numbered(name, *token) && strtol(name.start + lbi_span_length(*token), NULL,
                                                       10) < strtol(token[2].start, NULL, 10)) {
            return true;
        }
    }
    return false;
}

const lbi_ptx_statement *lbi_ptx_find_declaration(const lbi_ptx_statement *at, lbi_span name)
{
    const lbi_ptx_statement *declaration = at->visible;
    while (declaration && !declares(declaration, name))
        declaration = declaration->visible;
    return declaration;
}

lbi_tokens lbi_ptx_operand(const lbi_ptx_statement *instruction, int index)
{
    const lbi_span *end = instruction->tokens.end;
    const lbi_span *start = instruction->word + 1;
    int depth = 0;
    for (const lbi_span *token = start; token < end; token++) {
        depth += (strchr("([{", *token->start) != NULL) - (strchr(")]}", *token->start) != NULL);
        if (depth || *token->start != ',')
            continue;
        if (index-- == 0)
            return (lbi_tokens){start, token};
        start = token + 1;
    }
    return (lbi_tokens){index ? end : start, end};
}

bool lbi_ptx_is_name(lbi_span token)
{
    char first = *token.start;
    return isalpha((unsigned char)first) ||
           (lbi_span_length(token) > 1 && (first == '_' || first == '%' || first == '$'));
}

static bool has_at(lbi_span word, const char *place, const char *part)
{
    const char *after = place + strlen(part);
    return strncmp(place, part, strlen(part)) == 0 && (after == word.end || *after == '.');
}

bool lbi_ptx_is(const lbi_ptx_statement *statement, const char *stem)
{
    return statement->kind != LBI_PTX_LABEL &&
           has_at(*statement->word, statement->word->start, stem);
}

bool lbi_ptx_has(const lbi_ptx_statement *statement, const char *part)
{
    for (const char *place = statement->word->start; place < statement->word->end; place++)
        if (has_at(*statement->word, place, part))
            return true;
    return false;
}
