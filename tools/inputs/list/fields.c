/* Cutting a list's text into fields. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "inputs/list/list.h"

#define ERROR_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?"

/* The no-break, thin, narrow, zero-width and ideographic spaces, and the byte order mark. */
static const char *const blanks[] = {" ",
                                     "\t",
                                     "\f",
                                     "\v",
                                     "\xc2\xa0",
                                     "\xe2\x80\x89",
                                     "\xe2\x80\xaf",
                                     "\xe2\x80\x8b",
                                     "\xe3\x80\x80",
                                     "\xef\xbb\xbf"};

lbi_quotation lbi_field_quoted(lbi_field field)
{
    lbi_quotation quotation = {""};
    size_t kept = field.length < LBI_LONGEST_QUOTATION ? field.length : LBI_LONGEST_QUOTATION;
    if (field.length)
        snprintf(quotation.text, sizeof quotation.text, "'%.*s%s'", (int)kept, field.text,
                 kept < field.length ? "..." : "");
    for (char *at = quotation.text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7f')
            *at = *at == '\t' ? ' ' : '?';
    return quotation;
}

lb_status lbi_list_refuse(const lbi_list *list, lbi_field field, const char *format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return lbi_fail(LB_ERROR_FILE, "'%s', line %zu: %s%s%s", list->path, field.line,
                    lbi_field_quoted(field).text, field.length ? " " : "", cause);
}

bool lbi_field_is_among(lbi_field field, const char *words)
{
    for (size_t length = 0; *words; words += length + 1) {
        length = strcspn(words, " ");
        if (field.length == length && strncasecmp(field.text, words, length) == 0)
            return true;
    }
    return false;
}

/* The length of the blank at the start or the end of some text; 0 if there is none. */
static size_t blank_at(const char *text, size_t length, bool end)
{
    if (length == 0 || (text[end ? length - 1 : 0] > ' ' && text[end ? length - 1 : 0] <= '~'))
        return 0;
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        size_t size = strlen(blanks[i]);
        if (size <= length && memcmp(text + (end ? length - size : 0), blanks[i], size) == 0)
            return size;
    }
    return 0;
}

lbi_field lbi_field_trimmed(lbi_field field)
{
    for (size_t size = 1; size; field.text += size, field.length -= size)
        size = blank_at(field.text, field.length, false);
    for (size_t size = 1; size; field.length -= size)
        size = blank_at(field.text, field.length, true);
    return field;
}

bool lbi_list_is_comment(const char *at)
{
    /* A spreadsheet's error stands for a value. */
    if (*at == '#')
        return !lbi_field_is_among((lbi_field){at, 1 + strspn(at + 1, ERROR_LETTERS), 0},
                                   "#N/A #NA #DIV/0! #NUM! #VALUE! #REF! #NAME? #NULL! #ERROR! ");
    /* Markdown's fence comes along when a list is pasted. */
    return (*at == '/' && (at[1] == '/' || at[1] == '*')) || (*at == '`' && at[1] == '`');
}

/* Stops at `delimiter`, which may be a tab. A comment that never closes is left in place. */
static void skip_blanks_but(lbi_list *list, char delimiter)
{
    for (;;) {
        const char *at = list->at;
        size_t blank = *at == delimiter ? 0 : blank_at(at, strnlen(at, 3), false);
        if (blank) {
            list->at += blank;
        } else if (!lbi_list_is_comment(at)) {
            return;
        } else if (at[0] == '/' && at[1] == '*') {
            size_t lines = 0;
            for (at += 2; *at && (at[0] != '*' || at[1] != '/'); at++)
                lines += *at == '\n';
            if (!*at)
                return;
            list->line += lines;
            list->at = at + 2;
        } else {
            list->at += strcspn(at, "\n");
        }
    }
}

void lbi_list_skip_blanks(lbi_list *list)
{
    skip_blanks_but(list, 0);
}

/* Spreadsheets write an empty row as its delimiters. A table's first cell may be empty too. */
void lbi_list_skip_lines(lbi_list *list)
{
    for (;; list->at++, list->line++) {
        lbi_list start = *list;
        do {
            list->at += strspn(list->at, ",;");
            lbi_list_skip_blanks(list);
        } while (*list->at == ',' || *list->at == ';');
        if (*list->at == '\n')
            continue;
        if (*list->at)
            *list = start;
        return;
    }
}

lb_status lbi_list_take_quoted(lbi_list *list, lbi_field *field)
{
    const char stops[] = {*list->at, '\n', '\0'};
    const char *end = list->at + 1 + strcspn(list->at + 1, stops);
    while (end[0] == '"' && end[1] == '"')
        end += 2 + strcspn(end + 2, stops);
    *field = (lbi_field){list->at, (size_t)(end - list->at), list->line};
    if (*end != *stops)
        return lbi_list_refuse(list, *field, "has no closing quote on its line");
    *field = lbi_field_trimmed((lbi_field){field->text + 1, field->length - 1, field->line});
    list->at = end + 1;
    return LB_OK;
}

lb_status lbi_list_take_cell(lbi_list *list, char delimiter, lbi_field *cell, bool *more)
{
    const char own[] = {delimiter, '\n', '\0'};
    const char *stops = delimiter ? own : LBI_LIST_BLANKS "\n";
    skip_blanks_but(list, delimiter);
    if (lbi_list_is_comment(list->at))
        return lbi_list_refuse(list, (lbi_field){list->at, 2, list->line}, "is never closed");
    if (*list->at == '"' || *list->at == '\'') {
        lb_status status = lbi_list_take_quoted(list, cell);
        if (status != LB_OK)
            return status;
    } else {
        /* Other columns may hold text, so here a comment needs a blank before it. */
        const char *start = list->at;
        while (!strchr(stops, *list->at) &&
               !(list->at > start && list->at[-1] == ' ' && lbi_list_is_comment(list->at)))
            list->at++;
        *cell = lbi_field_trimmed((lbi_field){start, (size_t)(list->at - start), list->line});
    }
    skip_blanks_but(list, delimiter);
    *more = *list->at && *list->at != '\n';
    if (*more && delimiter && *list->at != delimiter)
        return lbi_list_refuse(list, (lbi_field){list->at, strcspn(list->at, own), list->line},
                               "follows a cell without a delimiter");
    list->at += *more && delimiter;
    return LB_OK;
}
