#include "reduce/problem.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "tensor/operands.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

#define USUAL_EPS 1e-5

uint64_t lbi_problem_count(const lbi_problem *problem, int view)
{
    return lbi_shape_count(&problem->tensors[view].shape);
}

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
        int axis = options->axis_count ? options->axes[i] : -1;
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
        if (mask >> axis & 1 && (form == LBI_SUMS || form == LBI_ACROSS)) {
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
    LBI_TRY(problem->op->form == LBI_PRODUCT ? shape_product(problem, shapes)
                                             : shape_by_axes(problem, options, shapes));
    problem->views.eps = options->eps_given ? options->eps : USUAL_EPS;
    tensors[LBI_OUT].type = options->result_type_given ? options->result_type : tensors[0].type;
    for (int view = 0; view < LBI_VIEWS; view++)
        if (view < problem->views.count || view == LBI_OUT)
            LBI_TRY(allocate(&problem->views.at[view], tensors[view].type, &shapes[view]));
    return LB_OK;
}

static lb_status check_types(const lbi_problem *self, const lb_reduce_options *options)
{
    const lbi_tensor *x = &self->tensors[0], *y = &self->tensors[1];
    if (options->type_given && x->type != options->type)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' holds %s values, not %s; the files give the type, and the result's "
                        "has an option of its own",
                        x->path, lb_type_name(x->type), lb_type_name(options->type));
    return self->op->least == 2 ? lbi_operands_agree(x, y) : LB_OK;
}

lb_status lbi_problem_read(lbi_problem *problem, const lbi_reducer *op,
                           const lb_reduce_options *options)
{
    problem->op = op;
    int count = 0;
    while (count < LBI_OUT && options->paths[count])
        count++;
    if (count < op->least || count > op->most)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s takes %s %d operand%s, not %d", op->name,
                        count < op->least ? "at least" : "at most",
                        count < op->least ? op->least : op->most, op->most > 1 ? "s" : "", count);
    problem->views.count = count;
    bool bf16 = options->type_given && options->type == LB_BF16;
    for (int i = 0; i < count; i++)
        LBI_TRY(lbi_operand_open(options->paths[i], options->names[i], options->name, bf16,
                                 &problem->tensors[i]));
    LBI_TRY(check_types(problem, options));
    LBI_TRY(lbi_problem_lay_out(problem, options));
    for (int i = 0; i < count; i++)
        LBI_TRY(lbi_tensor_read_whole(&problem->tensors[i], problem->views.at[i].data));
    return LB_OK;
}

/* Axes of size 1 may be kept or dropped. */
static bool is_alike(const lbi_shape *a, const lbi_shape *b)
{
    for (size_t i = 0, k = 0;; i++, k++) {
        while (i < a->rank && a->extent[i] == 1)
            i++;
        while (k < b->rank && b->extent[k] == 1)
            k++;
        if (i == a->rank || k == b->rank || a->extent[i] != b->extent[k])
            return i == a->rank && k == b->rank;
    }
}

static lb_status take_result(lbi_problem *self, const lb_reduce_options *options,
                             const lbi_tensor *saved)
{
    lbi_tensor *due = &self->tensors[LBI_OUT];
    if (options->result_type_given && saved->type != options->result_type)
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' holds %s values, not %s", saved->path,
                        lb_type_name(saved->type), lb_type_name(options->result_type));
    if (!is_alike(&saved->shape, &due->shape))
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' has the shape %s, but this %s has %s%s",
                        saved->path, lbi_shape_format(&saved->shape).text, self->op->name,
                        lbi_shape_format(&due->shape).text,
                        self->op->form == LBI_SUMS ? "; name the axes that were summed" : "");
    lb_view *out = &self->views.at[LBI_OUT];
    out->type = due->type = saved->type;
    free(out->data);
    out->data = malloc(lbi_tensor_bytes(saved) + 1);
    return out->data ? lbi_tensor_read_whole(saved, out->data) : lbi_out_of_memory();
}

lb_status lbi_problem_read_result(lbi_problem *problem, const lb_reduce_options *options)
{
    lbi_tensor saved[LBI_OPERANDS] = {0};
    lb_status status = lbi_operand_open(options->out_path, options->out_name, NULL,
                                        problem->tensors[LBI_OUT].type == LB_BF16, saved);
    if (status == LB_OK)
        status = take_result(problem, options, saved);
    lbi_operands_close(saved);
    return status;
}

void lbi_problem_free(lbi_problem *problem)
{
    lbi_operands_close(problem->tensors);
    for (int view = 0; view < LBI_VIEWS; view++)
        free(problem->views.at[view].data);
    *problem = (lbi_problem){0};
}

lb_status lbi_problem_need_plain(const lbi_problem *problem, const char *who)
{
    const lbi_call_views *views = &problem->views;
    if (problem->op->form == LBI_PRODUCT) {
        if (views->count == 2 && views->at[LBI_OUT].rank == 2)
            return LB_OK;
        return lbi_fail(LB_ERROR_UNSUPPORTED, "%s takes two matrices, with no batch or bias", who);
    }
    bool plain = lbi_problem_count(problem, LBI_OUT) == 1;
    for (int i = 0; i < views->count; i++)
        plain = plain && lbi_problem_count(problem, i) == problem->terms;
    if (plain)
        return LB_OK;
    return lbi_fail(LB_ERROR_UNSUPPORTED, "%s takes one whole %s, with no axis or broadcasting",
                    who, problem->op->name);
}
