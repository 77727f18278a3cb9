/* Elements of a matrix product as accumulators, for a product that is split among machines.
 *
 * Each machine multiplies its columns of a by its rows of b. Adding the words of their accumulators
 * and rounding then gives the bits of lb_matmul on the whole. Few words differ from zero, so only
 * those need to be sent. Views and contexts are as in <lastbit/tensor.h>, and all memory is the
 * device's.
 */
#ifndef LASTBIT_PARTIAL_H
#define LASTBIT_PARTIAL_H

#include <lastbit/accumulator.h>
#include <lastbit/tensor.h>

/* sums[i] becomes the element of a b + bias that has the place places[i] in C's order, or NaN if
 * there is none. a and b have two axes. `bias` may be NULL, and has their type. `places` has one
 * axis of int64_t, and its `type` is not read. */
LB_API lb_status lb_matmul_partials(const lb_context *context, const lb_view *a, const lb_view *b,
                                    const lb_view *bias, const lb_view *places,
                                    lb_accumulator *sums);

/* out[i] becomes sums[i], rounded once. `out` has one axis. */
LB_API lb_status lb_round_partials(const lb_context *context, const lb_accumulator *sums,
                                   const lb_view *out);

#endif
