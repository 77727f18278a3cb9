/* From a list's bytes to lines of plain text without comments, and quoting from them. */
#include <ctype.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inputs/list/list.h"

/* What is read in place of a sign or a line end, and is never longer. */
static const char *const respellings[][2] = {
    {"\r\n", "\n"},  {"\r", "\n"},    {"\ufeff", ""},  {"\u200b", ""},    {"\u00a0", " "},
    {"\u2009", " "}, {"\u202f", " "}, {"\u2212", "-"}, {"\u221e", "inf"}, {"\u2013", "-"},
    {"\u2018", "'"}, {"\u2019", "'"}, {"\u201c", "'"}, {"\u201d", "'"},   {"\u2026", "..."}};

/* Returns the number of the last line. */
static size_t respell(char *text)
{
    size_t lines = 1, count = sizeof respellings / sizeof *respellings;
    char *to = text;
    for (const char *at = text; *at;) {
        lines += *at == '\n' || *at == '\r';
        size_t i = *at == '\r' || (unsigned char)*at > 0x7f ? 0 : count;
        while (i < count && strncmp(at, respellings[i][0], strlen(respellings[i][0])) != 0)
            i++;
        const char *next = at + (i < count ? strlen(respellings[i][0]) : 1);
        /* A space that groups digits must not split their number. */
        bool groups = to > text && isdigit((unsigned char)to[-1]) && isdigit((unsigned char)*next);
        if (i == count || (groups && strchr(" ", *respellings[i][1]))) {
            *to++ = *at++;
            continue;
        }
        to = mempcpy(to, respellings[i][1], strlen(respellings[i][1]));
        at = next;
    }
    *to = '\0';
    return lines;
}

lb_status lbi_list_decode(const char *path, const char *bytes, size_t size, char **text)
{
    if (size >= 6 && memcmp(bytes, "\x93NUMPY", 6) == 0)
        return lbi_fail(LB_ERROR_FILE, "'%s' is a .npy file in a pipe; name a file on disk", path);
    size_t room = 2 * size; /* two bytes become at most three */
    *text = calloc(room + 1, 1);
    /* No UTF-8 holds either byte of the byte order mark. */
    bool marked = size && (unsigned char)*bytes >= 0xfe;
    iconv_t converter = iconv_open("UTF-8", marked ? "UTF-16" : "UTF-8");
    if ((intptr_t)converter == -1)
        return lbi_fail(LB_ERROR_FILE, "'%s' cannot be decoded here; save it as UTF-8", path);
    char *from = (char *)bytes, *to = *text;
    if (to)
        (void)iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    if (!to)
        return lbi_inputs_lack_memory(path);
    bool is_text = size == 0 && *text + strlen(*text) == to;
    size_t line = respell(*text);
    if (is_text)
        return LB_OK;
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' is not a .npy or .safetensors file, and its line %zu is not text in "
                    "UTF-8 or in UTF-16 with a byte order mark; save it as one of those",
                    path, line);
}

static bool starts_comment(const lbi_list *list, const char *line, const char *at)
{
    /* A table's other columns may hold any text, and old Windows programs print 1.#INF. */
    if (at > line && (list->delimiter ? !isblank((unsigned char)at[-1]) && at[-1] != list->delimiter
                                      : at[-1] == '.'))
        return false;
    /* A spreadsheet's error stands for a value. */
    if (*at == '#')
        return !lbi_field_is((lbi_field){at, strnlen(at, 8), 0}, LBI_FORM_SHEET_ERROR);
    /* Markdown's fence comes along when a list is pasted. */
    return (*at == '/' && (at[1] == '/' || at[1] == '*')) || (*at == '`' && at[1] == '`');
}

static void erase_comments(lbi_list *list, char *line)
{
    for (char *at = line; *at; at++) {
        if (list->comment_line) {
            if (at[0] == '*' && at[1] == '/') {
                *at++ = ' ';
                list->comment_line = 0;
            }
            *at = ' ';
        } else if (*at == '"' && strchr(at + 1, '"')) {
            at = strchr(at + 1, '"');
        } else if (starts_comment(list, line, at)) {
            if (at[0] != '/' || at[1] != '*') {
                *at = '\0';
                return;
            }
            list->comment_line = list->line;
            *at++ = ' ';
            *at = ' ';
        }
    }
}

void lbi_list_next_line(lbi_list *list, const char *idle)
{
    char *line = NULL;
    while ((line = strsep(&list->rest, "\n"))) {
        list->line++;
        erase_comments(list, line);
        if (line[strspn(line, idle)])
            break;
    }
    list->at = line;
}

lbi_field lbi_list_until(const lbi_list *list, const char *stops)
{
    return (lbi_field){list->at, strcspn(list->at, stops), list->line};
}

lbi_field lbi_field_trimmed(lbi_field field, const char *unwanted)
{
    for (; field.length && strchr(unwanted, *field.text); field.length--)
        field.text++;
    while (field.length && strchr(unwanted, field.text[field.length - 1]))
        field.length--;
    return field;
}

lbi_quotation lbi_field_quoted(lbi_field field)
{
    lbi_quotation quotation = {""};
    size_t kept = field.length < LBI_LONGEST_QUOTATION ? field.length : LBI_LONGEST_QUOTATION;
    while (kept && kept < field.length && (field.text[kept] & 0xc0) == 0x80)
        kept--; /* to the start of a character */
    if (field.length)
        snprintf(quotation.text, sizeof quotation.text, "'%.*s%s'", (int)kept, field.text,
                 kept < field.length ? "..." : "");
    for (char *at = quotation.text; *at; at++)
        if (iscntrl((unsigned char)*at))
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
