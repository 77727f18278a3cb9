/* Plans that run a layer's formula on each row of some views. */
#ifndef LBI_TENSOR_ROWS_H
#define LBI_TENSOR_ROWS_H

#include <lastbit/kernel/reduce/layers/row.h>

#include "backend.h"

_Static_assert(LBI_ROW_VIEWS <= LBI_WALK_VIEWS, "a walk must take a formula's views");

/* In a chain of `next`. */
#define LBI_MOST_ROW_PLANS 2

/* A row may be empty. A backend gets a first plan that has rows. */
struct lbi_rows_plan {
    lbi_formula formula;
    int flags;
    lb_type working;
    lbi_row_options options;
    void *data[LBI_ROW_VIEWS];
    int types[LBI_ROW_VIEWS];
    lbi_walk rows, along;
    const lbi_rows_plan *next; /* runs afterwards; a failure comes before either has written */
};

/* A call of a layer, while its arguments are checked. */
typedef struct lbi_layer {
    const char *call;
    lb_context context;
    lb_type working;
    int count;
    struct {
        const char *name;
        const lb_view *view;
        bool written;
    } taken[11];
} lbi_layer;

/* How a tensor is used. */
enum {
    LBI_WRITTEN = 1,
    LBI_OPTIONAL = 2,
    LBI_WORKING = 4, /* it has the working type */
    LBI_WHOLE = 8    /* an operand that does not broadcast */
};

/* Takes the first operand, which sets the working type. */
lb_status lbi_layer_begin(lbi_layer *layer, const char *call, const lb_context *context,
                          const char *name, const lb_view *first);

/* Checks that one more tensor lies on the device, and that no result overlaps another tensor. The
 * view may hold booleans or integers, and must outlive the layer's checks. */
lb_status lbi_layer_take_memory(lbi_layer *layer, const char *name, const lb_view *view,
                                bool written);

/* The same for a view of numbers, which it checks first. */
lb_status lbi_layer_take(lbi_layer *layer, const char *name, const lb_view *view, int use);

/* The same, and that it fits the shape of `like`. A result has exactly that shape. */
lb_status lbi_layer_take_like(lbi_layer *layer, const char *name, const lb_view *view, int use,
                              const lb_view *like);

/* The bits of a number in the working type. */
uint64_t lbi_layer_number(const lbi_layer *layer, double number);

/* Whether a number is from 0 to 1, under any compiler flags. */
bool lbi_is_chance(double number);

/* Fills in a plan's views and walks. Each view is NULL, or broadcasts to the first. The row runs
 * along the axes whose bits are set in `along`. */
void lbi_rows_plan_views(const lbi_layer *layer, const lb_view *const views[LBI_ROW_VIEWS],
                         unsigned along, lbi_rows_plan *plan);

/* The same, and runs it. */
lb_status lbi_rows_run(const lbi_layer *layer, const lb_view *const views[LBI_ROW_VIEWS],
                       unsigned along, lbi_rows_plan *plan);

#endif
