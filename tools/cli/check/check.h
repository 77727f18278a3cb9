/* One finished check, for the files that report it. */
#ifndef LBI_CLI_CHECK_H
#define LBI_CLI_CHECK_H

#include <jansson.h>

#include "command.h"

/* What the platform promises of the function that `--impl native` ran. */
typedef struct cli_documented {
    char text[160]; /* empty if there is no figure to compare with */
    double ulp;
    lb_ulp_from from;
    bool exceeded;
} cli_documented;

typedef struct cli_check {
    const lb_checklist *list;
    size_t index;
    lb_kernel_options kernel;
    lb_check_options options;
    lb_check_result result;
    cli_documented documented;
    char *reproduce; /* NULL, or a shell command that shows the failure */
} cli_check;

/* Whether it ran, and every input was outside the domain of its bound. */
static inline bool cli_check_is_void(const cli_check *check)
{
    return check->result.inputs && check->result.inputs == check->result.outside_domain;
}

/* Fills in the list and the options of check `index`, and the size of its result. */
cli_exit cli_check_begin(lb_checklist *list, size_t index, cli_check *check);

/* Runs check `index`, which is the list's next, and fills in the list, the options and the result.
 */
cli_exit cli_check_next(lb_checklist *list, size_t index, cli_check *check);

/* Runs the whole list and reports it. `html` is NULL, or a page to write too. */
cli_exit cli_check_run(lb_checklist *list, bool json, const char *html);

/* The fields of the JSON document. */
json_t *cli_check_document(const cli_check *checks, size_t count, bool passed);

void cli_check_print(const cli_check *check);
json_t *cli_check_json(const cli_check *check);

/* The command for a failed check, which the caller frees; NULL for a callback, or if memory ran
 * out. */
char *cli_check_reproduce(const cli_check *check);

bool cli_check_is_native(const cli_check *check);
lb_status cli_check_find_bound(cli_check *check);

/* The report card: a table with a row for each check. The first row brings the heading, and the end
 * gives the patterns' evidence and the totals. */
void cli_card_row(const cli_check *check);
void cli_card_end(const cli_check *checks, size_t count);

#endif
