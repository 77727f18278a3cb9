/* Reading catalog/fast.tsv, which is built into the library. */
#ifndef LBI_SWEEP_BOUND_FILE_H
#define LBI_SWEEP_BOUND_FILE_H

#include <lastbit/tools/status.h>

#include "sweep/bound.h"

/* `target` is a kind of device. Without a row, `*found` is false, and fast mode is exact. */
lb_status lbi_bound_load(const char *op, lbi_encoding type, const char *target, lbi_bound *bound,
                         bool *found);

#endif
