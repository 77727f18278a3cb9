/* Visiting every element of a box under two layouts at once, in an order kind to the cache. */
#ifndef LBI_TENSOR_BOX_H
#define LBI_TENSOR_BOX_H

#include "tensor/tensor.h"

/* Where elements lie: at start + the sum of position[axis] * stride[axis]. */
typedef struct lbi_layout {
    uint64_t start;
    uint64_t stride[LB_MAX_RANK];
} lbi_layout;

/* `count` elements along one axis; under layout k, element i lies at start[k] + i * step[k]. */
typedef struct lbi_row {
    uint64_t count;
    uint64_t start[2];
    uint64_t step[2];
} lbi_row;

typedef void (*lbi_row_fn)(void *context, lbi_row row);

/* Covers the box, which is not empty, with rows, in no promised order. Only the second layout may
 * put two elements in one place. */
void lbi_box_visit(const lbi_shape *box, const lbi_layout *first, const lbi_layout *second,
                   lbi_row_fn visit, void *context);

#endif
