/* The shapes of a problem's views and of its result. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "reduce/problem.h"
#include "tensor/shape.h"

#define USUAL_EPS 1e-5

/* Puts an axis of size 1 before the last `back`, if the shape has that many. */
static void add_axis(lbi_shape *shape, size_t back)
{
    if (shape->rank < back)
        return;
    uint64_t *at = shape->extent + shape->rank++ - back;
    memmove(at + 1, at, back * sizeof *at);
    *at = 1;
}

/* Gives each axis that was chosen a bit of the mask. */
static lb_status choose_axes(lbi_problem *self, const lb_reduce_options *options, unsigned *mask)
{
    int rank = (int)self->whole.rank;
    bool all = self->op->form == LBI_SUMS && !options->axis_count;
    *mask = all ? ~0U : 0;
    for (size_t i = 0; !all && (i == 0 || i < options->axis_count); i++) {
        int axis = options->axis_count ? options->axes[i] : -(self->op->form != LBI_BY_INDEX);
        if (axis < -rank || axis >= rank)
            return lbi_fail(LB_ERROR_ARGUMENT, "the shape %s has no axis %d",
                            lbi_shape_format(&self->whole).text, axis);
        self->views.axis = (axis + rank) % rank;
        if (*mask >> self->views.axis & 1)
            return lbi_fail(LB_ERROR_ARGUMENT, "axis %d is named twice", self->views.axis);
        *mask |= 1U << self->views.axis;
    }
    return LB_OK;
}

static lb_status shape_by_axes(lbi_problem *self, const lb_reduce_options *options,
                               lbi_shape shapes[LBI_VIEWS])
{
    lbi_form form = self->op->form;
    unsigned mask = 0;
    self->whole = shapes[0];
    if (form == LBI_SUMS)
        LBI_TRY(lbi_shape_broadcast(&shapes[0], &shapes[1], &self->whole));
    LBI_TRY(choose_axes(self, options, &mask));
    lbi_shape *saved = &self->tensors[LBI_OUT].shape;
    shapes[LBI_OUT] = self->whole;
    self->terms = 1;
    for (size_t axis = 0; axis < self->whole.rank; axis++) {
        uint64_t extent = self->whole.extent[axis];
        if (mask >> axis & 1 && (form == LBI_SUMS || form == LBI_ACROSS || form == LBI_LOSS)) {
            shapes[LBI_OUT].extent[axis] = 1;
            self->terms *= extent;
        } else {
            saved->extent[saved->rank++] = extent;
        }
    }
    return LB_OK;
}

static lb_status check_bias(const lbi_shape *bias, const lbi_shape *result)
{
    bool fits = bias->rank <= result->rank;
    for (size_t back = 0; back < bias->rank; back++) {
        uint64_t extent = lbi_shape_from_end(bias, back);
        fits = fits && (extent == 1 || extent == lbi_shape_from_end(result, back));
    }
    if (fits)
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT, "a bias of the shape %s does not broadcast to %s",
                    lbi_shape_format(bias).text, lbi_shape_format(result).text);
}

/* As in NumPy, a vector is a row on the left and a column on the right. */
static lb_status shape_product(lbi_problem *self, lbi_shape shapes[LBI_VIEWS])
{
    lbi_shape *a = &shapes[0], *b = &shapes[1], *out = &shapes[LBI_OUT];
    bool row = a->rank == 1, column = b->rank == 1;
    self->terms = lbi_shape_from_end(a, 0);
    if (!a->rank || !b->rank || self->terms != lbi_shape_from_end(b, !column))
        return lbi_fail(LB_ERROR_ARGUMENT, "the shapes %s and %s do not end in (m, k) and (k, n)",
                        lbi_shape_format(a).text, lbi_shape_format(b).text);
    lbi_shape batches[] = {*a, *b};
    batches[0].rank -= 2U - row;
    batches[1].rank -= 2U - column;
    LBI_TRY(lbi_shape_broadcast(&batches[0], &batches[1], out));
    if (!row)
        out->extent[out->rank++] = lbi_shape_from_end(a, 1);
    if (!column)
        out->extent[out->rank++] = lbi_shape_from_end(b, 0);
    self->tensors[LBI_OUT].shape = *out;
    LBI_TRY(check_bias(&shapes[2], out));
    for (int view = 0; view < LBI_VIEWS; view++) {
        if (column && view != 0)
            add_axis(&shapes[view], 0);
        if (row && view != 1)
            add_axis(&shapes[view], 1);
    }
    return LB_OK;
}

static lb_status check_indices(const lbi_problem *self, const lbi_shape *due)
{
    const lbi_shape *given = &self->tensors[1].shape;
    if (given->rank == due->rank &&
        !memcmp(given->extent, due->extent, due->rank * sizeof *due->extent))
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT, "'%s' has the shape %s, but axis %d of %s needs %s",
                    self->tensors[1].path, lbi_shape_format(given).text, self->views.axis,
                    lbi_shape_format(&self->whole).text, lbi_shape_format(due).text);
}

