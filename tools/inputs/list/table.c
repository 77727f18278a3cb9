/* A list as a table: the first row, if it names the columns, and the rows of cells under it. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "inputs/list/list.h"

#define NO_COLUMN SIZE_MAX

/* Reads a cell and its delimiter, which is any blank if 0. `at` is NULL after the line's last. */
static lb_status take_cell(lbi_list *list, lbi_field *cell)
{
    const char *stops = list->delimiter ? (char[]){list->delimiter, '\0'} : LBI_LIST_BLANKS;
    list->at += strspn(list->at, list->delimiter == '\t' ? " " : LBI_LIST_BLANKS);
    const char *start = list->at;
    /* A doubled quote reads as two quoted pieces. */
    while (*list->at == '"') {
        const char *close = strchr(list->at + 1, '"');
        if (!close)
            return lbi_list_refuse(list, lbi_list_until(list, ""),
                                   "has no closing quote on its line");
        list->at = close + 1;
    }
    const char *end = list->at + strcspn(list->at, stops);
    *cell =
        lbi_field_trimmed((lbi_field){start, (size_t)(end - start), list->line}, LBI_LIST_BLANKS);
    if (cell->length > 1 && strchr("\"'", *start) && start[cell->length - 1] == *start)
        *cell = lbi_field_trimmed((lbi_field){start + 1, cell->length - 2, list->line},
                                  LBI_LIST_BLANKS);
    list->at = *end ? end + 1 : NULL;
    return LB_OK;
}

/* The first semicolon or comma outside quotes; a tab only if there is neither. */
static char find_delimiter(const char *at)
{
    bool quoted = false, tab = false;
    for (; *at; at++) {
        quoted ^= *at == '"';
        if (!quoted && (*at == ';' || *at == ','))
            return *at;
        tab = tab || (!quoted && *at == '\t');
    }
    return tab ? '\t' : '\0';
}

static bool is_name(lbi_field cell)
{
    /* That is what pandas calls a column without a name. */
    return strncmp(cell.text, "Unnamed:", 8) == 0 ||
           (!lbi_field_is(cell, LBI_FORM_NO_NAME) && !lbi_list_is_value(cell));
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
static bool take_names(lbi_list list, header *found)
{
    *found = (header){.whole = lbi_field_trimmed(lbi_list_until(&list, ""), LBI_LIST_BLANKS),
                      .column_of = {NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    list.delimiter = find_delimiter(list.at);
    for (size_t column = 0; list.at; column++) {
        lbi_field cell = {0};
        if (take_cell(&list, &cell) != LB_OK || (cell.length && !is_name(cell)))
            return false;
        if (cell.length == 0)
            continue;
        found->columns = column + 1;
        found->names++;
        if (!found->doubtful.text && lbi_field_is(cell, LBI_FORM_CONSTANT))
            found->doubtful = cell;
        if (lbi_field_is(cell, LBI_FORM_OPERAND)) {
            found->names_operand = true;
            size_t *place = &found->column_of[tolower(*cell.text) - 'x'];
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
    char delimiter = find_delimiter(list->at);
    if (arity == 1 && (found->columns == 1 || (!delimiter && !named)))
        return LB_OK;
    list->delimiter = delimiter;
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
    header found;
    if (!list->at || !take_names(*list, &found))
        return LB_OK;
    if (found.doubtful.text && !found.names_operand)
        return lbi_list_refuse(list, found.doubtful,
                               "may be a value or a column's name; write a value like 1.5, inf or "
                               "bits:0x3f800000, and name the first operand's column x");
    snprintf(list->inputs->header, sizeof list->inputs->header, "line %zu, %s", list->line,
             lbi_field_quoted(found.whole).text);
    list->header_line = list->line;
    lb_status status = choose_columns(list, &found);
    lbi_list_next_line(list, LBI_LIST_EMPTY_ROW);
    return status;
}

lb_status lbi_list_read_table(lbi_list *list)
{
    lb_status status = LB_OK;
    for (; list->at && status == LB_OK; lbi_list_next_line(list, LBI_LIST_EMPTY_ROW)) {
        while (list->at && status == LB_OK) {
            lbi_field cell = {0};
            status = take_cell(list, &cell);
            /* Spreadsheets add empty columns. */
            if (status == LB_OK && (cell.length || list->filled < list->columns))
                status = lbi_list_add(list, cell, false);
        }
        if (status == LB_OK)
            status = lbi_list_end_row(list);
    }
    return status;
}
