/* A result as one HTML page, which needs no other file and no network. */
#ifndef LASTBIT_TOOLS_REPORT_H
#define LASTBIT_TOOLS_REPORT_H

#include <lastbit/tools/status.h>

/* A page has a section, and a row in its table, for each of up to this many results. Of a longer
 * list it has them for the first failures only. The JSON may leave out what is not drawn, if its
 * `totals` count the whole list. */
#define LB_REPORT_SECTIONS 100
#define LB_REPORT_ROWS 5000

/* Draws `json`, which is what `lastbit check`, `merge` or `diff` prints under --json, and writes
 * the page to `path` in one step. A file that is there already must be empty or a page of
 * lastbit's, so that nothing can be lost. With NULL for `json`, it only tells whether the path
 * would do. */
LB_API lb_status lb_report_write(const char *json, const char *path);

#endif
