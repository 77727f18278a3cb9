/* A list as free text: values between blanks, commas and semicolons, in any brackets, as Python,
 * NumPy, PyTorch, JSON, C and MATLAB write them. A row is a line, or what one pair of brackets
 * holds.
 */
#include "inputs/list/list.h"

#include <stdlib.h>
#include <string.h>

#define OPENERS "([{"
#define CLOSERS ")]}"
#define WORD_ENDS LBI_LIST_BLANKS OPENERS CLOSERS "\n,;=\"'"

typedef struct bracket {
    lbi_field opener;
    bool call;    /* as in float("inf"): it makes no row */
    bool negated; /* by an odd number of signs before calls */
} bracket;

typedef struct reader {
    lbi_list *list;
    bracket open[LBI_DEEPEST_BRACKETS + 1]; /* the first stands for the text outside all */
    size_t depth;
    bool after_separator; /* or at a row's start */
    lbi_field gap;        /* a separator with no value before it */
    /* Outside brackets: the first line with one value, and the first that may be "1 234". */
    lbi_field single, spaced;
} reader;

/* The length of "x = " or "float x[] = " at the start, if brackets or a call follow; else 0. */
static size_t assignment_length(const char *text)
{
    size_t name = strcspn(text, "=\n,;(#");
    if (text[name] != '=' || strchr("+-." OPENERS LBI_LIST_DIGITS, *text))
        return 0;
    const char *value = text + name + 1 + strspn(text + name + 1, LBI_LIST_BLANKS "\n");
    char after_word = value[strcspn(value, WORD_ENDS)];
    return after_word && strchr(OPENERS, after_word) ? name + 1 : 0;
}

static lbi_field take_word(lbi_list *list)
{
    lbi_field word = {list->at, 0, list->line};
    /* A # after a point is no comment: old Windows programs print 1.#INF. */
    while (!strchr(WORD_ENDS, *list->at) &&
           (!lbi_list_is_comment(list->at) || (list->at > word.text && list->at[-1] == '.')))
        list->at++;
    word.length = (size_t)(list->at - word.text);
    return lbi_field_trimmed(word);
}

static lbi_field without_module(lbi_field name)
{
    const char *dot = memrchr(name.text, '.', name.length);
    size_t skipped = dot ? (size_t)(dot + 1 - name.text) : 0;
    return (lbi_field){name.text + skipped, name.length - skipped, name.line};
}

/* The digits printed for a narrow type mean another number in any other. */
static lb_status check_dtype(const lbi_list *list, lbi_field word)
{
    static const char *const names[] = {
        [LB_F32] = "float32 ", [LB_F16] = "float16 half ", [LB_BF16] = "bfloat16 "};
    for (lb_type type = 0; type < sizeof names / sizeof *names; type++)
        if (type != list->inputs->type && lbi_field_is_among(without_module(word), names[type]))
            return lbi_list_refuse(list, word, "is not %s; give the type as %s, or remove it",
                                   lb_type_name(list->inputs->type), lb_type_name(type));
    return LB_OK;
}

static bool is_call(lbi_field word)
{
    return lbi_field_is_among(without_module(word), "array asarray tensor list tuple float fromhex "
                                                    "float16 bfloat16 float32 float64 ");
}

static lb_status open_bracket(reader *self, bool call, bool negated)
{
    lbi_list *list = self->list;
    lbi_field opener = {list->at++, 1, list->line};
    if (self->depth == LBI_DEEPEST_BRACKETS)
        return lbi_list_refuse(list, opener, "is over the limit of %d nested brackets",
                               LBI_DEEPEST_BRACKETS);
    const char *end = list->at + strspn(list->at, "." LBI_LIST_DIGITS);
    if (!call && *opener.text == '(' && *end == ')' && end > list->at)
        return lbi_list_refuse(
            list, (lbi_field){opener.text, (size_t)(end + 1 - opener.text), list->line},
            "may be a negative number, as accountants write it; drop the "
            "brackets, or write a minus");
    self->open[self->depth + 1] =
        (bracket){opener, call, negated != self->open[self->depth].negated};
    self->depth++;
    self->after_separator = true;
    return call ? LB_OK : lbi_list_end_row(list);
}

static lb_status close_bracket(reader *self)
{
    lbi_list *list = self->list;
    lbi_field closer = {list->at++, 1, list->line};
    const bracket *last = &self->open[self->depth];
    if (!self->depth || strcspn(OPENERS, (char[]){*last->opener.text, '\0'}) !=
                            strcspn(CLOSERS, (char[]){*closer.text, '\0'}))
        return lbi_list_refuse(list, closer, "closes no bracket of its kind");
    self->depth--;
    self->after_separator = false;
    self->gap.text = NULL;
    return last->call ? LB_OK : lbi_list_end_row(list);
}

/* Moves to the end of a call, past such as "dtype=float32, grad_fn=<ExpBackward0>". */
static lb_status skip_keywords(lbi_list *list)
{
    lb_status status = LB_OK;
    while (status == LB_OK && *list->at && !strchr(CLOSERS OPENERS, *list->at)) {
        status = check_dtype(list, take_word(list));
        if (*list->at && !strchr(CLOSERS OPENERS, *list->at))
            list->line += *list->at++ == '\n';
    }
    return status;
}

static lb_status add(reader *self, lbi_field field)
{
    if (self->gap.text)
        return lbi_list_refuse(self->list, self->gap,
                               "has no value before it; write nan if that is meant");
    self->after_separator = false;
    return lbi_list_add(self->list, field, self->open[self->depth].negated);
}

