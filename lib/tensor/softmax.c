/* Plans for softmax and its kin. */
#include <lastbit/layers.h>

#include "rows.h"

typedef struct softmax_call {
    const char *call;
    lbi_formula formula;
    const char *x_name; /* "x" or "y" */
    bool backward;
    bool reduces; /* y has size 1 along the axis */
} softmax_call;

static lb_status run(softmax_call how, const lb_context *context, const lb_view *x, int axis,
                     const lb_view *dy, const lb_view *out)
{
    lbi_layer layer;
    LBI_TRY(lbi_layer_begin(&layer, how.call, context, how.x_name, x));
    LBI_TRY(lbi_axis_read(how.call, x, &axis));
    lb_view y = *x;
    y.shape[axis] = how.reduces ? 1 : x->shape[axis];
    if (how.backward)
        LBI_TRY(lbi_layer_take_like(&layer, "dy", dy, 0, &y));
    LBI_TRY(lbi_layer_take_like(&layer, how.backward ? "dx" : "y", out, LBI_WRITTEN,
                                how.backward ? x : &y));
    if (!out->shape[axis])
        return LB_OK;
    const lb_view *views[LBI_ROW_VIEWS] = {[LBI_X] = x, [LBI_OUT] = out, [LBI_DY] = dy};
    return lbi_rows_run(&layer, views, 1U << axis, &(lbi_rows_plan){.formula = how.formula});
}

lb_status lb_softmax(const lb_context *context, const lb_view *x, int axis, const lb_view *y)
{
    softmax_call how = {__func__, LBI_FORMULA_softmax, .x_name = "x"};
    return run(how, context, x, axis, NULL, y);
}

lb_status lb_log_softmax(const lb_context *context, const lb_view *x, int axis, const lb_view *y)
{
    softmax_call how = {__func__, LBI_FORMULA_log_softmax, .x_name = "x"};
    return run(how, context, x, axis, NULL, y);
}

lb_status lb_logsumexp(const lb_context *context, const lb_view *x, int axis, const lb_view *y)
{
    softmax_call how = {__func__, LBI_FORMULA_logsumexp, "x", .reduces = true};
    return run(how, context, x, axis, NULL, y);
}

lb_status lb_softmax_backward(const lb_context *context, const lb_view *y, int axis,
                              const lb_view *dy, const lb_view *dx)
{
    softmax_call how = {__func__, LBI_FORMULA_softmax_backward, "y", .backward = true};
    return run(how, context, y, axis, dy, dx);
}

lb_status lb_log_softmax_backward(const lb_context *context, const lb_view *y, int axis,
                                  const lb_view *dy, const lb_view *dx)
{
    softmax_call how = {__func__, LBI_FORMULA_log_softmax_backward, "y", .backward = true};
    return run(how, context, y, axis, dy, dx);
}

lb_status lb_logsumexp_backward(const lb_context *context, const lb_view *x, int axis,
                                const lb_view *dy, const lb_view *dx)
{
    softmax_call how = {__func__, LBI_FORMULA_softmax, "x", .backward = true, .reduces = true};
    return run(how, context, x, axis, dy, dx);
}
