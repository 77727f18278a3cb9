/* Reading a list of inputs from text. A header may name its columns; the rest is either a table,
 * cut at the header's delimiter, or free text with brackets. Both feed fields into rows. */
#ifndef LBI_INPUTS_LIST_H
#define LBI_INPUTS_LIST_H

#include "base/error.h"
#include "inputs/inputs.h"

/* The exact decimal of any double is shorter. */
#define LBI_LONGEST_VALUE 2000
#define LBI_LONGEST_QUOTATION 60
#define LBI_DEEPEST_BRACKETS 64

#define LBI_LIST_BLANKS " \t\f\v"
#define LBI_LIST_DIGITS "0123456789"

typedef struct lbi_field {
    const char *text;
    size_t length;
    size_t line;
} lbi_field;

typedef struct lbi_list {
    const char *path;
    lb_inputs *inputs;
    size_t capacity;
    const char *at; /* in UTF-8 text whose lines end in '\n', with a terminator */
    size_t line;

    size_t columns;                 /* of every row; 0 if each value is an input by itself */
    size_t column_of[LBI_OPERANDS]; /* each operand's */
    size_t header_line;             /* 0 without one */
    char delimiter;                 /* the header's; 0 for blanks */

    size_t filled; /* fields in the row so far */
    uint64_t row[LBI_OPERANDS];

    /* The first value with a decimal point, with a decimal comma, and with what may be either a
     * decimal comma or a thousands' one. */
    lbi_field point, comma, doubtful;
} lbi_list;

/* list_text.c: the caller frees the text, whatever the status. */
lb_status lbi_list_decode(const char *path, const char *bytes, size_t size, char **text);

/* list_fields.c */

typedef struct lbi_quotation {
    char text[LBI_LONGEST_QUOTATION + 6];
} lbi_quotation;

/* In quotes, cut short, and without control characters; nothing for an empty field. */
lbi_quotation lbi_field_quoted(lbi_field field);

/* Fails with the file, the line, the field and the cause. */
lb_status lbi_list_refuse(const lbi_list *list, lbi_field field, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* In either case. A space follows each of the words. */
bool lbi_field_is_among(lbi_field field, const char *words);

/* Without the blanks around it, ASCII or not. */
lbi_field lbi_field_trimmed(lbi_field field);

bool lbi_list_is_comment(const char *at);

/* Each moves past blanks and comments; the second past empty lines too. */
void lbi_list_skip_blanks(lbi_list *list);
void lbi_list_skip_lines(lbi_list *list);

/* Reads a field in quotes, which must close on their line. */
lb_status lbi_list_take_quoted(lbi_list *list, lbi_field *field);

/* Reads a cell and its delimiter, which is blanks if 0. `more` is false at the line's end. */
lb_status lbi_list_take_cell(lbi_list *list, char delimiter, lbi_field *cell, bool *more);

/* list_header.c: moves past the header, if there is one, and sets the columns. */
lb_status lbi_list_read_header(lbi_list *list);

/* list_value.c */

bool lbi_list_is_value(lbi_field field);
lb_status lbi_list_value(lbi_list *list, lbi_field field, uint64_t *bits);

/* Whether it is one number whose digits are in groups of three, as "1,234.5" for ',' and '.'. */
bool lbi_field_is_grouped(lbi_field field, char mark, char point);

/* Whether it is one number with a decimal comma. */
bool lbi_field_has_decimal_comma(lbi_field field);

/* After the last value: whether the commas in values could have only one meaning. */
lb_status lbi_list_check_commas(const lbi_list *list);

/* list_rows.c */

lb_status lbi_list_add(lbi_list *list, lbi_field field, bool negated);
lb_status lbi_list_end_row(lbi_list *list);
lb_status lbi_list_read_table(lbi_list *list);

#endif
