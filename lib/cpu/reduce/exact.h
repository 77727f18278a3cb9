/* An exact sum of elements in memory, on one core. */
#ifndef LBI_CPU_REDUCE_EXACT_H
#define LBI_CPU_REDUCE_EXACT_H

#include "../../tensor/view.h"

#define LBI_EXACT_WORDS 135

typedef struct lbi_exact {
    int count, lowest; /* its span (kernel/reduce/accumulator.h) */
    int special;
    int64_t additions; /* since the last carry */
    int64_t words[LBI_EXACT_WORDS];
} lbi_exact;

/* Elements of one type, `step` elements apart. */
typedef struct lbi_line {
    const void *first;
    lb_type type;
    int64_t step;
} lbi_line;

static inline void *lbi_element(const void *first, lb_type type, int64_t offset)
{
    return (char *)first + offset * lbi_type_bytes(type);
}

/* Without `wide`, which is slower, no term may be f64. */
void lbi_exact_start(lbi_exact *sum, bool wide);
void lbi_exact_add(lbi_exact *sum, int64_t count, lbi_line x);
void lbi_exact_add_products(lbi_exact *sum, int64_t count, lbi_line x, lbi_line y);

/* Adds a double that is a finite sum of terms which this span holds. */
void lbi_exact_add_partial(lbi_exact *sum, const double *partial);

/* Adds another sum of the same span, which keeps its value. */
void lbi_exact_merge(lbi_exact *sum, lbi_exact *other);

/* Stores the sum over `divisor`. More may be added afterwards. */
void lbi_exact_store(lbi_exact *sum, uint64_t divisor, lb_type type, void *out);

#endif
