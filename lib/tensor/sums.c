/* Plans for the sums. */
#include "backend.h"

static lb_status reduce(const char *call, const lb_context *theirs, const lb_view *x,
                        const lb_view *y, const lb_view *out, bool mean)
{
    lb_context context;
    lb_view all, xs, ys, outs;
    LBI_TRY(lbi_context_read(theirs, &context));
    LBI_TRY(lbi_view_check(call, "x", x));
    const lb_view *other = y ? y : x;
    LBI_TRY(lbi_view_check_type(call, "y", other, x->type));
    LBI_TRY(lbi_result_check(call, "out", out));
    LBI_TRY(lbi_result_apart(call, "x", x, out, false));
    LBI_TRY(lbi_result_apart(call, "y", other, out, false));
    LBI_TRY(lbi_views_broadcast(call, x, other, &all));
    LBI_TRY(lbi_view_stretch(call, "x", x, &all, &xs));
    LBI_TRY(lbi_view_stretch(call, "y", other, &all, &ys));
    LBI_TRY(lbi_view_stretch(call, "out", out, &all, &outs));

    unsigned kept = 0;
    for (int back = 1; back <= out->rank; back++)
        kept |= (unsigned)(out->shape[out->rank - back] != 1) << (all.rank - back);
    const lb_view *views[] = {&xs, &ys, &outs};
    lbi_sum_plan plan = {.x = x->data,
                         .y = y ? y->data : NULL,
                         .out = out->data,
                         .type = x->type,
                         .out_type = out->type,
                         .kept = lbi_walk_of(views, 3, kept, 0),
                         .summed = lbi_walk_of(views, 3, ~kept, 0)};
    plan.divisor = mean ? (uint64_t)plan.summed.count : 1;
    return plan.kept.count ? LBI_RUN(&context, sum, &plan) : LB_OK;
}

lb_status lb_sum(const lb_context *context, const lb_view *x, const lb_view *out)
{
    return reduce(__func__, context, x, NULL, out, false);
}

lb_status lb_mean(const lb_context *context, const lb_view *x, const lb_view *out)
{
    return reduce(__func__, context, x, NULL, out, true);
}

lb_status lb_sum_squares(const lb_context *context, const lb_view *x, const lb_view *out)
{
    return reduce(__func__, context, x, x, out, false);
}

lb_status lb_dot(const lb_context *context, const lb_view *x, const lb_view *y, const lb_view *out)
{
    LBI_TRY(lbi_view_check(__func__, "y", y));
    return reduce(__func__, context, x, y, out, false);
}

/* `out` has the shape of x, but with `resized` it may have any length along the axis. */
static lb_status plan_axis(const char *call, const lb_view *x, int axis, const lb_view *base,
                           const lb_view *out, bool resized, lbi_axis_plan *plan)
{
    LBI_TRY(lbi_view_check(call, "x", x));
    LBI_TRY(lbi_axis_read(call, x, &axis));
    LBI_TRY(lbi_result_check(call, "out", out));
    LBI_TRY(lbi_result_apart(call, "x", x, out, false));
    bool fits = out->rank == x->rank;
    for (int i = 0; fits && i < x->rank; i++)
        fits = out->shape[i] == x->shape[i] || (resized && i == axis);
    if (!fits)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape of out, %s, does not fit that of x, %s",
                        call, lbi_shape_of(out).text, lbi_shape_of(x).text);
    lb_view bases = {.type = x->type};
    if (base) {
        LBI_TRY(lbi_view_check(call, "base", base));
        LBI_TRY(
            lbi_view_check_type(call, "base", base, base->type == out->type ? out->type : x->type));
        LBI_TRY(lbi_result_apart(call, "base", base, out, true));
        LBI_TRY(lbi_view_stretch(call, "base", base, out, &bases));
    }
    *plan = (lbi_axis_plan){
        .x = x->data,
        .base = bases.data,
        .out = out->data,
        .type = x->type,
        .base_type = bases.type,
        .out_type = out->type,
        .length = x->shape[axis],
        .out_length = out->shape[axis],
        .steps = {x->strides[axis], bases.strides[axis], out->strides[axis]},
        .others = lbi_walk_of((const lb_view *[]){x, &bases, out}, 3, ~(1U << axis), 0)};
    return LB_OK;
}

lb_status lb_cumsum(const lb_context *context, const lb_view *x, int axis, const lb_view *out)
{
    lb_context ours;
    lbi_axis_plan plan;
    LBI_TRY(lbi_context_read(context, &ours));
    LBI_TRY(plan_axis(__func__, x, axis, NULL, out, false, &plan));
    return plan.others.count && plan.length ? LBI_RUN(&ours, cumsum, &plan) : LB_OK;
}

static lb_status plan_fill(const lb_view *base, const lb_view *out, lbi_index_plan *plan)
{
    lb_view bases = *out;
    if (base)
        LBI_TRY(lbi_view_stretch("lb_index_sum", "base", base, out, &bases));
    lbi_walk kept = lbi_walk_of((const lb_view *[]){&bases, &bases, out}, 3, ~0U, 2);
    plan->in_place = base && base->data == out->data && base->type == out->type;
    if (!base && (!kept.rank || (kept.rank == 1 && kept.strides[2][0] == 1)))
        plan->zeros = (size_t)(kept.count * lbi_type_bytes(out->type));
    plan->fill = (lbi_sum_plan){.x = bases.data,
                                .out = out->data,
                                .type = bases.type,
                                .out_type = out->type,
                                .divisor = 1,
                                .kept = kept,
                                .summed = {.rank = !base, .count = base != NULL}};
    return LB_OK;
}

lb_status lb_index_sum(const lb_context *context, const lb_view *x, int axis,
                       const int64_t *indices, const lb_view *base, const lb_view *out)
{
    lb_context ours;
    lbi_index_plan plan = {0};
    lbi_axis_plan *along = &plan.axis;
    LBI_TRY(lbi_context_read(context, &ours));
    LBI_TRY(plan_axis(__func__, x, axis, base, out, true, along));
    if (along->length && (!indices || !along->out_length))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: x has elements along the axis, but %s", __func__,
                        indices ? "out has none" : "indices is NULL");
    /* An index is as wide as a double. */
    lb_view list = lb_dense_view(indices, LB_F64, 1, &along->length);
    LBI_TRY(lbi_view_check(__func__, "indices", &list));
    LBI_TRY(lbi_result_apart(__func__, "indices", &list, out, false));
    along->indices = indices;
    LBI_TRY(plan_fill(base, out, &plan));
    return plan.fill.kept.count ? LBI_RUN(&ours, index_sum, &plan) : LB_OK;
}
