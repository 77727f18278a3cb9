#include "rows.h"

#include <string.h>

#include <lastbit/lastbit.h>

lb_status lbi_layer_begin(lbi_layer *layer, const char *call, const lb_context *context,
                          const char *name, const lb_view *first)
{
    layer->call = call;
    layer->count = 0;
    layer->working = first && first->type == LB_F64 ? LB_F64 : LB_F32;
    LBI_TRY(lbi_context_read(context, &layer->context));
    return lbi_layer_take(layer, name, first, 0);
}

lb_status lbi_layer_take_memory(lbi_layer *layer, const char *name, const lb_view *view,
                                bool written)
{
    for (int i = 0; i < layer->count; i++)
        if ((written || layer->taken[i].written) &&
            lbi_result_apart(layer->call, name, layer->taken[i].view, view, false) != LB_OK)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s lies within the memory of %s", layer->call,
                            name, layer->taken[i].name);
    layer->taken[layer->count].name = name;
    layer->taken[layer->count].view = view;
    layer->taken[layer->count++].written = written;
    const lb_backend *backend = layer->context.backend;
    bool asks = backend->owns != NULL;
    for (int axis = 0; axis < view->rank; axis++)
        asks &= view->shape[axis] != 0;
    return asks ? backend->owns(&layer->context, name, view->data) : LB_OK;
}

lb_status lbi_layer_take(lbi_layer *layer, const char *name, const lb_view *view, int use)
{
    if (!view)
        return use & LBI_OPTIONAL ? LB_OK : lbi_view_check(layer->call, name, view);
    bool written = use & LBI_WRITTEN;
    LBI_TRY((written ? lbi_result_check : lbi_view_check)(layer->call, name, view));
    if (use & LBI_WORKING)
        LBI_TRY(lbi_view_check_type(layer->call, name, view, layer->working));
    if ((view->type == LB_F64) != (layer->working == LB_F64))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s and %s must both be f64, or neither",
                        layer->call, layer->taken[0].name, name);
    return lbi_layer_take_memory(layer, name, view, written);
}

lb_status lbi_layer_take_like(lbi_layer *layer, const char *name, const lb_view *view, int use,
                              const lb_view *like)
{
    LBI_TRY(lbi_layer_take(layer, name, view, use));
    if (!view)
        return LB_OK;
    lb_view stretched;
    if (!(use & (LBI_WRITTEN | LBI_WHOLE)))
        return lbi_view_stretch(layer->call, name, view, like, &stretched);
    if (view->rank != like->rank ||
        memcmp(view->shape, like->shape, (size_t)like->rank * sizeof *like->shape) != 0)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the shape of %s is %s, and must be %s", layer->call,
                        name, lbi_shape_of(view).text, lbi_shape_of(like).text);
    return LB_OK;
}

static uint64_t bits_of(double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

uint64_t lbi_layer_number(const lbi_layer *layer, double number)
{
    return layer->working == LB_F64 ? bits_of(number) : lbi_f32_bits(lb_f64_to_f32(number));
}

bool lbi_is_chance(double number)
{
    return bits_of(number) <= bits_of(1) || bits_of(number) << 1 == 0;
}

void lbi_rows_plan_views(const lbi_layer *layer, const lb_view *const views[LBI_ROW_VIEWS],
                         unsigned along, lbi_rows_plan *plan)
{
    lb_view whole[LBI_ROW_VIEWS];
    const lb_view *walked[LBI_ROW_VIEWS] = {NULL};
    plan->working = layer->working;
    for (int i = 0; i < LBI_ROW_VIEWS; i++) {
        plan->types[i] = views[i] ? (int)views[i]->type : LBI_ABSENT;
        plan->data[i] = views[i] ? views[i]->data : NULL;
        if (views[i] && lbi_view_stretch(layer->call, "", views[i], views[0], whole + i) == LB_OK)
            walked[i] = whole + i;
    }
    int leader = plan->formula == LBI_FORMULA_mend ? LBI_OUT : LBI_X;
    plan->rows = lbi_walk_of(walked, LBI_ROW_VIEWS, ~along, leader);
    plan->along = lbi_walk_of(walked, LBI_ROW_VIEWS, along, leader);
}

lb_status lbi_rows_run(const lbi_layer *layer, const lb_view *const views[LBI_ROW_VIEWS],
                       unsigned along, lbi_rows_plan *plan)
{
    lbi_rows_plan_views(layer, views, along, plan);
    const lbi_rows_plan *first = plan->rows.count ? plan : plan->next;
    return first && first->rows.count ? LBI_RUN(&layer->context, rows, first) : LB_OK;
}