static lb_status read_word(reader *self)
{
    lbi_list *list = self->list;
    lbi_field word = take_word(list);
    if (word.length == 0)
        return lbi_list_refuse(list, (lbi_field){list->at, 1 + (*list->at == '/'), list->line},
                               *list->at == '/' ? "is never closed"
                                                : "is out of place; write only the values");
    if (*list->at == '=' && self->open[self->depth].call &&
        lbi_field_is_among(word, "dtype device requires_grad grad_fn "))
        return skip_keywords(list);
    bool negated = *word.text == '-';
    lbi_field name = {word.text + negated, word.length - negated, word.line};
    if (*list->at == '(' && is_call(name)) {
        lb_status status = check_dtype(list, name);
        return status == LB_OK ? open_bracket(self, true, negated) : status;
    }
    lb_status status = add(self, word);
    /* As in 1'000 or 1.5(2). */
    if (status == LB_OK && *list->at && strchr(OPENERS "'\"", *list->at))
        return lbi_list_refuse(list, (lbi_field){word.text, strcspn(word.text, " \n"), word.line},
                               "is not a number; write one like 1234.5");
    return status;
}

static bool reads_as_one_number(lbi_field run)
{
    return lbi_field_has_decimal_comma(run) || lbi_field_is_grouped(run, ',', '.') ||
           lbi_field_is_grouped(run, '.', ',');
}

/* Outside brackets a comma or a space may lie inside a number. If that reading would make a row
 * too, the line is refused. */
static lb_status check_line(reader *self)
{
    lbi_list *list = self->list;
    const char *at = list->at;
    while (!strchr(OPENERS "\n\"'", *at) && !lbi_list_is_comment(at))
        at++;
    lbi_field line = lbi_field_trimmed((lbi_field){list->at, (size_t)(at - list->at), list->line});
    while (line.length && strchr(",;", line.text[line.length - 1]))
        line.length--;
    size_t runs = 0;
    for (const char *end = line.text + line.length, *run = line.text; run < end; run = at + 1) {
        for (at = run; at < end && !strchr(LBI_LIST_BLANKS ";", *at);)
            at++;
        lbi_field field = {run, (size_t)(at - run), line.line};
        field.length -= field.length && at[-1] == ',';
        runs += field.length > 0;
        if (memchr(run, ',', field.length) && reads_as_one_number(field) &&
            (list->columns == 0 || field.length < line.length))
            return lbi_list_refuse(list, field,
                                   "may be one number or several; write numbers like 1234.5, and "
                                   "put a space after a comma between them");
    }
    if (runs == 1 && !self->single.text)
        self->single = line;
    if (list->columns == 0 && lbi_field_is_grouped(line, ' ', '.')) {
        self->spaced = self->spaced.text ? self->spaced : line;
        if (memmem(line.text, line.length, " 0", 2))
            self->single = line;
    }
    if (self->single.text && self->spaced.text)
        return lbi_list_refuse(list, self->spaced,
                               "may be one number or several; remove the space, or put a comma "
                               "before it");
    return LB_OK;
}

static lb_status read_separator(reader *self)
{
    lbi_list *list = self->list;
    lbi_field separator = {list->at++, 1, list->line};
    if (self->after_separator && !self->gap.text)
        self->gap = separator;
    self->after_separator = true;
    return *separator.text == ';' && self->depth ? lbi_list_end_row(list) : LB_OK;
}

static lb_status read_line_end(reader *self)
{
    lbi_list *list = self->list;
    lb_status status = self->depth ? LB_OK : lbi_list_end_row(list);
    list->at++;
    list->line++;
    if (self->depth || status != LB_OK)
        return status;
    self->after_separator = true;
    self->gap.text = NULL;
    lbi_list_skip_blanks(list);
    return check_line(self);
}

static lb_status read_next(reader *self)
{
    lbi_list *list = self->list;
    char next = *list->at;
    if (next == '\n')
        return read_line_end(self);
    if (next == ',' || next == ';')
        return read_separator(self);
    if (strchr(OPENERS, next))
        return open_bracket(self, false, false);
    if (strchr(CLOSERS, next))
        return close_bracket(self);
    if (next != '"' && next != '\'')
        return read_word(self);
    lbi_field field;
    lb_status status = lbi_list_take_quoted(list, &field);
    return status == LB_OK ? add(self, field) : status;
}

static lb_status read_free_text(lbi_list *list)
{
    reader self = {.list = list, .after_separator = true};
    lbi_list_skip_blanks(list);
    list->at += assignment_length(list->at);
    lb_status status = check_line(&self);
    for (lbi_list_skip_blanks(list); status == LB_OK && *list->at; lbi_list_skip_blanks(list))
        status = read_next(&self);
    if (status == LB_OK && self.depth)
        return lbi_list_refuse(list, self.open[self.depth].opener, "is never closed");
    return status == LB_OK ? lbi_list_end_row(list) : status;
}

static lb_status read_text(lbi_list *list)
{
    lb_status status = lbi_list_read_header(list);
    if (status != LB_OK)
        return status;
    lbi_list_skip_lines(list);
    bool table = list->header_line && list->delimiter && list->columns && *list->at &&
                 !strchr(OPENERS, *list->at);
    status = table ? lbi_list_read_table(list) : read_free_text(list);
    return status == LB_OK ? lbi_list_check_commas(list) : status;
}

lb_status lbi_inputs_from_list(lb_inputs *inputs, const char *path, const char *bytes, size_t size)
{
    char *text = NULL;
    lb_status status = lbi_list_decode(path, bytes, size, &text);
    lbi_list list = {.path = path,
                     .inputs = inputs,
                     .at = text,
                     .line = 1,
                     .columns = inputs->arity > 1 ? (size_t)inputs->arity : 0,
                     .column_of = {0, 1, 2}};
    if (status == LB_OK)
        status = read_text(&list);
    free(text);
    return status;
}
