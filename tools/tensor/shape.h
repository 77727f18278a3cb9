/* Counting, writing and broadcasting shapes. */
#ifndef LBI_TENSOR_SHAPE_H
#define LBI_TENSOR_SHAPE_H

#include "tensor/tensor.h"

/* Whether the product of the nonzero extents is at most LBI_MAX_ELEMENTS. */
bool lbi_shape_fits(const lbi_shape *shape);

uint64_t lbi_shape_count(const lbi_shape *shape);

static inline size_t lbi_element_size(const lbi_tensor *tensor)
{
    return tensor->other.size ? tensor->other.size : lb_type_size(tensor->type);
}

static inline uint64_t lbi_tensor_bytes(const lbi_tensor *tensor)
{
    return lbi_shape_count(&tensor->shape) * lbi_element_size(tensor);
}

/* Whether the elements, whose shape fits, take exactly this many bytes. */
bool lbi_tensor_fills(const lbi_tensor *tensor, uint64_t bytes);

/* The extent of an axis counted from the last; 1 before the first, as broadcasting has it. */
uint64_t lbi_shape_from_end(const lbi_shape *shape, size_t back);

typedef struct lbi_shape_text {
    char text[LB_MAX_RANK * 22 + 4];
} lbi_shape_text;

/* As Python writes a tuple: "()", "(3,)", "(2, 3)". */
lbi_shape_text lbi_shape_format(const lbi_shape *shape);

lb_status lbi_shape_broadcast(const lbi_shape *x, const lbi_shape *y, lbi_shape *both);

#endif
