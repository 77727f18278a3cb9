/* Whether an approximation is only a seed, whose error later steps measure or remove. */
#ifndef LBI_SCAN_REFINED_H
#define LBI_SCAN_REFINED_H

#include "scan/graph.h"

bool lbi_is_refined(const lbi_graph *graph, lbi_id seed);

#endif
