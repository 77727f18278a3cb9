/* The plan of a random tensor. */
#ifndef LBI_TENSOR_RANDOM_H
#define LBI_TENSOR_RANDOM_H

#include <lastbit/kernel/reduce/random.h>

#include "backend.h"

/* The data of a view that the kind lacks is NULL. Where words are drawn, the walk is in C's order.
 */
struct lbi_random_plan {
    lbi_random_kind kind;
    lb_type type; /* of x and out. Integers are as wide as LB_F64 */
    lbi_random_options options;
    void *data[LBI_RANDOM_VIEWS];
    lbi_walk walk;
};

#endif
