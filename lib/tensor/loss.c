/* Plans for cross-entropy. `saved` has each of four fields for all rows, and then the sum of the
 * targets' weights. */
#include <lastbit/lastbit.h>
#include <lastbit/layers.h>

#include <lastbit/kernel/target/convert.h>

#include "../base/sized.h"
#include "rows.h"

typedef struct loss {
    lbi_layer layer;
    lbi_rows_plan plan;
    int axis;
    int64_t rows;
    bool reduces;
    lb_view y_shape;
    lb_view weight, targets, saved, total; /* these broadcast to x */
    const lb_view *views[LBI_ROW_VIEWS];
} loss;

/* Puts the axis of the classes back, with size 1, into a view that lacks it. */
static lb_view with_class_axis(const loss *l, lb_view view)
{
    for (int axis = view.rank++; axis > l->axis; axis--) {
        view.shape[axis] = view.shape[axis - 1];
        view.strides[axis] = view.strides[axis - 1];
    }
    view.shape[l->axis] = 1;
    return view;
}

static lb_status read_options(loss *l, const lb_view *x, const lb_loss_options *theirs)
{
    const char *call = l->layer.call;
    lb_loss_options options = {.size = sizeof options};
    if (theirs)
        LBI_TRY(lbi_sized_read(&options, sizeof options, theirs, "lb_loss_options"));
    if ((unsigned)options.reduction > LB_REDUCTION_NONE)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the reduction %d is unknown", call,
                        options.reduction);
    double e = options.label_smoothing;
    if (!lbi_is_chance(e))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: label_smoothing is %g, and must be from 0 to 1",
                        call, e);
    lb_view classes = {.rank = 1, .shape = {x->shape[l->axis]}};
    LBI_TRY(lbi_layer_take_like(&l->layer, "weight", options.weight, LBI_OPTIONAL | LBI_WHOLE,
                                &classes));
    if (options.weight) {
        l->weight = *options.weight;
        while (l->weight.rank < x->rank - l->axis)
            l->weight.shape[l->weight.rank++] = 1;
        l->views[LBI_WEIGHT] = &l->weight;
    }
    l->reduces = options.reduction != LB_REDUCTION_NONE;
    l->plan.flags = (lbi_f64_bits(e) << 1 ? LBI_SMOOTHS : 0) | (options.ignores ? LBI_IGNORES : 0) |
                    (options.reduction == LB_REDUCTION_MEAN ? LBI_AVERAGES : 0);
    l->plan.options = (lbi_row_options){
        .numbers = {lbi_layer_number(&l->layer, lb_sub_f64(1, e)),
                    lbi_layer_number(&l->layer, lb_div_f64(e, (double)classes.shape[0]))},
        .ignore_index = options.ignore_index};
    return LB_OK;
}

/* From element `first` of `saved`, as a view of that shape. */
static lb_view part_of(const lb_view *saved, int64_t first, int rank, const int64_t *shape)
{
    int64_t step = saved->strides[0];
    lb_view part = lb_dense_view((char *)saved->data + first * step * lbi_type_bytes(saved->type),
                                 saved->type, rank, shape);
    for (int axis = 0; axis < rank; axis++)
        part.strides[axis] *= step;
    return part;
}

static lb_status begin(loss *l, const lb_view *x, const int64_t *targets,
                       const lb_loss_options *options, const lb_view *saved, int saved_use)
{
    LBI_TRY(lbi_axis_read(l->layer.call, x, &l->axis));
    LBI_TRY(read_options(l, x, options));
    lb_view *others = &l->y_shape;
    l->rows = 1;
    for (int axis = 0; axis < x->rank; axis++)
        if (axis != l->axis)
            l->rows *= others->shape[others->rank++] = x->shape[axis];
    if (l->rows && (!targets || (uintptr_t)targets % sizeof *targets))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: targets is %s", l->layer.call,
                        targets ? "not aligned" : "NULL");
    lb_view room = {.rank = 1, .shape = {LB_LOSS_SAVED(l->rows)}};
    LBI_TRY(lbi_layer_take_like(&l->layer, "saved", saved, saved_use | LBI_WORKING, &room));
    l->targets = with_class_axis(
        l, lb_dense_view(targets, (lb_type)LBI_INTEGERS, others->rank, others->shape));
    l->saved = with_class_axis(l, part_of(saved, 0, others->rank, others->shape));
    l->total = part_of(saved, LB_LOSS_SAVED(l->rows) - 1, 0, NULL);
    l->plan.options.field_step = l->rows * saved->strides[0];
    l->views[LBI_X] = x;
    l->views[LBI_TARGET] = &l->targets;
    l->views[LBI_SAVED] = &l->saved;
    others->rank = l->reduces ? 0 : others->rank;
    return lbi_layer_take_memory(&l->layer, "targets", &l->targets, false);
}

lb_status lb_cross_entropy(const lb_context *context, const lb_view *x, int axis,
                           const int64_t *targets, const lb_loss_options *options, const lb_view *y,
                           const lb_view *saved)
{
    loss l = {.axis = axis, .plan.formula = LBI_FORMULA_loss};
    LBI_TRY(lbi_layer_begin(&l.layer, __func__, context, "x", x));
    LBI_TRY(begin(&l, x, targets, options, saved, LBI_WRITTEN));
    LBI_TRY(lbi_layer_take_like(&l.layer, "y", y, LBI_WRITTEN, &l.y_shape));
    lb_view each;
    lbi_rows_plan total = {.formula = LBI_FORMULA_loss_total, .flags = l.plan.flags & LBI_AVERAGES};
    if (l.reduces) {
        lb_view losses = part_of(saved, LBI_SAVED_LOSS * l.rows, 1, &l.rows);
        lb_view weights = part_of(saved, LBI_SAVED_WEIGHT * l.rows, 1, &l.rows);
        const lb_view *views[LBI_ROW_VIEWS] = {
            [LBI_X] = &losses, [LBI_FACTOR] = &weights, [LBI_OUT] = y, [LBI_SAVED] = &l.total};
        lbi_rows_plan_views(&l.layer, views, 1, &total);
        l.plan.next = &total;
    } else {
        each = with_class_axis(&l, *y);
        l.views[LBI_OUT] = &each;
    }
    return lbi_rows_run(&l.layer, l.views, 1U << l.axis, &l.plan);
}

lb_status lb_cross_entropy_backward(const lb_context *context, const lb_view *x, int axis,
                                    const int64_t *targets, const lb_loss_options *options,
                                    const lb_view *saved, const lb_view *dy, const lb_view *dx)
{
    loss l = {.axis = axis, .plan.formula = LBI_FORMULA_loss_backward};
    LBI_TRY(lbi_layer_begin(&l.layer, __func__, context, "x", x));
    LBI_TRY(begin(&l, x, targets, options, saved, LBI_WHOLE));
    LBI_TRY(lbi_layer_take_like(&l.layer, "dy", dy, 0, &l.y_shape));
    LBI_TRY(lbi_layer_take_like(&l.layer, "dx", dx, LBI_WRITTEN, x));
    lb_view each;
    LBI_TRY(lbi_view_stretch(__func__, "dy", dy, &l.y_shape, &each));
    each = l.reduces ? each : with_class_axis(&l, each);
    l.views[LBI_DY] = &each;
    l.views[LBI_OUT] = dx;
    l.views[LBI_TOTAL] = &l.total;
    return lbi_rows_run(&l.layer, l.views, 1U << l.axis, &l.plan);
}
