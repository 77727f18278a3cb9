/* A list as free text: values between blanks, commas and semicolons, in any brackets, as Python,
 * NumPy, PyTorch, JSON, C and MATLAB write them. A row is a line, or what one pair of brackets
 * holds. */
#include "inputs/list/list.h"

#include <stdlib.h>
#include <string.h>

#include "base/defaults.h"

#define DEEPEST_BRACKETS 64
#define OPENERS LBI_LIST_OPENERS
#define CLOSERS ")]}"
#define WORD_ENDS LBI_LIST_BLANKS OPENERS CLOSERS ",;=\"'"

typedef struct bracket {
    lbi_field opener;
    bool call;    /* as in float("inf"): it makes no row */
    bool negated; /* by an odd number of signs before calls */
} bracket;

typedef struct reader {
    lbi_list *list;
    bracket open[DEEPEST_BRACKETS + 1]; /* the first stands for the text outside all */
    size_t depth;
    bool after_separator; /* or at a row's start */
    bool in_keywords;     /* the rest of a call, as "dtype=float32, grad_fn=<ExpBackward0>" */
    lbi_field gap;        /* a separator with no value before it */
    /* Outside brackets: the first line with one value, and the first that may be "1 234". */
    lbi_field single, spaced;
} reader;

/* The digits printed for a narrow type mean another number in any other. */
static lb_status check_dtype(const lbi_list *list, lbi_field word)
{
    for (lb_type type = LB_F32; type <= LB_BF16; type++)
        if (type != list->inputs->type && lbi_field_is(word, (lbi_form)type))
            return lbi_list_refuse(list, word, "is not %s; give the type as %s, or remove it",
                                   lb_type_name(list->inputs->type), lb_type_name(type));
    return LB_OK;
}

static lb_status open_bracket(reader *self, bool call, bool negated)
{
    lbi_list *list = self->list;
    lbi_field opener = {list->at++, 1, list->line};
    if (self->depth == DEEPEST_BRACKETS)
        return lbi_list_refuse(list, opener, "is over the limit of %d nested brackets",
                               DEEPEST_BRACKETS);
    const char *end = list->at + strspn(list->at, ".0123456789");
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
    self->in_keywords = false;
    self->gap.text = NULL;
    return last->call ? LB_OK : lbi_list_end_row(list);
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
    lbi_field word = lbi_list_until(list, WORD_ENDS);
    list->at += word.length;
    if (*list->at == '=' && self->open[self->depth].call && lbi_field_is(word, LBI_FORM_KEYWORD))
        self->in_keywords = true;
    if (self->in_keywords) {
        list->at += word.length == 0;
        return check_dtype(list, word);
    }
    if (*list->at == '=')
        return lbi_list_refuse(list, (lbi_field){word.text, word.length + 1, word.line},
                               "is out of place; write only the values");
    if (*list->at == '(' && lbi_field_is(word, LBI_FORM_CALL)) {
        lb_status status = check_dtype(list, word);
        return status == LB_OK ? open_bracket(self, true, *word.text == '-') : status;
    }
    lb_status status = add(self, word);
    /* As in 1'000 or 1.5(2). */
    if (status == LB_OK && *list->at && strchr(OPENERS "'\"", *list->at))
        return lbi_list_refuse(list, (lbi_field){word.text, strcspn(word.text, " "), word.line},
                               "is not a number; write one like 1234.5");
    return status;
}

static lb_status read_quoted(reader *self)
{
    lbi_list *list = self->list;
    const char *start = list->at + 1, *end = strchr(start, *list->at);
    if (!end)
        return lbi_list_refuse(list, lbi_list_until(list, ""), "has no closing quote on its line");
    list->at = end + 1;
    lbi_field inside = {start, (size_t)(end - start), list->line};
    return add(self, lbi_field_trimmed(inside, LBI_LIST_BLANKS));
}

static bool reads_as_one_number(lbi_field run)
{
    return memchr(run.text, ',', run.length) &&
           (lbi_field_is(run, LBI_FORM_DECIMAL_COMMA) || lbi_field_is(run, LBI_FORM_COMMA_GROUPS) ||
            lbi_field_is(run, LBI_FORM_POINT_GROUPS));
}

