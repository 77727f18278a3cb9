/* One finished check, for the files that report it. */
#ifndef LBI_REPORT_CHECK_ENTRY_H
#define LBI_REPORT_CHECK_ENTRY_H

#include <jansson.h>
#include <stdbool.h>

#include <lastbit/tools/report.h>
#include <lastbit/tools/table.h>

/* What the platform promises of the function that `--impl native` ran. */
typedef struct lbi_documented {
    char text[160]; /* empty if there is no figure to compare with */
    double ulp;
    lb_ulp_from from;
    bool exceeded;
} lbi_documented;

typedef struct lbi_entry {
    const lb_checklist *list;
    size_t index;
    lb_kernel_options kernel;
    lb_check_options options;
    lb_check_result result;
    lbi_documented documented;
    char *reproduce; /* NULL, or a shell command that shows the failure */
} lbi_entry;

/* Whether it ran, and every input was outside the domain of its bound. */
static inline bool lbi_entry_is_void(const lbi_entry *check)
{
    return check->result.inputs && check->result.inputs == check->result.outside_domain;
}

bool lbi_entry_is_native(const lbi_entry *check);

/* These fill in `documented` and `reproduce`, where the check has them. */
lb_status lbi_entry_find_bound(lbi_entry *check);
lb_status lbi_entry_find_command(lbi_entry *check, const char *timeout);

void lbi_entry_print(FILE *out, const lbi_entry *check);

/* The fields of the JSON document. */
json_t *lbi_entries_json(const lbi_entry *checks, size_t count);

/* The report card: a table with a row for each check. The first row brings the heading, and the end
 * gives the patterns' evidence and the totals. */
void lbi_card_row(FILE *out, const lbi_entry *check);
void lbi_card_end(FILE *out, const lbi_entry *checks, size_t count);

#endif
