/* Every row of the table, before any is selected. */
#ifndef LBI_TABLE_ROWS_H
#define LBI_TABLE_ROWS_H

#include <stdbool.h>

#include <lastbit/tools/table.h>

/* tests/cli/test_table.py fails if catalog/vendors.tsv outgrows this. */
#define LBI_MOST_PER_PLATFORM 3

typedef struct lbi_row {
    bool selected;
    size_t count;
    lb_table_entry
        entries[LBI_MOST_PER_PLATFORM * (LB_PLATFORM_LIBM + 1)]; /* lastbit's is the first */
} lbi_row;

/* Starts zeroed. */
typedef struct lbi_rows {
    lbi_row *at;
    size_t count;
} lbi_rows;

/* lastbit's operations come first. Free `at` whatever the status. */
lb_status lbi_rows_fill(lbi_rows *rows);

/* Whether any is of the operation called `name`. */
bool lbi_rows_have(const lbi_rows *rows, const char *name);

#endif
