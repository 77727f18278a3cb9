#include "view.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Counts and offsets stay below this, so that sums of a few, in bytes, cannot overflow. */
#define LARGEST (INT64_C(1) << 56)

lbi_shape_text lbi_shape_of(const lb_view *view)
{
    lbi_shape_text out = {"("};
    size_t length = 1;
    for (int axis = 0; axis < view->rank; axis++)
        length += (size_t)snprintf(out.text + length, sizeof out.text - length, "%s%" PRId64,
                                   axis ? ", " : "", view->shape[axis]);
    out.text[length] = ')';
    return out;
}

static bool is_empty(const lb_view *view)
{
    for (int axis = 0; axis < view->rank; axis++)
        if (!view->shape[axis])
            return true;
    return false;
}

static bool has_addresses(const lb_view *view)
{
    int64_t count = 1;
    for (int axis = 0; axis < view->rank; axis++) {
        int64_t size = view->shape[axis] ? view->shape[axis] : 1;
        int64_t reach = 0;
        if (__builtin_mul_overflow(count, size, &count) || count > LARGEST ||
            __builtin_mul_overflow(size, view->strides[axis], &reach) || reach > LARGEST ||
            reach < -LARGEST)
            return false;
    }
    return true;
}

_Thread_local bool lbi_any_alignment;

const char *lbi_type_text(lb_type type)
{
    static const char *const names[] = {"f32", "f16", "bf16", "f64", "bool", "i64", "i32",
                                        "i16", "i8",  "u64",  "u32", "u16",  "u8"};
    return names[type];
}

static lb_status check_view(const char *call, const char *name, const lb_view *view, lb_type last)
{
    if (!view)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s is NULL", call, name);
    if ((unsigned)view->type > (unsigned)last)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s has the unknown type %d", call, name,
                        view->type);
    if (view->rank < 0 || view->rank > LB_VIEW_RANK)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s has %d axes, and may have 0 to %d", call, name,
                        view->rank, LB_VIEW_RANK);
    for (int axis = 0; axis < view->rank; axis++)
        if (view->shape[axis] < 0)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape of %s, %s, has a negative size", call,
                            name, lbi_shape_of(view).text);
    if (!has_addresses(view))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape or strides of %s are too large", call,
                        name);
    if (!is_empty(view) && !view->data)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the data of %s is NULL", call, name);
    if ((uintptr_t)view->data % (uintptr_t)lbi_type_bytes(view->type) && !is_empty(view) &&
        !lbi_any_alignment)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the data of %s is not aligned for its type", call,
                        name);
    return LB_OK;
}

lb_status lbi_view_check(const char *call, const char *name, const lb_view *view)
{
    return check_view(call, name, view, LB_F64);
}

lb_status lbi_view_check_type(const char *call, const char *name, const lb_view *view, lb_type type)
{
    LBI_TRY(check_view(call, name, view, LB_U8));
    if (view->type != type)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s is %s, and must be %s", call, name,
                        lbi_type_text(view->type), lbi_type_text(type));
    return LB_OK;
}

/* Each axis must step past all that the axes within it cover. */
static lb_status check_distinct(const char *call, const char *name, const lb_view *out)
{
    lbi_walk walk = lbi_walk_of(&out, 1, ~0U, 0);
    int64_t covered = 0;
    for (int axis = walk.rank - 1; walk.count && axis >= 0; axis--) {
        int64_t step = llabs(walk.strides[0][axis]);
        if (step <= covered)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: the strides of %s let its elements overlap",
                            call, name);
        covered += step * (walk.shape[axis] - 1);
    }
    return LB_OK;
}

lb_status lbi_result_check(const char *call, const char *name, const lb_view *out)
{
    LBI_TRY(lbi_view_check(call, name, out));
    return check_distinct(call, name, out);
}

lb_status lbi_result_check_type(const char *call, const char *name, const lb_view *out,
                                lb_type type)
{
    LBI_TRY(lbi_view_check_type(call, name, out, type));
    return check_distinct(call, name, out);
}

lbi_reach lbi_reach_of(const lb_view *view)
{
    int64_t ends[2] = {0, 1};
    for (int axis = 0; axis < view->rank; axis++)
        ends[view->strides[axis] > 0] += view->strides[axis] * (view->shape[axis] - 1);
    int64_t width = lbi_type_bytes(view->type);
    return (lbi_reach){(uintptr_t)view->data + (uintptr_t)(ends[0] * width),
                       (uintptr_t)view->data + (uintptr_t)(ends[1] * width)};
}

