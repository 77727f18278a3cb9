/* Plans for layer_norm and rms_norm. */
#include <lastbit/layers.h>

#include "rows.h"

typedef struct norm {
    lbi_layer layer;
    int flags;
    unsigned along;
    lb_view row, column; /* the shapes of the weight and of rstd */
} norm;

static lb_status begin(norm *n, const char *call, const lb_context *context, const lb_view *x,
                       int axes, const lb_view *weight, int flags)
{
    LBI_TRY(lbi_layer_begin(&n->layer, call, context, "x", x));
    if (axes < 1 || axes > x->rank)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: cannot normalise %d axes of the shape %s", call,
                        axes, lbi_shape_of(x).text);
    n->flags = flags;
    n->along = ~0U << (x->rank - axes);
    n->row = lb_dense_view(NULL, x->type, axes, x->shape + x->rank - axes);
    n->column = *x;
    for (int axis = x->rank - axes; axis < x->rank; axis++)
        n->column.shape[axis] = 1;
    return lbi_layer_take_like(&n->layer, "weight", weight, LBI_OPTIONAL | LBI_WHOLE, &n->row);
}

static lb_status forward(norm *n, const lb_view *const views[LBI_ROW_VIEWS], double eps)
{
    lbi_layer *layer = &n->layer;
    int statistic = LBI_WRITTEN | LBI_OPTIONAL | LBI_WORKING;
    LBI_TRY(lbi_layer_take_like(layer, "bias", views[LBI_BIAS], LBI_OPTIONAL | LBI_WHOLE, &n->row));
    LBI_TRY(lbi_layer_take_like(layer, "y", views[LBI_OUT], LBI_WRITTEN, views[LBI_X]));
    LBI_TRY(lbi_layer_take_like(layer, "mean", views[LBI_MEAN], statistic, &n->column));
    LBI_TRY(lbi_layer_take_like(layer, "rstd", views[LBI_RSTD], statistic, &n->column));
    lbi_rows_plan plan = {.formula = LBI_FORMULA_norm,
                          .flags = n->flags,
                          .options.numbers = {lbi_layer_number(layer, eps)}};
    return lbi_rows_run(layer, views, n->along, &plan);
}

static lb_status backward(norm *n, const lb_view *const views[LBI_ROW_VIEWS],
                          const lb_view *dweight, const lb_view *dbias)
{
    lbi_layer *layer = &n->layer;
    int statistic = LBI_WHOLE | LBI_WORKING;
    int gradient = LBI_WRITTEN | LBI_OPTIONAL;
    if (n->flags & LBI_CENTRES)
        LBI_TRY(lbi_layer_take_like(layer, "mean", views[LBI_MEAN], statistic, &n->column));
    LBI_TRY(lbi_layer_take_like(layer, "rstd", views[LBI_RSTD], statistic, &n->column));
    LBI_TRY(lbi_layer_take_like(layer, "dy", views[LBI_DY], 0, views[LBI_X]));
    LBI_TRY(lbi_layer_take_like(layer, "dx", views[LBI_OUT], gradient, views[LBI_X]));
    LBI_TRY(lbi_layer_take_like(layer, "dweight", dweight, gradient, &n->row));
    LBI_TRY(lbi_layer_take_like(layer, "dbias", dbias, gradient, &n->row));

    const lb_view *of_columns[LBI_ROW_VIEWS] = {
        [LBI_X] = views[LBI_X], [LBI_OUT] = dweight,          [LBI_DY] = views[LBI_DY],
        [LBI_DBIAS] = dbias,    [LBI_MEAN] = views[LBI_MEAN], [LBI_RSTD] = views[LBI_RSTD]};
    lbi_rows_plan columns = {.formula = LBI_FORMULA_norm_weights, .flags = n->flags};
    bool sums = dweight || dbias;
    if (!views[LBI_OUT])
        return sums ? lbi_rows_run(layer, of_columns, ~n->along, &columns) : LB_OK;
    lbi_rows_plan_views(layer, of_columns, ~n->along, &columns);
    lbi_rows_plan rows = {.formula = LBI_FORMULA_norm_backward,
                          .flags = n->flags,
                          .next = sums && columns.rows.count ? &columns : NULL};
    return lbi_rows_run(layer, views, n->along, &rows);
}

/* The views are given in the order of their numbers. */
lb_status lb_layer_norm(const lb_context *context, const lb_view *x, int axes,
                        const lb_view *weight, const lb_view *bias, double eps, const lb_view *y,
                        const lb_view *mean, const lb_view *rstd)
{
    norm n;
    LBI_TRY(begin(&n, __func__, context, x, axes, weight, LBI_CENTRES));
    return forward(&n, (const lb_view *[LBI_ROW_VIEWS]){x, y, bias, weight, mean, rstd}, eps);
}

lb_status lb_rms_norm(const lb_context *context, const lb_view *x, int axes, const lb_view *weight,
                      const lb_view *bias, double eps, const lb_view *y, const lb_view *rstd)
{
    norm n;
    LBI_TRY(begin(&n, __func__, context, x, axes, weight, 0));
    return forward(&n, (const lb_view *[LBI_ROW_VIEWS]){x, y, bias, weight, NULL, rstd}, eps);
}

lb_status lb_layer_norm_backward(const lb_context *context, const lb_view *x, int axes,
                                 const lb_view *weight, const lb_view *mean, const lb_view *rstd,
                                 const lb_view *dy, const lb_view *dx, const lb_view *dweight,
                                 const lb_view *dbias)
{
    norm n;
    LBI_TRY(begin(&n, __func__, context, x, axes, weight, LBI_CENTRES));
    const lb_view *views[LBI_ROW_VIEWS] = {x, dx, dy, weight, mean, rstd};
    return backward(&n, views, dweight, dbias);
}

lb_status lb_rms_norm_backward(const lb_context *context, const lb_view *x, int axes,
                               const lb_view *weight, const lb_view *rstd, const lb_view *dy,
                               const lb_view *dx, const lb_view *dweight, const lb_view *dbias)
{
    norm n;
    LBI_TRY(begin(&n, __func__, context, x, axes, weight, 0));
    const lb_view *views[LBI_ROW_VIEWS] = {x, dx, dy, weight, NULL, rstd};
    return backward(&n, views, dweight, dbias);
}
