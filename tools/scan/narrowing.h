/* Conversions that reach their type in two roundings. */
#ifndef LBI_SCAN_NARROWING_H
#define LBI_SCAN_NARROWING_H

#include "scan/graph.h"

/* Whether a statement narrows a float, whose result is then rounded to nearest in a still
 * smaller type. Two roundings to nearest count only on the way to 8 bits or fewer: a double that
 * becomes a float and then a half is usually a function's result, which the user then stores. */
bool lbi_is_rounded_again(const lbi_graph *graph, lbi_id id);

#endif
