/* Writing the parts of a report. The JSON may be anyone's: what it lacks is left out, and its
 * strings reach the page only through lbi_html_text. These need the C locale. */
#ifndef LBI_REPORT_PAGE_H
#define LBI_REPORT_PAGE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

#include <lastbit/tools/catalog.h>

/* page.c */
lb_status lbi_report_page(FILE *out, const json_t *document);

/* fields.c: what the page shows of each command's result. A path is keys with dots between. */

typedef struct lbi_report_field {
    const char *label; /* NULL ends a list */
    const char *path;
} lbi_report_field;

typedef struct lbi_report_kind {
    const char *passed, *failed; /* the verdicts */
    const char *error;           /* what `by_input` measures */
    const char *steps;           /* and `steps` */
    const lbi_report_field *setting, *columns, *facts, *cases;
    const lbi_report_field *results; /* the parts of a case that have the result's type */
} lbi_report_kind;

/* NULL for a command that has no report. */
const lbi_report_kind *lbi_report_kind_of(const char *command);

/* markup.c */

/* NULL where the JSON has nothing, or null. */
const json_t *lbi_json_at(const json_t *object, const char *path);

/* "" unless a string is there. */
const char *lbi_json_text_at(const json_t *object, const char *path);

/* A number, or infinity for "inf"; otherwise a NaN. */
double lbi_json_amount(const json_t *value);

/* Safe between tags, and in an attribute within double quotes. */
void lbi_html_text(FILE *out, const char *text);
void lbi_html_number(FILE *out, double value);
void lbi_html_value(FILE *out, const json_t *value);

/* charts.c: each writes nothing if it has nothing to show. */
void lbi_report_histogram(FILE *out, const json_t *steps, const char *caption);
void lbi_report_scatters(FILE *out, const json_t *by_input, const char *caption);

#endif