static bool is_same(const lb_view *a, const lb_view *b)
{
    bool same = a->data == b->data && a->rank == b->rank &&
                lbi_type_bytes(a->type) == lbi_type_bytes(b->type);
    for (int axis = 0; same && axis < a->rank; axis++)
        same = a->shape[axis] == b->shape[axis] &&
               (a->shape[axis] == 1 || a->strides[axis] == b->strides[axis]);
    return same;
}

lb_status lbi_result_apart(const char *call, const char *name, const lb_view *operand,
                           const lb_view *out, bool in_place)
{
    lbi_reach read = lbi_reach_of(operand);
    lbi_reach written = lbi_reach_of(out);
    if (is_empty(operand) || is_empty(out) || read.high <= written.low ||
        written.high <= read.low || (in_place && is_same(operand, out)))
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT, "%s: the result lies within the memory of %s", call, name);
}

/* Along an axis counted from the last, which is 1. An axis that it lacks has size 1. */
static int64_t size_from_last(const lb_view *view, int back)
{
    return back <= view->rank ? view->shape[view->rank - back] : 1;
}

lb_status lbi_view_stretch(const char *call, const char *name, const lb_view *view,
                           const lb_view *like, lb_view *stretched)
{
    lb_view out = {.data = view->data, .type = view->type, .rank = like->rank};
    bool fits = view->rank <= like->rank;
    for (int back = 1; fits && back <= like->rank; back++) {
        int64_t size = size_from_last(view, back);
        out.shape[out.rank - back] = size_from_last(like, back);
        out.strides[out.rank - back] = size == 1 ? 0 : view->strides[view->rank - back];
        fits = size == 1 || size == size_from_last(like, back);
    }
    if (!fits)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape of %s, %s, does not fit %s", call, name,
                        lbi_shape_of(view).text, lbi_shape_of(like).text);
    *stretched = out;
    return LB_OK;
}

lb_status lbi_views_broadcast(const char *call, const lb_view *a, const lb_view *b, lb_view *both)
{
    lb_view out = {.rank = a->rank > b->rank ? a->rank : b->rank};
    for (int back = 1; back <= out.rank; back++) {
        int64_t first = size_from_last(a, back);
        int64_t second = size_from_last(b, back);
        if (first != second && first != 1 && second != 1)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shapes %s and %s do not broadcast", call,
                            lbi_shape_of(a).text, lbi_shape_of(b).text);
        out.shape[out.rank - back] = first == 1 ? second : first;
    }
    if (!has_addresses(&out))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape %s is too large", call,
                        lbi_shape_of(&out).text);
    *both = out;
    return LB_OK;
}

lb_status lbi_axis_read(const char *call, const lb_view *view, int *axis)
{
    if (*axis < -view->rank || *axis >= view->rank)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape %s has no axis %d", call,
                        lbi_shape_of(view).text, *axis);
    *axis += *axis < 0 ? view->rank : 0;
    return LB_OK;
}

int lbi_walk_axes(const lb_view *const *views, int count, unsigned axes, int leader, int64_t *shape,
                  int64_t (*strides)[LB_VIEW_RANK])
{
    int order[LB_VIEW_RANK];
    int length = 0;
    for (int axis = 0; axis < views[0]->rank; axis++) {
        if (!(axes >> axis & 1) || views[0]->shape[axis] == 1)
            continue;
        int at = length++;
        for (; leader >= 0 && at > 0 &&
               llabs(views[leader]->strides[order[at - 1]]) < llabs(views[leader]->strides[axis]);
             at--)
            order[at] = order[at - 1];
        order[at] = axis;
    }
    /* Each axis goes within the others, or merges with the innermost. */
    int rank = 0;
    for (int at = 0; at < length; at++) {
        int axis = order[at];
        int64_t size = views[0]->shape[axis];
        bool merges = rank > 0;
        for (int i = 0; merges && i < count; i++)
            merges = !views[i] || strides[i][rank - 1] == size * views[i]->strides[axis];
        if (!merges)
            shape[rank++] = 1;
        shape[rank - 1] *= size;
        for (int i = 0; i < count; i++)
            strides[i][rank - 1] = views[i] ? views[i]->strides[axis] : 0;
    }
    return rank;
}

lbi_walk lbi_walk_of(const lb_view *const *views, int count, unsigned axes, int leader)
{
    lbi_walk walk = {.count = 1};
    walk.rank = lbi_walk_axes(views, count, axes, leader, walk.shape, walk.strides);
    for (int axis = 0; axis < walk.rank; axis++)
        walk.count *= walk.shape[axis];
    return walk;
}
