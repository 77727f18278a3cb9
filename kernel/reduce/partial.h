/* Elements of a matrix product as totals (total.h) in which few words differ from zero. Scalar. */
#ifndef LBI_REDUCE_PARTIAL_H
#define LBI_REDUCE_PARTIAL_H

#include <lastbit/kernel/reduce/total.h>

/* The steps are between rows and between columns. A list has one row. */
typedef struct {
    void *data;
    lbi_i64 steps[2];
} lbi_partial_view;

/* It rounds `sums` into `out` if that has data, and otherwise makes them. */
typedef struct lbi_partials_plan {
    lbi_partial_view a, b, bias, places, out;
    lbi_i64 *sums;
    lbi_i64 count, m, n, k;
    int type;
} lbi_partials_plan;

/* Leaves every word but the last from -2^31 to 2^31, so that a negative sum has as many zeros as a
 * positive one. */
LBI_INLINE void lbi_sum_balance(lbi_i64 *words, int count)
{
    lbi_i64 carry = 0;
    LBI_LOOP
    for (int i = 0; i < count - 1; i++) {
        carry += words[i];
        words[i] = (int)carry;
        carry = (carry - words[i]) >> 32;
    }
    words[count - 1] += carry;
}

#endif
