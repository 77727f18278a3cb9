#include "compile/directive.h"

#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* Past one character, or past a backslash and what it escapes. */
static const char *after_character(const char *at)
{
    if (at[0] != '\\' || !at[1])
        return at + 1;
    return at + (at[1] == '\r' && at[2] == '\n' ? 3 : 2);
}

/* At the first `stop` that is not escaped, or at the end of the line. */
static const char *up_to(const char *at, char stop)
{
    while (*at && *at != '\n' && *at != stop)
        at = after_character(at);
    return at;
}

/* Past one comment, literal or character. */
static const char *after_item(const char *at)
{
    if (at[0] == '/' && at[1] == '*') {
        const char *close = strstr(at + 2, "*/");
        return close ? close + 2 : at + strlen(at);
    }
    if (at[0] == '/' && at[1] == '/')
        return up_to(at, '\n');
    if (*at == '"' || *at == '\'') {
        const char *close = up_to(at + 1, *at);
        return close + (*close == *at);
    }
    return after_character(at);
}

static void skip_blanks(lbi_span *rest)
{
    while (rest->start < rest->end && strchr(" \t\r\n\\", *rest->start))
        rest->start++;
}

lbi_line lbi_line_at(const char *start)
{
    const char *end = start;
    while (*end && *end != '\n')
        end = after_item(end);
    lbi_line line = {
        .text = {start, end + (*end == '\n')}, .directive = {end, end}, .operand = {start, end}};
    if (lbi_take(&line.operand, "#"))
        line.directive = lbi_take_name(&line.operand);
    return line;
}

void lbi_write_bare(FILE *out, lbi_span line)
{
    size_t tabs = strspn(line.start, " ") / 4;
    bool begun = false;
    bool apart = false;
    for (const char *at = line.start, *next; at < line.end; at = next) {
        next = after_item(at);
        if (strchr(" \n\\", *at) || (*at == '/' && next - at > 1)) {
            apart = begun;
            continue;
        }
        for (; tabs; tabs--)
            (void)fputc('\t', out);
        (void)fprintf(out, "%s%.*s", apart ? " " : "", (int)(next - at), at);
        begun = true;
        apart = false;
    }
    if (begun)
        (void)fputc('\n', out);
}

size_t lbi_span_length(lbi_span span)
{
    return (size_t)(span.end - span.start);
}

bool lbi_span_is(lbi_span span, const char *text)
{
    return lbi_span_length(span) == strlen(text) && memcmp(span.start, text, strlen(text)) == 0;
}

bool lbi_span_equal(lbi_span a, lbi_span b)
{
    return lbi_span_length(a) == lbi_span_length(b) &&
           memcmp(a.start, b.start, lbi_span_length(a)) == 0;
}

lbi_span lbi_take_name(lbi_span *rest)
{
    skip_blanks(rest);
    const char *start = rest->start;
    while (rest->start < rest->end && strchr(NAME_CHARACTERS, *rest->start))
        rest->start++;
    return (lbi_span){start, rest->start};
}

bool lbi_take(lbi_span *rest, const char *token)
{
    skip_blanks(rest);
    size_t length = strlen(token);
    if (lbi_span_length(*rest) < length || memcmp(rest->start, token, length) != 0)
        return false;
    rest->start += length;
    return true;
}

bool lbi_at_end(lbi_span rest)
{
    return lbi_take(&rest, "//") || lbi_take(&rest, "/*") || rest.start == rest.end;
}

lbi_span lbi_included_name(lbi_span rest)
{
    const char *close = NULL;
    if (lbi_take(&rest, "<"))
        close = memchr(rest.start, '>', lbi_span_length(rest));
    else if (lbi_take(&rest, "\""))
        close = memchr(rest.start, '"', lbi_span_length(rest));
    return (lbi_span){rest.start, close ? close : rest.start};
}
