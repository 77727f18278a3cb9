#include "compile/condition.h"

#include <stdlib.h>
#include <string.h>

/* C promises 63 levels of parentheses. */
#define DEEPEST 64

typedef struct reader {
    lbi_span rest;
    const lbi_macros *macros;
    int depth;
    bool lost; /* it met something that it does not understand */
} reader;

static long take_any(reader *r);

static long truth(long value)
{
    return value == LBI_UNKNOWN ? value : value != 0;
}

static long negated(long value)
{
    return value == LBI_UNKNOWN ? value : !value;
}

static long take_defined(reader *r)
{
    bool open = lbi_take(&r->rest, "(");
    long defined = lbi_macros_find(r->macros, lbi_take_name(&r->rest)).defined;
    r->lost |= open && !lbi_take(&r->rest, ")");
    return defined;
}

static long take_word(reader *r)
{
    lbi_span word = lbi_take_name(&r->rest);
    size_t length = lbi_span_length(word);
    r->lost |= !length;
    if (lbi_span_is(word, "defined"))
        return take_defined(r);
    if (length < 10 && strspn(word.start, "0123456789") == length)
        return strtol(word.start, NULL, 0);
    return lbi_macros_find(r->macros, word).value;
}

static long take_operand(reader *r)
{
    long value = LBI_UNKNOWN;
    if (++r->depth > DEEPEST) {
        r->lost = true;
    } else if (lbi_take(&r->rest, "!")) {
        value = negated(take_operand(r));
    } else if (lbi_take(&r->rest, "(")) {
        value = take_any(r);
        r->lost |= !lbi_take(&r->rest, ")");
    } else {
        value = take_word(r);
    }
    r->depth--;
    return value;
}

/* The other comparisons are only passed over. */
static long take_comparison(reader *r)
{
    long left = take_operand(r);
    if (lbi_take(&r->rest, "==")) {
        long right = take_operand(r);
        return left == LBI_UNKNOWN || right == LBI_UNKNOWN ? LBI_UNKNOWN : left == right;
    }
    if (!lbi_take(&r->rest, "<") && !lbi_take(&r->rest, ">"))
        return left;
    (void)lbi_take(&r->rest, "=");
    (void)take_operand(r);
    return LBI_UNKNOWN;
}

static long both(long a, long b)
{
    if (!a || !b)
        return 0;
    return a == LBI_UNKNOWN || b == LBI_UNKNOWN ? LBI_UNKNOWN : 1;
}

static long take_all(reader *r)
{
    long all = take_comparison(r);
    while (lbi_take(&r->rest, "&&"))
        all = both(all, take_comparison(r));
    return all;
}

static long take_any(reader *r)
{
    long any = take_all(r);
    while (lbi_take(&r->rest, "||"))
        any = negated(both(negated(any), negated(take_all(r))));
    return any;
}

/* The value of `text`, if `take` reads the whole of it. */
static long evaluate(lbi_span text, const lbi_macros *macros, long (*take)(reader *))
{
    reader r = {.rest = text, .macros = macros};
    long value = take(&r);
    /* The text may go on after a comment. */
    const char *close = memmem(r.rest.start, lbi_span_length(r.rest), "*/", 2);
    bool whole = lbi_at_end(r.rest) && (!close || lbi_at_end((lbi_span){close + 2, text.end}));
    return whole && !r.lost ? value : LBI_UNKNOWN;
}

long lbi_condition(const lbi_line *line, const lbi_macros *macros)
{
    if (lbi_span_is(line->directive, "else"))
        return 1;
    if (lbi_span_is(line->directive, "ifdef"))
        return evaluate(line->operand, macros, take_defined);
    if (lbi_span_is(line->directive, "ifndef"))
        return negated(evaluate(line->operand, macros, take_defined));
    return truth(evaluate(line->operand, macros, take_any));
}

lbi_macro lbi_definition(const lbi_line *line, const lbi_macros *macros)
{
    lbi_span rest = line->operand;
    lbi_macro macro = {.name = lbi_take_name(&rest)};
    if (lbi_span_is(line->directive, "define")) {
        macro.defined = 1;
        /* Anything longer than one operand could bind to its neighbours where it is used. */
        macro.value = *rest.start == '(' ? LBI_UNKNOWN : evaluate(rest, macros, take_operand);
    }
    return macro;
}

bool lbi_is_wide_condition(const lbi_line *line)
{
    lbi_span rest = line->operand;
    /* The two differ only inside liblastbit. */
    return lbi_span_is(line->directive, "if") &&
           (lbi_take(&rest, "LBI_HAS_WIDE") || lbi_take(&rest, "LBI_HAS_FUSED")) &&
           lbi_at_end(rest);
}
