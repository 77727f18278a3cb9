/* Floats that pass through an integer on their way to a math function. */
#ifndef LBI_SCAN_TRUNCATION_H
#define LBI_SCAN_TRUNCATION_H

#include "scan/graph.h"

/* The node that shows the result of `conversion` to be a function's argument, or 0. It is the call,
 * or a part of the inlined function. */
lbi_id lbi_truncated_argument(const lbi_graph *graph, lbi_id conversion);

#endif
