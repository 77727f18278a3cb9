/* Plans for the functions of <lastbit/partial.h>. */
#include <lastbit/partial.h>

#include <lastbit/kernel/reduce/partial.h>

#include "rows.h"

/* A GPU's thread adds a share of this many products without a carry. */
#define MOST_TERMS (INT64_C(1) << 34)

static lb_status take(lbi_layer *layer, const char *name, const lb_view *view, int rank,
                      bool written, lbi_partial_view *taken)
{
    LBI_TRY((written ? lbi_result_check : lbi_view_check)(layer->call, name, view));
    if (view->rank != rank)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s has %d axes, and must have %d", layer->call,
                        name, view->rank, rank);
    *taken = (lbi_partial_view){view->data, {view->strides[0], view->strides[rank - 1]}};
    return lbi_layer_take_memory(layer, name, view, written);
}

static lb_status run(lbi_layer *layer, const lb_accumulator *sums, lbi_partials_plan *plan)
{
    lb_view words = lb_dense_view(sums, LB_F64, 2, (int64_t[]){plan->count, LB_ACCUMULATOR_WORDS});
    lbi_partial_view taken = {.data = NULL};
    LBI_TRY(take(layer, "sums", &words, 2, !plan->out.data, &taken));
    plan->sums = taken.data;
    return plan->count ? LBI_RUN(&layer->context, partials, plan) : LB_OK;
}

lb_status lb_matmul_partials(const lb_context *context, const lb_view *a, const lb_view *b,
                             const lb_view *bias, const lb_view *places, lb_accumulator *sums)
{
    lbi_layer layer = {.call = __func__};
    lbi_partials_plan plan = {.count = 0};
    LBI_TRY(lbi_context_read(context, &layer.context));
    LBI_TRY(take(&layer, "a", a, 2, false, &plan.a));
    LBI_TRY(take(&layer, "b", b, 2, false, &plan.b));
    LBI_TRY(lbi_view_check_type(__func__, "b", b, a->type));
    if (a->shape[1] != b->shape[0] || a->shape[1] > MOST_TERMS)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: cannot multiply the shapes %s and %s", __func__,
                        lbi_shape_of(a).text, lbi_shape_of(b).text);
    lb_view whole = {.rank = 2, .shape = {a->shape[0], b->shape[1]}};
    if (bias) {
        LBI_TRY(lbi_view_check_type(__func__, "the bias", bias, a->type));
        LBI_TRY(lbi_view_stretch(__func__, "the bias", bias, &whole, &whole));
        LBI_TRY(take(&layer, "the bias", &whole, 2, false, &plan.bias));
    }
    if (!places)
        return lbi_view_check(__func__, "places", places);
    lb_view list = *places;
    list.type = LB_F64;
    LBI_TRY(take(&layer, "places", &list, 1, false, &plan.places));
    plan.count = list.shape[0];
    plan.m = a->shape[0];
    plan.n = b->shape[1];
    plan.k = a->shape[1];
    plan.type = (int)a->type;
    return run(&layer, sums, &plan);
}

lb_status lb_round_partials(const lb_context *context, const lb_accumulator *sums,
                            const lb_view *out)
{
    lbi_layer layer = {.call = __func__};
    lbi_partials_plan plan = {.count = 0};
    LBI_TRY(lbi_context_read(context, &layer.context));
    LBI_TRY(take(&layer, "out", out, 1, true, &plan.out));
    plan.count = out->shape[0];
    plan.type = (int)out->type;
    return run(&layer, sums, &plan);
}
