/* Checks the arguments of attention. */
#include "attention.h"

#include <inttypes.h>

#include <lastbit/kernel/target/convert.h>
#include <lastbit/lastbit.h>
#include <lastbit/layers.h>

#include "../base/sized.h"

#define RANK 4
#define FURTHEST_QUERY (INT64_C(1) << 56)

/* Gives a view of at most four axes all four. */
static lb_view padded(const lb_view *view)
{
    lb_view out = {view->data, view->type, RANK, {1, 1, 1, 1}, {0}};
    for (int back = 1; back <= view->rank; back++) {
        out.shape[RANK - back] = view->shape[view->rank - back];
        out.strides[RANK - back] = view->strides[view->rank - back];
    }
    return out;
}

/* Splits its heads into groups, for a view that may be NULL and that broadcasts to `like`. */
static lb_view grouped(const lb_view *view, const lb_view *like, int64_t key_heads)
{
    lb_view whole = padded(like);
    if (!view || lbi_view_stretch("", "", view, &whole, &whole) != LB_OK)
        return (lb_view){.rank = 0};
    const int64_t *shape = whole.shape;
    const int64_t *strides = whole.strides;
    int64_t group = key_heads ? shape[1] / key_heads : 0;
    return (lb_view){whole.data,
                     whole.type,
                     LBI_ATTENTION_RANK,
                     {shape[0], key_heads, shape[2], group, shape[3]},
                     {strides[0], group * strides[1], strides[2], strides[1], strides[3]}};
}

static bool fit_together(const lb_view *q, const lb_view *k, const lb_view *v)
{
    if (q->rank < 2 || q->rank > RANK || k->rank < 2 || k->rank > RANK || v->rank < 2 ||
        v->rank > RANK)
        return false;
    lb_view qs = padded(q);
    lb_view ks = padded(k);
    lb_view vs = padded(v);
    return qs.shape[0] == ks.shape[0] && qs.shape[3] == ks.shape[3] && ks.shape[0] == vs.shape[0] &&
           ks.shape[1] == vs.shape[1] && ks.shape[2] == vs.shape[2] &&
           (ks.shape[1] ? qs.shape[1] % ks.shape[1] : qs.shape[1]) == 0;
}

/* The shape of q, with another last axis. Its data is never read. */
static lb_view like_q(const lb_view *q, int64_t last)
{
    lb_view like = {.data = (void *)q, .rank = q->rank};
    memcpy(like.shape, q->shape, sizeof like.shape);
    like.shape[like.rank - 1] = last;
    return like;
}

static lb_status read_mask(lbi_attention *a, const lb_attention_options *options,
                           const lb_view *scores)
{
    const char *call = a->layer.call;
    lb_view mask = *options->mask;
    lb_view whole = padded(scores);
    if (options->mask_is_bool) {
        /* It is checked as if its elements were twice as wide, and aligned. */
        lb_view wider = mask;
        wider.type = LB_F16;
        wider.data = mask.data ? &wider : NULL;
        LBI_TRY(lbi_view_check(call, "the mask", &wider));
        mask.type = (lb_type)LBI_BOOLEANS;
    } else {
        LBI_TRY(lbi_layer_take(&a->layer, "the mask", options->mask, 0));
    }
    LBI_TRY(lbi_view_stretch(call, "the mask", &mask, &whole, &whole));
    a->mask = grouped(&mask, scores, a->k.shape[LBI_HEAD_AXIS]);
    return options->mask_is_bool ? lbi_layer_take_memory(&a->layer, "the mask", &a->mask, false)
                                 : LB_OK;
}

static lb_status read_options(lbi_attention *a, const lb_attention_options *theirs,
                              const lb_view *scores)
{
    const char *call = a->layer.call;
    lb_attention_options options = {.size = sizeof options};
    if (theirs)
        LBI_TRY(lbi_sized_read(&options, sizeof options, theirs, "lb_attention_options"));
    double dropout = options.dropout;
    if (!lbi_is_chance(dropout))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: dropout is %g, and must be from 0 to 1", call,
                        dropout);
    if (options.first_query > FURTHEST_QUERY || options.first_query < -FURTHEST_QUERY)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: first_query, %" PRId64 ", is too far from 0", call,
                        options.first_query);
    double features = (double)a->q.shape[LBI_LAST_AXIS];
    double scale = options.has_scale ? options.scale : lb_rsqrt_f64(features);
    a->flags = LBI_ATTENDS | (options.causal ? LBI_CAUSAL : 0) |
               (lbi_f64_bits(dropout) << 1 ? LBI_DROPS : 0);
    a->options = (lbi_row_options){
        .numbers = {lbi_layer_number(&a->layer, scale),
                    lbi_layer_number(&a->layer, lb_rcp_f64(lb_sub_f64(1, dropout)))},
        .first_query = options.first_query,
        .seed = options.seed,
        .offset = options.offset,
        .threshold = (uint64_t)lb_mul_f64(dropout, 0x1p32),
        .key = (const lbi_u64 *)options.key};
    if (options.key) {
        a->key = lb_dense_view(options.key, LB_F64, 1, (int64_t[]){2});
        LBI_TRY(lbi_view_check(call, "the key", &a->key));
        LBI_TRY(lbi_layer_take_memory(&a->layer, "the key", &a->key, false));
    }
    return options.mask ? read_mask(a, &options, scores) : LB_OK;
}

