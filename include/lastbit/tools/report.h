/* Results as the command line reports them: in text, in JSON, and as an HTML page. */
#ifndef LASTBIT_TOOLS_REPORT_H
#define LASTBIT_TOOLS_REPORT_H

#include <stdio.h>

#include <lastbit/tools/check.h>

/* The report of a checklist, which must outlive it. A failed check's text and JSON include a shell
 * command that shows the failure again, unless the implementation is a callback. */
typedef struct lb_check_report lb_check_report;

typedef struct lb_check_report_options {
    size_t size;         /* sizeof(lb_check_report_options) */
    const char *command; /* the JSON's field of that name; NULL is "check" */
    const char *timeout; /* NULL, or the value of --timeout for that shell command */
} lb_check_report_options;

/* Call it after the last lb_checklist_add, and before any check runs. `options` may be NULL; its
 * strings must outlive the report. */
LB_API lb_status lb_check_report_create(lb_checklist *list, const lb_check_report_options *options,
                                        lb_check_report **report);
LB_API void lb_check_report_destroy(lb_check_report *report);

/* Calls lb_checklist_run_next, and keeps the result. In a list of several checks, one that judged
 * nothing is reported as such and is no error. */
LB_API lb_status lb_check_report_run_next(lb_check_report *report);

/* NULL unless that check has run. The result lives as long as the report. */
LB_API const lb_check_result *lb_check_report_result(const lb_check_report *report, size_t index);

/* Writes the text of a check that has run. Several checks of "native" are the rows of one table,
 * whose heading comes with the first and whose totals come with the last. Flushing `out`, and
 * noticing its errors, is left to the caller. */
LB_API lb_status lb_check_report_print(const lb_check_report *report, size_t index, FILE *out);

/* Once every check has run: what `lastbit check --json` prints. It lives as long as the report. */
LB_API lb_status lb_check_report_json(lb_check_report *report, const char **json);

/* A page has a section, and a row in its table, for each of up to this many results. Of a longer
 * list it has them for the first failures only. The JSON may leave out what is not drawn, if its
 * `totals` count the whole list. */
#define LB_REPORT_SECTIONS 100
#define LB_REPORT_ROWS 5000

/* Draws `json`, which is what `lastbit check`, `merge` or `diff` prints under --json, as a page
 * that needs no other file and no network, and writes it to `path` in one step. A file that is
 * there already must be empty or a page of lastbit's, so that nothing can be lost. With NULL for
 * `json`, it only tells whether the path would do. */
LB_API lb_status lb_report_write(const char *json, const char *path);

#endif