/* Outside brackets a comma or a space may lie inside a number. If that reading would make a row
 * too, the line is refused. */
static lb_status check_line(reader *self)
{
    lbi_list *list = self->list;
    lbi_field line = lbi_field_trimmed(lbi_list_until(list, OPENERS "\"'"), LBI_LIST_EMPTY_ROW);
    size_t runs = 0;
    for (size_t at = 0, length = 0; at < line.length; at += length + 1) {
        length = strcspn(line.text + at, LBI_LIST_BLANKS OPENERS ";\"'");
        lbi_field run = lbi_field_trimmed((lbi_field){line.text + at, length, line.line}, ",");
        runs += run.length > 0;
        if ((list->columns == 0 || run.length < line.length) && reads_as_one_number(run))
            return lbi_list_refuse(list, run,
                                   "may be one number or several; write numbers like 1234.5, and "
                                   "put a space after a comma between them");
    }
    if (runs == 1 && !self->single.text)
        self->single = line;
    if (runs > 1 && list->columns == 0 && lbi_field_is(line, LBI_FORM_SPACE_GROUPS)) {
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

static lb_status read_next(reader *self)
{
    char next = *self->list->at;
    if (strchr(OPENERS, next))
        return open_bracket(self, false, false);
    if (strchr(CLOSERS, next))
        return close_bracket(self);
    if (self->in_keywords || !strchr(",;\"'", next))
        return read_word(self);
    return next == ',' || next == ';' ? read_separator(self) : read_quoted(self);
}

static lb_status read_line(reader *self)
{
    lbi_list *list = self->list;
    lb_status status = LB_OK;
    if (!self->depth) {
        self->after_separator = true;
        self->gap.text = NULL;
        status = check_line(self);
    }
    while (status == LB_OK && *(list->at += strspn(list->at, LBI_LIST_BLANKS)))
        status = read_next(self);
    return status == LB_OK && !self->depth ? lbi_list_end_row(list) : status;
}

static lb_status read_free_text(lbi_list *list)
{
    reader self = {.list = list};
    list->delimiter = '\0';
    list->at += strspn(list->at, LBI_LIST_BLANKS);
    if (lbi_field_is(lbi_list_until(list, ""), LBI_FORM_ASSIGNMENT))
        list->at += strcspn(list->at, "=") + 1;
    lb_status status = LB_OK;
    for (; list->at && status == LB_OK; lbi_list_next_line(list, ""))
        status = read_line(&self);
    if (status == LB_OK && self.depth)
        return lbi_list_refuse(list, self.open[self.depth].opener, "is never closed");
    return status;
}

static lb_status read_text(lbi_list *list)
{
    lbi_list_next_line(list, LBI_LIST_EMPTY_ROW);
    lb_status status = lbi_list_read_header(list);
    if (status == LB_OK && list->at)
        status = list->delimiter && !strchr(OPENERS, *list->at) ? lbi_list_read_table(list)
                                                                : read_free_text(list);
    if (status == LB_OK && list->comment_line)
        return lbi_list_refuse(list, (lbi_field){"/*", 2, list->comment_line}, "is never closed");
    return status == LB_OK ? lbi_list_check_commas(list) : status;
}

lb_status lbi_inputs_from_list(lb_inputs *inputs, const char *path, const char *bytes, size_t size)
{
    lbi_callers_settings saved;
    lb_status status = lbi_enter_defaults(&saved);
    if (status != LB_OK)
        return status;
    char *text = NULL;
    status = lbi_forms_prepare();
    if (status == LB_OK)
        status = lbi_list_decode(path, bytes, size, &text);
    if (status == LB_OK)
        status = read_text(&(lbi_list){.path = path,
                                       .inputs = inputs,
                                       .rest = text,
                                       .columns = inputs->arity > 1 ? (size_t)inputs->arity : 0,
                                       .column_of = {0, 1, 2}});
    free(text);
    lbi_leave_defaults(&saved);
    return status;
}
