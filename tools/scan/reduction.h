/* Whole numbers, and range reductions: x - k c, where k is x / c, rounded. */
#ifndef LBI_SCAN_REDUCTION_H
#define LBI_SCAN_REDUCTION_H

#include "scan/graph.h"

bool lbi_is_whole(const lbi_graph *graph, lbi_id id);
bool lbi_is_reduction(const lbi_graph *graph, lbi_id id);

/* Whether the node adds a constant so large that no fraction is left. */
bool lbi_is_shifted_to_whole(const lbi_graph *graph, lbi_id id);

/* Whether an exponential has a reduced argument, and its result is scaled back. */
bool lbi_is_reduced_power(const lbi_graph *graph, lbi_id power);

#endif
