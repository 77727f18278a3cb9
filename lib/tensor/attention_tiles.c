/* The steps of attention on one tile. */
#include "attention_tiles.h"

/* Some places of the heads in hand, from one of the caller's views. */
static lb_view in_hand(const tiling *t, const lb_view *view, range places)
{
    lb_view heads = slice(slice(*view, LBI_BATCH_AXIS, t->batch), LBI_HEAD_AXIS, t->heads);
    return slice(heads, LBI_PLACE_AXIS, places);
}

lb_view lbi_tile_buffer(const tiling *t, int which, int64_t places, int64_t group, int64_t last)
{
    int64_t shape[] = {t->batch.count, t->heads.count, places, group, last};
    return lb_dense_view(t->buffers[which], t->a->layer.working, LBI_ATTENTION_RANK, shape);
}

/* A matrix for each head, whose rows are the places and the group. Unless the group is 1, those
 * follow each other evenly. */
static lb_view matrices(const lb_view *view, bool transposed)
{
    const int64_t *shape = view->shape;
    const int64_t *strides = view->strides;
    lb_view out = {view->data, view->type, 4, {shape[0], shape[1]}, {strides[0], strides[1]}};
    out.shape[2 + transposed] = shape[LBI_PLACE_AXIS] * shape[LBI_GROUP_AXIS];
    out.strides[2 + transposed] =
        strides[shape[LBI_GROUP_AXIS] == 1 ? LBI_PLACE_AXIS : LBI_GROUP_AXIS];
    out.shape[3 - transposed] = shape[LBI_LAST_AXIS];
    out.strides[3 - transposed] = strides[LBI_LAST_AXIS];
    return out;
}

static lb_status rescale(const tiling *t, const lb_view *x, bool scaled, const lb_view *out)
{
    const lbi_layer *layer = &t->a->layer;
    lbi_rows_plan plan = {
        .formula = LBI_FORMULA_rescale,
        .options.numbers = {scaled ? t->a->options.numbers[0] : lbi_layer_number(layer, 1)}};
    const lb_view *views[LBI_ROW_VIEWS] = {[LBI_X] = x, [LBI_OUT] = out};
    return lbi_rows_run(layer, views, 1U << LBI_LAST_AXIS, &plan);
}

/* Gives a view that `matrices` can take: the same, or a copy in a buffer. */
static lb_status stage(const tiling *t, lb_view view, int which, lb_view *staged)
{
    const int64_t *shape = view.shape;
    int64_t group = shape[LBI_GROUP_AXIS];
    if (view.type == t->a->layer.working &&
        (group == 1 || view.strides[LBI_PLACE_AXIS] == group * view.strides[LBI_GROUP_AXIS])) {
        *staged = view;
        return LB_OK;
    }
    *staged = lbi_tile_buffer(t, which, shape[LBI_PLACE_AXIS], group, shape[LBI_LAST_AXIS]);
    return rescale(t, &view, false, staged);
}

lb_status lbi_tile_fetch(tiling *t)
{
    const lb_view *theirs[] = {[Q] = &t->a->q, [K] = &t->a->k, [V] = &t->a->v, [DY] = &t->a->dy};
    lb_view *ours[] = {[Q] = &t->q, [K] = &t->k, [V] = &t->v, [DY] = &t->dy};
    for (int i = Q; i <= (t->backward ? DY : V); i++) {
        *ours[i] = in_hand(t, theirs[i], (range){0, theirs[i]->shape[LBI_PLACE_AXIS]});
        if (t->way == WHOLE)
            LBI_TRY(stage(t, *ours[i], i, ours[i]));
    }
    return LB_OK;
}

