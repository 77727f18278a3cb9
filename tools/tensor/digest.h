/* A tensor's digest: the sum of one well-mixed term for each element. A sum does not care how the
 * work was divided or in which order the elements are stored. */
#ifndef LBI_TENSOR_DIGEST_H
#define LBI_TENSOR_DIGEST_H

#include "tensor/box.h"

/* The row's first layout gives places in `elements`, and its second their indices in the tensor. */
uint64_t lbi_digest_row(const void *elements, size_t size, lbi_row row);

#endif
