/* The places that a precise function has for a hardware approximation which it never refines.
 *
 * It uses one where the error matters least: on one piece of its domain, in a small term, or in the
 * variable of a series. Such code tests its argument against the end of a range, and has a
 * polynomial of that same argument nearby. A fast form that only feeds a precise function, or is
 * fed by one, has neither: the tests and the polynomial then belong to another value.
 */
#ifndef LBI_SCAN_SCHEMES_H
#define LBI_SCAN_SCHEMES_H

#include "scan/graph.h"

bool lbi_is_in_scheme(const lbi_graph *graph, lbi_id site);

/* Whether only integer code, or a rounding to a table's index, sees the result. */
bool lbi_is_integer_seed(const lbi_graph *graph, lbi_id site);

#endif