static lb_status shape_by_index(lbi_problem *self, const lb_reduce_options *options,
                                lbi_shape shapes[LBI_VIEWS])
{
    LBI_TRY(shape_by_axes(self, options, shapes));
    uint64_t *length = &shapes[LBI_OUT].extent[self->views.axis];
    LBI_TRY(check_indices(self, &(lbi_shape){1, {*length}}));
    if (!options->places_given && shapes[2].rank != shapes[0].rank)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "index_sum needs a size, or a base with all the axes of x");
    *length = options->places_given ? options->places : shapes[2].extent[self->views.axis];
    self->tensors[LBI_OUT].shape = shapes[LBI_OUT];
    return LB_OK;
}

static lb_status shape_loss(lbi_problem *self, const lb_reduce_options *options,
                            lbi_shape shapes[LBI_VIEWS])
{
    lbi_shape *rows = &self->tensors[LBI_OUT].shape;
    LBI_TRY(shape_by_axes(self, options, shapes));
    LBI_TRY(check_indices(self, rows));
    shapes[LBI_SAVED] = (lbi_shape){1, {LB_LOSS_SAVED(lbi_shape_count(rows))}};
    self->tensors[LBI_SAVED] = (lbi_tensor){
        .type = self->tensors[0].type == LB_F64 ? LB_F64 : LB_F32, .shape = shapes[LBI_SAVED]};
    if (self->views.loss.reduction != LB_REDUCTION_NONE)
        rows->rank = 0;
    shapes[LBI_OUT] = *rows;
    return LB_OK;
}

/* The library checks the rest. */
static lb_status shape_attention(lbi_problem *self, lbi_shape shapes[LBI_VIEWS])
{
    if (shapes[0].rank < 2 || shapes[1].rank < 2 || shapes[2].rank < 2)
        return lbi_fail(LB_ERROR_ARGUMENT, "attention needs q, k and v with at least two axes");
    shapes[LBI_OUT] = shapes[0];
    shapes[LBI_OUT].extent[shapes[0].rank - 1] = lbi_shape_from_end(&shapes[2], 0);
    self->tensors[LBI_OUT].shape = shapes[LBI_OUT];
    self->views.attention.mask_is_bool = self->tensors[3].other.known;
    return LB_OK;
}

static lb_status shape_all(lbi_problem *self, const lb_reduce_options *options,
                           lbi_shape shapes[LBI_VIEWS])
{
    switch (self->op->form) {
    case LBI_PRODUCT:
        return shape_product(self, shapes);
    case LBI_BY_INDEX:
        return shape_by_index(self, options, shapes);
    case LBI_LOSS:
        return shape_loss(self, options, shapes);
    case LBI_ATTENTION:
        return shape_attention(self, shapes);
    default:
        return shape_by_axes(self, options, shapes);
    }
}

static lb_status take_settings(lbi_call_views *views, const lb_reduce_options *options)
{
    views->eps = options->eps_given ? options->eps : USUAL_EPS;
    if (options->loss)
        LBI_TRY(lbi_sized_read(&views->loss, sizeof views->loss, options->loss, "lb_loss_options"));
    if (options->attention)
        LBI_TRY(lbi_sized_read(&views->attention, sizeof views->attention, options->attention,
                               "lb_attention_options"));
    views->loss.size = sizeof views->loss;
    views->attention.size = sizeof views->attention;
    return LB_OK;
}

static lb_status allocate(lb_view *view, lb_type type, const lbi_shape *shape)
{
    if (!lbi_shape_fits(shape))
        return lbi_fail(LB_ERROR_ARGUMENT, "the shape %s is too large",
                        lbi_shape_format(shape).text);
    int64_t extents[LB_VIEW_RANK] = {0};
    for (size_t axis = 0; axis < shape->rank; axis++)
        extents[axis] = (int64_t)shape->extent[axis];
    *view = lb_dense_view(NULL, type, (int)shape->rank, extents);
    view->data = calloc(lbi_shape_count(shape) + 1, lb_type_size(type));
    if (!view->data)
        return lbi_fail(LB_ERROR_MEMORY, "out of memory for %s values of the shape %s",
                        lb_type_name(type), lbi_shape_format(shape).text);
    return LB_OK;
}

lb_status lbi_problem_lay_out(lbi_problem *problem, const lb_reduce_options *options)
{
    lbi_tensor *tensors = problem->tensors;
    lbi_shape shapes[LBI_VIEWS];
    for (int view = 0; view < LBI_VIEWS; view++) {
        shapes[view] = tensors[view].shape;
        if (shapes[view].rank > LB_VIEW_RANK)
            return lbi_fail(LB_ERROR_UNSUPPORTED, "'%s' has %zu axes, and %s takes at most %d",
                            tensors[view].path, shapes[view].rank, problem->op->name, LB_VIEW_RANK);
    }
    LBI_TRY(take_settings(&problem->views, options));
    LBI_TRY(shape_all(problem, options, shapes));
    tensors[LBI_OUT].type = options->result_type_given ? options->result_type : tensors[0].type;
    for (int view = 0; view < LBI_VIEWS; view++) {
        lb_type type = lbi_holds_indices(problem->op, view) ? LB_F64
                       : tensors[view].other.known          ? LB_F16
                                                            : tensors[view].type;
        if (view < problem->views.count || view == LBI_OUT ||
            (view == LBI_SAVED && problem->op->form == LBI_LOSS))
            LBI_TRY(allocate(&problem->views.at[view], type, &shapes[view]));
    }
    return LB_OK;
}
