/* Reading a list of inputs from text, line by line. A header may name its columns; the rest is
 * either a table, cut at the header's delimiter, or free text with brackets. Both feed fields into
 * rows. */
#ifndef LBI_INPUTS_LIST_H
#define LBI_INPUTS_LIST_H

#include "base/error.h"
#include "inputs/inputs.h"

#define LBI_LONGEST_QUOTATION 60
#define LBI_LIST_BLANKS " \t\f\v"
/* Spreadsheets write an empty row as its delimiters. */
#define LBI_LIST_EMPTY_ROW LBI_LIST_BLANKS ",;"
#define LBI_LIST_OPENERS "([{"

typedef struct lbi_field {
    const char *text;
    size_t length;
    size_t line;
} lbi_field;

typedef struct lbi_list {
    const char *path;
    lb_inputs *inputs;
    size_t capacity;

    const char *at; /* in the line at hand, which has a terminator; NULL after the last */
    char *rest;     /* the lines after it */
    size_t line;
    size_t comment_line; /* where a comment that is still open began, or 0 */

    size_t columns;                 /* of every row; 0 if each value is an input by itself */
    size_t column_of[LBI_OPERANDS]; /* each operand's */
    size_t header_line;             /* 0 without one */
    char delimiter;                 /* a table's; otherwise 0 */

    size_t filled; /* fields in the row so far */
    uint64_t row[LBI_OPERANDS];

    /* The first value with a decimal point, with a decimal comma, and with what may be either a
     * decimal comma or a thousands' one. */
    lbi_field point, comma, doubtful;
} lbi_list;

/* text.c */

/* The caller frees the text, whatever the status. */
lb_status lbi_list_decode(const char *path, const char *bytes, size_t size, char **text);

/* Moves to the next line that holds more than comments and the characters in `idle`. */
void lbi_list_next_line(lbi_list *list, const char *idle);

/* The text from `list->at` to the first of `stops`, or to the line's end. */
lbi_field lbi_list_until(const lbi_list *list, const char *stops);

lbi_field lbi_field_trimmed(lbi_field field, const char *unwanted);

typedef struct lbi_quotation {
    char text[LBI_LONGEST_QUOTATION + 6];
} lbi_quotation;

/* In quotes, cut short, and without control characters; nothing for an empty field. */
lbi_quotation lbi_field_quoted(lbi_field field);

/* Fails with the file, the line, the field and the cause. */
lb_status lbi_list_refuse(const lbi_list *list, lbi_field field, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* forms.c */

typedef enum lbi_form {
    LBI_FORM_F32_NAME = LB_F32,
    LBI_FORM_F16_NAME = LB_F16,
    LBI_FORM_BF16_NAME = LB_BF16,
    LBI_FORM_CALL,
    LBI_FORM_KEYWORD,
    LBI_FORM_ASSIGNMENT,
    LBI_FORM_SHEET_ERROR,
    LBI_FORM_DECIMAL_COMMA,
    LBI_FORM_COMMA_GROUPS,
    LBI_FORM_POINT_GROUPS,
    LBI_FORM_SPACE_GROUPS,
    LBI_FORM_OPERAND,
    LBI_FORM_NO_NAME,
    LBI_FORM_CONSTANT,
    LBI_FORM_COUNT
} lbi_form;

/* Must succeed before a form is asked for. Both need the C locale. */
lb_status lbi_forms_prepare(void);
bool lbi_field_is(lbi_field field, lbi_form form);

/* value.c */

bool lbi_list_is_value(lbi_field field);
lb_status lbi_list_value(lbi_list *list, lbi_field field, uint64_t *bits);

/* After the last value: whether the commas in values could have only one meaning. */
lb_status lbi_list_check_commas(const lbi_list *list);

/* rows.c */

lb_status lbi_list_add(lbi_list *list, lbi_field field, bool negated);
lb_status lbi_list_end_row(lbi_list *list);

/* table.c */

/* Moves past the header, if the line at hand is one, and sets the columns. */
lb_status lbi_list_read_header(lbi_list *list);
lb_status lbi_list_read_table(lbi_list *list);

#endif
