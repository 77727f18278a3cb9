/* Every row of the table, before any is selected. */
#ifndef LBI_TABLE_ROWS_H
#define LBI_TABLE_ROWS_H

#include <stdbool.h>

#include <lastbit/tools/table.h>

/* tests/cli/test_table.py fails if catalog/vendors.tsv outgrows this. */
#define LBI_MOST_PER_PLATFORM 3

typedef struct lbi_row {
    struct lbi_row *next;
    bool selected;
    size_t count;
    lb_table_entry
        entries[LBI_MOST_PER_PLATFORM * (LB_PLATFORM_LIBM + 1)]; /* lastbit's is the first */
} lbi_row;

/* lastbit's operations come first. Free the list whatever the status. */
lb_status lbi_rows_create(lbi_row **first);
void lbi_rows_free(lbi_row *first);

/* Whether `row`, or one after it, is of the operation called `name`. */
bool lbi_rows_have(const lbi_row *row, const char *name);

#endif
