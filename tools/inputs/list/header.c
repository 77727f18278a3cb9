/* A list's first row, if it names the columns. A mistyped value must never pass for a name. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "inputs/list/list.h"

#define SEPARATOR_LINE "sep="
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NO_COLUMN SIZE_MAX

/* Whether a name could also be bits without their prefix, as c0490fdb, or a language's constant,
 * as HUGE_VAL, f32::MAX or Math.PI. */
static bool may_be_value(lbi_field name)
{
    const char *end = name.text + name.length;
    if (name.length >= 4 &&
        name.text + 1 + strspn(name.text + 1, LBI_LIST_DIGITS "abcdefABCDEF") >= end &&
        strchr("abcdefABCDEFxX", *name.text))
        return true;
    for (const char *at = name.text; at < end; at++) {
        lbi_field word = {at, strspn(at, LETTERS), 0};
        at += word.length;
        if (lbi_field_is_among(word, "huge inf inff infinity nan nanf qnan snan max min maxfloat "
                                     "realmax realmin floatmax floatmin pi eps epsilon tiny "
                                     "consts limits "))
            return true;
    }
    return false;
}

static bool is_name(lbi_field cell)
{
    static const char *const constants[] = {"FLT_",  "DBL_",  "M_",     "np.",  "numpy.",
                                            "math.", "Math.", "torch.", "bits:"};
    unsigned first = (unsigned char)*cell.text;
    /* Not the block of the Unicode minus and dashes. */
    bool letter = strchr(LETTERS "_", *cell.text) || (first > 0x7f && first != 0xe2);
    if (!letter || lbi_list_is_value(cell) ||
        lbi_field_is_among(cell, "pi \xcf\x80 e tau eps epsilon na n/a null none nil true false "))
        return false;
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++)
        if (strncmp(cell.text, constants[i], strlen(constants[i])) == 0)
            return false;
    for (const char *at = cell.text; at < cell.text + cell.length; at++)
        if (*at == '=' || (*at == '.' && isdigit((unsigned char)at[1])) ||
            (*at == ' ' && isdigit((unsigned char)at[1]) &&
             strncmp(cell.text, "Unnamed:", 8) != 0) ||
            (strchr("([{", *at) && strchr("([{'\"+-.\n" LBI_LIST_DIGITS, at[1])))
            return false;
    return true;
}

/* The first tab, semicolon or comma outside quotes; a tab only if there is neither other. */
static char find_delimiter(const char *at)
{
    bool quoted = false, tab = false;
    for (; *at && *at != '\n' && (quoted || !lbi_list_is_comment(at)); at++) {
        quoted ^= *at == '"';
        if (!quoted && (*at == ';' || *at == ','))
            return *at;
        tab = tab || (!quoted && *at == '\t');
    }
    return tab ? '\t' : '\0';
}

typedef struct header {
    lbi_field whole;
    size_t columns; /* up to the last that has a name */
    size_t names;
    size_t column_of[LBI_OPERANDS];
    bool repeats;
    bool names_operand; /* x, y or z, so it is surely a header */
    lbi_field doubtful; /* the first name that may be a value */
} header;

/* False if the row is not a header. */
static bool take_names(lbi_list *list, header *found)
{
    *found = (header){.whole = {list->at, strcspn(list->at, "\n"), list->line},
                      .column_of = {NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    bool more = true;
    for (size_t column = 0; more; column++) {
        lbi_field cell;
        if (lbi_list_take_cell(list, list->delimiter, &cell, &more) != LB_OK)
            return false;
        if (cell.length == 0)
            continue;
        if (!is_name(cell))
            return false;
        found->columns = column + 1;
        found->names++;
        if (!found->doubtful.text && may_be_value(cell))
            found->doubtful = cell;
        if (lbi_field_is_among(cell, "x y z ")) {
            found->names_operand = true;
            size_t *place = &found->column_of[(*cell.text | ' ') - 'x'];
            found->repeats = found->repeats || *place != NO_COLUMN;
            *place = column;
        }
    }
    return found->names > 0;
}

static lb_status choose_columns(lbi_list *list, const header *found)
{
    static const char *const wanted[] = {"", "x", "x and y", "x, y and z"};
    size_t arity = (size_t)list->inputs->arity, named = 0;
    for (size_t i = 0; i < arity; i++)
        named += found->column_of[i] != NO_COLUMN;
    /* Without a delimiter, "input value" is one name. */
    if (arity == 1 && (found->columns == 1 || (!list->delimiter && !named)))
        return LB_OK;
    list->columns = found->columns;
    if (found->repeats || (named < arity && (found->names != arity || found->columns != arity)))
        return lbi_list_refuse(list, found->whole,
                               "does not say which columns are the operands; name just them %s, "
                               "or put # before a title",
                               wanted[arity]);
    if (named == arity)
        memcpy(list->column_of, found->column_of, sizeof list->column_of);
    /* C's atan2(y, x) calls its first operand y. */
    for (size_t i = 0; i < arity; i++)
        if ((i > 0 && list->column_of[i] < list->column_of[i - 1]) ||
            (found->column_of[i] != NO_COLUMN && found->column_of[i] != list->column_of[i]))
            return lbi_list_refuse(list, found->whole,
                                   "leaves the operands' order in doubt; put them in the order of "
                                   "the call, and name them %s",
                                   wanted[arity]);
    return LB_OK;
}

lb_status lbi_list_read_header(lbi_list *list)
{
    lbi_list_skip_lines(list);
    /* Excel's way to name the delimiter. */
    const char *mark = list->at;
    if (strncasecmp(mark, SEPARATOR_LINE, strlen(SEPARATOR_LINE)) == 0 &&
        strcspn(mark, "\n") == strlen(SEPARATOR_LINE) + 1) {
        list->at += strlen(SEPARATOR_LINE) + 1;
        lbi_list_skip_lines(list);
    }
    lbi_list after = *list;
    after.delimiter = find_delimiter(list->at);
    header found;
    if (!take_names(&after, &found))
        return LB_OK;
    if (found.doubtful.text && !found.names_operand)
        return lbi_list_refuse(list, found.doubtful,
                               "may be a value or a column's name; write a value like 1.5, inf or "
                               "bits:0x3f800000, and name the first operand's column x");
    *list = after;
    snprintf(list->inputs->header, sizeof list->inputs->header, "line %zu, %s", found.whole.line,
             lbi_field_quoted(lbi_field_trimmed(found.whole)).text);
    list->header_line = found.whole.line;
    return choose_columns(list, &found);
}
