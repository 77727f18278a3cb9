/* A plan's rows, as each path runs them. */
#ifndef LBI_CPU_LAYERS_WORK_H
#define LBI_CPU_LAYERS_WORK_H

#include "../../tensor/rows.h"
#include "../reduce/loops.h"

typedef struct lbi_row_work {
    const lbi_rows_plan *plan;
    bool estimates;
    /* Whether the lanes hold one place of neighbouring rows, and not neighbouring places of one
     * row. The formula must then have no integers. */
    bool across;
    size_t kept_bytes; /* room for what lbi_row_keep takes, in whole vectors of any path */
} lbi_row_work;

/* Runs the rows from `first` up to `end`, under the default floating-point modes. */
typedef void lbi_row_runner(const lbi_row_work *work, void *kept, int64_t first, int64_t end);

#endif
