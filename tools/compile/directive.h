/* Reading source text line by line, as a preprocessor does. */
#ifndef LBI_COMPILE_DIRECTIVE_H
#define LBI_COMPILE_DIRECTIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* The characters from `start` up to, but without, `end`. */
typedef struct lbi_span {
    const char *start;
    const char *end;
} lbi_span;

/* A line with its continuations, and with the whole of any comment that starts on it. */
typedef struct lbi_line {
    lbi_span text;      /* with its newline, if it has one */
    lbi_span directive; /* "include"; empty unless the line starts with # */
    lbi_span operand;   /* what follows the directive */
} lbi_line;

lbi_line lbi_line_at(const char *start);

/* Writes a line without its comments and continuations, and with one blank for each run of them. It
 * keeps the indentation as tabs, and writes nothing if nothing else is left. */
void lbi_write_bare(FILE *out, lbi_span line);

size_t lbi_span_length(lbi_span span);
bool lbi_span_is(lbi_span span, const char *text);
bool lbi_span_equal(lbi_span a, lbi_span b);

/* What "%.*s" takes. */
#define LBI_SPAN_ARGUMENTS(span) (int)lbi_span_length(span), (span).start

/* These pass over blanks, and then move the start of `rest` past what they take. */
lbi_span lbi_take_name(lbi_span *rest);
bool lbi_take(lbi_span *rest, const char *token);

/* Whether only blanks are left, or a comment follows them. */
bool lbi_at_end(lbi_span rest);

/* What an #include's operand names. Empty if a macro does. */
lbi_span lbi_included_name(lbi_span rest);

#endif