/* The dot products of each of some queries with each of some keys. */
static lb_status dot_all(const tiling *t, lb_view of_queries, lb_view of_keys, const lb_view *out)
{
    int64_t queries = of_queries.shape[LBI_PLACE_AXIS];
    int64_t keys = of_keys.shape[LBI_PLACE_AXIS];
    int64_t key_step = most(t->part / most(of_keys.shape[LBI_LAST_AXIS], 1), 1);
    int64_t query_step = most(key_step / most(t->group, 1), 1);
    FOR_TILES (i, query_step, queries) {
        lb_view rows, columns;
        LBI_TRY(stage(t, slice(of_queries, LBI_PLACE_AXIS, i), Q, &rows));
        FOR_TILES (j, key_step, keys) {
            LBI_TRY(stage(t, slice(of_keys, LBI_PLACE_AXIS, j), K, &columns));
            lb_view some = slice(slice(*out, LBI_PLACE_AXIS, i), LBI_LAST_AXIS, j);
            lb_view all[] = {matrices(&rows, false), matrices(&columns, true),
                             matrices(&some, false)};
            LBI_TRY(lb_matmul(&t->a->layer.context, all, all + 1, NULL, all + 2));
        }
    }
    return LB_OK;
}

/* Gives the matrices a further axis of that size, along which they repeat. */
static lb_view repeated(lb_view view, int at, int64_t size)
{
    for (int axis = view.rank++; axis > at; axis--) {
        view.shape[axis] = view.shape[axis - 1];
        view.strides[axis] = view.strides[axis - 1];
    }
    view.shape[at] = size;
    view.strides[at] = 0;
    return view;
}

/* The matrices whose product is some columns of a result: the weights, the terms, and PRODUCT. */
typedef struct factors {
    lb_view all[3], product, out;
} factors;

static lb_status factors_of(const tiling *t, weighing what, range queries, range keys,
                            range columns, factors *f)
{
    lb_view weights = lbi_tile_buffer(t, what.tile, queries.count, t->group, keys.count);
    lb_view terms = slice(*what.terms, LBI_PLACE_AXIS, what.across ? queries : keys);
    LBI_TRY(stage(t, slice(terms, LBI_LAST_AXIS, columns), K, &terms));
    f->out = slice(in_hand(t, what.result, what.across ? keys : queries), LBI_LAST_AXIS, columns);
    f->product = lbi_tile_buffer(t, PRODUCT, f->out.shape[LBI_PLACE_AXIS],
                                 f->out.shape[LBI_GROUP_AXIS], columns.count);
    f->all[0] = matrices(&weights, what.across);
    f->all[1] = matrices(&terms, false);
    f->all[2] = matrices(&f->product, false);
    return LB_OK;
}

lb_status lbi_tile_weigh(const tiling *t, weighing what, range queries, range keys)
{
    if (!what.result->rank)
        return LB_OK;
    int64_t width = what.result->shape[LBI_LAST_AXIS];
    int64_t step = most(t->part / most(most(queries.count * t->group, keys.count), 1), 1);
    FOR_TILES (columns, step, width) {
        factors f;
        LBI_TRY(factors_of(t, what, queries, keys, columns, &f));
        LBI_TRY(lb_matmul(&t->a->layer.context, f.all, f.all + 1, NULL, f.all + 2));

        /* Over the axes (batch, head, row, term, column). */
        lb_view cubes[] = {repeated(f.all[0], 4, columns.count), repeated(f.all[1], 2, 1),
                           repeated(f.all[2], 3, 1)};
        const lb_view *views[LBI_ROW_VIEWS] = {
            [LBI_X] = cubes, [LBI_FACTOR] = cubes + 1, [LBI_OUT] = cubes + 2};
        LBI_TRY(lbi_rows_run(&t->a->layer, views, 1U << 3,
                             &(lbi_rows_plan){.formula = LBI_FORMULA_mend}));
        LBI_TRY(rescale(t, &f.product, what.tile == DSCORES, &f.out));
    }
    return LB_OK;
}