static lb_status begin(lbi_attention *a, const lb_view *q, const lb_view *k, const lb_view *v,
                       const lb_attention_options *options)
{
    LBI_TRY(lbi_layer_take(&a->layer, "k", k, 0));
    LBI_TRY(lbi_layer_take(&a->layer, "v", v, 0));
    if (!fit_together(q, k, v))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "%s: the shapes %s, %s and %s are not (batch, heads, queries, features), "
                        "(batch, key heads, keys, features) and (batch, key heads, keys, values), "
                        "with key heads that divide the heads",
                        a->layer.call, lbi_shape_of(q).text, lbi_shape_of(k).text,
                        lbi_shape_of(v).text);
    int64_t key_heads = padded(k).shape[1];
    a->q = grouped(q, q, key_heads);
    a->k = grouped(k, k, key_heads);
    a->v = grouped(v, v, key_heads);
    lb_view scores = like_q(q, a->k.shape[LBI_PLACE_AXIS]);
    lb_view y = like_q(q, a->v.shape[LBI_LAST_AXIS]);
    LBI_TRY(lbi_view_check(a->layer.call, "the scores", &scores));
    LBI_TRY(lbi_view_check(a->layer.call, "y", &y));
    return read_options(a, options, &scores);
}

static lb_status take(lbi_attention *a, const char *name, const lb_view *view, int use,
                      lb_view like, lb_view *taken)
{
    LBI_TRY(lbi_layer_take_like(&a->layer, name, view, use, &like));
    *taken = grouped(view, &like, a->k.shape[LBI_HEAD_AXIS]);
    return LB_OK;
}

static lb_status run(lbi_attention *a)
{
    const lb_context *context = &a->layer.context;
    if (!a->q.shape[LBI_BATCH_AXIS] || !a->q.shape[LBI_HEAD_AXIS])
        return LB_OK;
    if (context->backend->fuses && context->backend->fuses(context, a))
        return context->backend->attention(context, a);
    return lbi_attention_in_tiles(a);
}

lb_status lb_attention(const lb_context *context, const lb_view *q, const lb_view *k,
                       const lb_view *v, const lb_attention_options *options, const lb_view *y)
{
    lbi_attention a = {.flags = 0};
    LBI_TRY(lbi_layer_begin(&a.layer, __func__, context, "q", q));
    LBI_TRY(begin(&a, q, k, v, options));
    LBI_TRY(take(&a, "y", y, LBI_WRITTEN, like_q(q, a.v.shape[LBI_LAST_AXIS]), &a.y));
    return run(&a);
}

lb_status lb_attention_backward(const lb_context *context, const lb_view *q, const lb_view *k,
                                const lb_view *v, const lb_attention_options *options,
                                const lb_view *dy, const lb_view *dq, const lb_view *dk,
                                const lb_view *dv, const lb_view *dmask)
{
    lbi_attention a = {.flags = 0};
    int gradient = LBI_WRITTEN | LBI_OPTIONAL;
    LBI_TRY(lbi_layer_begin(&a.layer, __func__, context, "q", q));
    LBI_TRY(begin(&a, q, k, v, options));
    LBI_TRY(take(&a, "dy", dy, 0, like_q(q, a.v.shape[LBI_LAST_AXIS]), &a.dy));
    LBI_TRY(take(&a, "dq", dq, gradient, *q, &a.dq));
    LBI_TRY(take(&a, "dk", dk, gradient, *k, &a.dk));
    LBI_TRY(take(&a, "dv", dv, gradient, *v, &a.dv));
    LBI_TRY(take(&a, "dmask", dmask, gradient, like_q(q, a.k.shape[LBI_PLACE_AXIS]), &a.dmask));
    return run(&a);
}
