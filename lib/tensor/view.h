/* Checking a caller's views, and walking through several of them in step. */
#ifndef LBI_TENSOR_VIEW_H
#define LBI_TENSOR_VIEW_H

#include <stdbool.h>

#include <lastbit/formula.h>

#include "../base/error.h"

#define LBI_WALK_VIEWS 7

/* Axes, outermost first, with each view's stride along them. No axis has size 1, and none could be
 * merged with its neighbour. With rank 0 there is one element. */
typedef struct lbi_walk {
    int rank;
    int64_t count;
    int64_t shape[LB_VIEW_RANK];
    int64_t strides[LBI_WALK_VIEWS][LB_VIEW_RANK];
} lbi_walk;

/* A shape as text, such as "(2, 3)". */
typedef struct lbi_shape_text {
    char text[24 * LB_VIEW_RANK];
} lbi_shape_text;

static inline int64_t lbi_type_bytes(lb_type type)
{
    return type == LB_F32 || type == LB_I32 || type == LB_U32   ? 4
           : type == LB_F64 || type == LB_I64 || type == LB_U64 ? 8
           : type == LB_BOOL || type == LB_I8 || type == LB_U8  ? 1
                                                                : 2;
}

/* Where element `index` of the walk lies in a view, in elements from its first. */
static inline int64_t lbi_walk_offset(const lbi_walk *walk, int view, int64_t index)
{
    int64_t offset = 0;
    for (int axis = walk->rank - 1; axis > 0; axis--) {
        offset += index % walk->shape[axis] * walk->strides[view][axis];
        index /= walk->shape[axis];
    }
    return offset + index * walk->strides[view][0];
}

/* The first byte of a view that is not empty, and the one after its last. */
typedef struct lbi_reach {
    uintptr_t low, high;
} lbi_reach;

lbi_shape_text lbi_shape_of(const lb_view *view);
lbi_reach lbi_reach_of(const lb_view *view);
const char *lbi_type_text(lb_type type);

/* That of the backend whose call this thread is checking. lbi_context_read sets it. */
extern _Thread_local bool lbi_any_alignment;

/* In these, `call` and `name` are for the message: "lb_sum" and "x". */
lb_status lbi_view_check(const char *call, const char *name, const lb_view *view);
lb_status lbi_view_check_type(const char *call, const char *name, const lb_view *view,
                              lb_type type);

/* The same for a result, no two of whose elements may share memory. */
lb_status lbi_result_check(const char *call, const char *name, const lb_view *out);
lb_status lbi_result_check_type(const char *call, const char *name, const lb_view *out,
                                lb_type type);

/* Refuses a result that may share memory with an operand. With `in_place`, it may be that very
 * view. */
lb_status lbi_result_apart(const char *call, const char *name, const lb_view *operand,
                           const lb_view *out, bool in_place);

/* Gives the view the shape of `like`, with strides of zero where it repeats. */
lb_status lbi_view_stretch(const char *call, const char *name, const lb_view *view,
                           const lb_view *like, lb_view *stretched);

/* So many places along an axis, from `first` on. */
static inline lb_view lbi_view_slice(lb_view view, int axis, int64_t first, int64_t count)
{
    if (view.data)
        view.data = (char *)view.data + first * view.strides[axis] * lbi_type_bytes(view.type);
    view.shape[axis] = count;
    return view;
}

/* Sets the rank and shape of `both` to those that a and b broadcast to. */
lb_status lbi_views_broadcast(const char *call, const lb_view *a, const lb_view *b, lb_view *both);

/* Makes an axis that counts from the last into one that counts from the first. */
lb_status lbi_axis_read(const char *call, const lb_view *view, int *axis);

/* The walk over the axes whose bits are set in `axes`, for views of one shape. A view may be NULL.
 * The axes are put in the order of the memory of view `leader`, or left in theirs if that is -1. */
lbi_walk lbi_walk_of(const lb_view *const *views, int count, unsigned axes, int leader);

/* Its shape and strides, for any number of views. Returns its rank. */
int lbi_walk_axes(const lb_view *const *views, int count, unsigned axes, int leader, int64_t *shape,
                  int64_t (*strides)[LB_VIEW_RANK]);

#endif