lb_status lbi_tile_carry(const tiling *t, weighing what, range queries, range keys, range columns)
{
    factors f;
    LBI_TRY(factors_of(t, what, queries, keys, columns, &f));
    range summed = what.across ? queries : keys;
    bool ends = summed.first + summed.count == (what.across ? t->queries : t->keys);
    lbi_carry carry = {.type = (int)t->a->layer.working,
                       .starts = summed.first == 0,
                       .rows = f.all[0].shape[2],
                       .columns = columns.count,
                       .terms = f.all[0].shape[3],
                       .weights = f.all[0].data,
                       .weight_row = f.all[0].strides[2],
                       .weight_term = f.all[0].strides[3],
                       .values = f.all[1].data,
                       .value_term = f.all[1].strides[2],
                       .value_column = f.all[1].strides[3],
                       .totals = (void *)t->buffers[TOTALS],
                       .out = ends ? f.product.data : NULL,
                       .out_step = 1};
    LBI_TRY(LBI_RUN(&t->a->layer.context, carry, &carry));
    return ends ? rescale(t, &f.product, what.tile == DSCORES, &f.out) : LB_OK;
}

lb_view lbi_tile_saved(const tiling *t, range queries)
{
    lb_view saved = lbi_tile_buffer(t, SAVED, t->known.count, t->group, SAVED_FIELDS);
    saved.shape[LBI_LAST_AXIS] = 1;
    return slice(saved, LBI_PLACE_AXIS, (range){queries.first - t->known.first, queries.count});
}

lb_status lbi_tile_score(const tiling *t, range queries, range keys, bool with_dy,
                         lbi_formula formula, int flags)
{
    const lbi_attention *a = t->a;
    lb_view w = lbi_tile_buffer(t, SCORES, queries.count, t->group, keys.count);
    lb_view dx = lbi_tile_buffer(t, DSCORES, queries.count, t->group, keys.count);
    LBI_TRY(
        dot_all(t, slice(t->q, LBI_PLACE_AXIS, queries), slice(t->k, LBI_PLACE_AXIS, keys), &w));
    if (with_dy)
        LBI_TRY(dot_all(t, slice(t->dy, LBI_PLACE_AXIS, queries), slice(t->v, LBI_PLACE_AXIS, keys),
                        &dx));

    int64_t all_heads = a->q.shape[LBI_HEAD_AXIS] * t->group;
    lb_view saved = t->sizes[SAVED] ? lbi_tile_saved(t, queries) : (lb_view){.rank = 0};
    lb_view head = {NULL,
                    (lb_type)LBI_OFFSETS,
                    LBI_ATTENTION_RANK,
                    {t->batch.count, t->heads.count, 1, t->group, 1},
                    {all_heads, t->group, 0, 1}};
    lb_view query = {NULL, (lb_type)LBI_OFFSETS, 3, {queries.count, 1, 1}, {1}};
    lb_view mask = slice(in_hand(t, &a->mask, queries), LBI_LAST_AXIS, keys);
    const lb_view *views[LBI_ROW_VIEWS] = {[LBI_X] = &w,
                                           [LBI_HEAD] = &head,
                                           [LBI_DY] = with_dy ? &dx : NULL,
                                           [LBI_MASK] = mask.rank ? &mask : NULL,
                                           [LBI_SAVED] = saved.rank ? &saved : NULL,
                                           [LBI_QUERY] = &query};
    lbi_rows_plan plan = {.formula = formula, .flags = a->flags | flags, .options = a->options};
    plan.options.field_step = 1;
    plan.options.first_head += t->batch.first * all_heads + t->heads.first * t->group;
    plan.options.first_query += queries.first;
    plan.options.first_key = keys.first;
    return lbi_rows_run(&a->layer, views, 1U << LBI_LAST_AXIS, &plan);
}

lb_status lbi_tile_weights(const tiling *t, range queries, range keys, int flags)
{
    return lbi_tile_score(t, queries, keys, t->backward,
                          t->backward ? LBI_FORMULA_attention_backward : LBI_FORMULA_attention,
                          flags);
}

lb_status lbi_tile_dmask(const tiling *t, range queries, range keys)
{
    if (!t->a->dmask.rank)
        return LB_OK;
    lb_view dx = lbi_tile_buffer(t, DSCORES, queries.count, t->group, keys.count);
    lb_view dmask = slice(in_hand(t, &t->a->dmask, queries), LBI_LAST_AXIS, keys);
    return rescale(t, &dx, false, &dmask);
}
