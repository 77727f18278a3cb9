/* What the other files of a path's build give to its table in add.c. */
#ifndef LBI_CPU_REDUCE_LOOPS_OWN_H
#define LBI_CPU_REDUCE_LOOPS_OWN_H

#include "../loops.h"

int LBI_OWN(_round_tile)(const lbi_tile *tile, int width, const lbi_results *out, uint16_t *unsure);
int LBI_OWN(_extract)(const lbi_rows *row, double sums[LBI_EXTRACT_SUMS]);

#endif
