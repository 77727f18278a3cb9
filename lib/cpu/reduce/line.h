/* Quick sums of one line, on the calling thread. They work under any floating-point modes, and
 * allocate nothing. Where `y` is not NULL, the terms are the products of x and y, of one type. */
#ifndef LBI_CPU_REDUCE_LINE_H
#define LBI_CPU_REDUCE_LINE_H

#include "exact.h"

/* Stores the sum over `divisor`, rounded once to `type`. */
void lbi_line_sum(int64_t count, lbi_line x, const lbi_line *y, uint64_t divisor, lb_type type,
                  void *out);

/* Adds the terms, as lbi_exact_add and lbi_exact_add_products do. */
void lbi_line_add(lbi_exact *sum, int64_t count, lbi_line x, const lbi_line *y);

#endif
