/* Sums over windows of x, to which a convolution and its gradients all come down:
 *
 *     out[group, item, output, place] = bias[group, output] + the sum over channels and taps of
 *         x[group, item, channel, first + a place + b tap] y[group, output, channel, tap]
 *
 * Places and taps each have three axes. A term that lies outside x is left out.
 */
#ifndef LBI_TENSOR_WINDOWS_H
#define LBI_TENSOR_WINDOWS_H

#include <lastbit/kernel/reduce/window.h>

#include "backend.h"

_Static_assert(LBI_WINDOW_VIEWS <= LBI_WALK_VIEWS, "a walk must take the views of windows");

enum {
    LBI_AXIS_GROUP,
    LBI_AXIS_ITEM,
    LBI_AXIS_OUTPUT,
    LBI_AXIS_PLACE,
    LBI_AXIS_TAP = LBI_AXIS_PLACE + LBI_TAP_AXES,
    LBI_AXIS_CHANNEL = LBI_AXIS_TAP + LBI_TAP_AXES,
    LBI_WINDOW_AXES
};

/* One view of kernel/reduce/window.h, along all those axes. `start` may lie outside its memory. */
typedef struct lbi_window_view {
    void *data;
    lb_type type;
    int64_t start, strides[LBI_WINDOW_AXES];
} lbi_window_view;

typedef struct lbi_windows {
    int64_t shape[LBI_WINDOW_AXES];
    int64_t places[LBI_TAP_AXES]; /* that x has */
    lbi_window_view views[LBI_WINDOW_VIEWS];
} lbi_windows;

/* Copies x to out, which have one type, with +0 for whatever lies outside x. The walk is in the
 * order of out's memory, and has the views before LBI_WINDOW_Y. */
struct lbi_gather_plan {
    const void *x;
    void *out;
    lb_type type;
    int64_t starts[LBI_WINDOW_Y], places[LBI_TAP_AXES];
    lbi_walk walk;
};

/* Computes each result on its own. With `mends` it takes only those that are NaN and lack a term,
 * since a matrix product has multiplied that term's y by zero. */
struct lbi_windows_plan {
    const void *x, *y, *bias; /* bias may be NULL */
    void *out;
    lb_type type, bias_type, out_type;
    bool mends;
    lb_view all_of_y;
    int64_t starts[LBI_WINDOW_VIEWS];
    lbi_taps taps;
    lbi_walk results;
};

/* The context has been read, and the operands checked. */
lb_status lbi_windows_run(const lb_context *context, const lbi_windows *windows);

#endif
