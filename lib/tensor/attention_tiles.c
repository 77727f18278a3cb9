/* Attention on any device, from its matrix products and its formulas on rows.
 *
 * A few key heads are done at a time, and their scores a tile at a time. A sum is rounded once, so
 * a tile must hold all of its terms: tiles of queries give y and dq, and then tiles of keys give dk
 * and dv. The first sweep leaves the second three numbers for each query. Scores that fit in one
 * tile need no second sweep. Tiles leave out the keys that `causal` hides from all of their
 * queries.
 */
#include "attention.h"

#define ALIGNMENT 256
#define SAVED_FIELDS 3
/* A tile of keys starts at a multiple of this, as lbi_row_options and quick loads want. */
#define KEY_STEP 8
/* With `causal`, a tile takes this share of the queries, but no fewer than the least. */
#define CAUSAL_TILES 8
#define LEAST_CAUSAL_TILE 128

enum {
    Q,
    K,
    V,
    DY,
    SCORES,
    DSCORES,
    PRODUCT,
    SAVED,
    BUFFERS
};

typedef struct range {
    int64_t first, count;
} range;

typedef struct tiling {
    lbi_attention *a;
    bool backward;
    int64_t queries, keys, group;
    int64_t tile_queries, tile_keys, tile_heads;
    int64_t sizes[BUFFERS]; /* in elements, for one key head */
    char *buffers[BUFFERS];
    range batch, heads;  /* of the key heads in hand */
    lb_view q, k, v, dy; /* those heads, in the working type */
} tiling;

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static lb_view slice(lb_view view, int axis, range part)
{
    return lbi_view_slice(view, axis, part.first, part.count);
}

/* Some places of the heads in hand, from one of the caller's views. */
static lb_view in_hand(const tiling *t, const lb_view *view, range places)
{
    lb_view heads = slice(slice(*view, LBI_BATCH_AXIS, t->batch), LBI_HEAD_AXIS, t->heads);
    return slice(heads, LBI_PLACE_AXIS, places);
}

static lb_view buffer(const tiling *t, int which, int64_t places, int64_t group, int64_t last)
{
    int64_t shape[] = {t->batch.count, t->heads.count, places, group, last};
    return lb_dense_view(t->buffers[which], t->a->layer.working, LBI_ATTENTION_RANK, shape);
}

/* A matrix for each head, whose rows are the places and the group. Unless the group is 1, the view
 * is in a buffer. */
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

static lb_status fetch(const tiling *t, const lb_view *view, int which, lb_view *fetched)
{
    const int64_t *shape = view->shape;
    lb_view theirs = in_hand(t, view, (range){0, shape[LBI_PLACE_AXIS]});
    if (view->type == t->a->layer.working && shape[LBI_GROUP_AXIS] == 1) {
        *fetched = theirs;
        return LB_OK;
    }
    *fetched = buffer(t, which, shape[LBI_PLACE_AXIS], shape[LBI_GROUP_AXIS], shape[LBI_LAST_AXIS]);
    return rescale(t, &theirs, false, fetched);
}

/* The dot products of each of some queries with each of some keys. */
static lb_status dot_all(const tiling *t, const lb_view *of_queries, range queries,
                         const lb_view *of_keys, range keys, const lb_view *out)
{
    lb_view rows = slice(*of_queries, LBI_PLACE_AXIS, queries);
    lb_view columns = slice(*of_keys, LBI_PLACE_AXIS, keys);
    lb_view all[] = {matrices(&rows, false), matrices(&columns, true), matrices(out, false)};
    return lb_matmul(&t->a->layer.context, all, all + 1, NULL, all + 2);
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

/* Writes some places of a result, if it is wanted: the sums of the terms, by their weights. */
static lb_status weigh(const tiling *t, lb_view weights, const lb_view *terms, range summed,
                       bool scaled, const lb_view *result, range places)
{
    if (!result->rank)
        return LB_OK;
    lb_view out = in_hand(t, result, places);
    int64_t last = out.shape[LBI_LAST_AXIS];
    lb_view product = buffer(t, PRODUCT, places.count, out.shape[LBI_GROUP_AXIS], last);
    lb_view some = slice(*terms, LBI_PLACE_AXIS, summed);
    lb_view all[] = {weights, matrices(&some, false), matrices(&product, false)};
    LBI_TRY(lb_matmul(&t->a->layer.context, all, all + 1, NULL, all + 2));

    /* Over the axes (batch, head, row, term, column). */
    lb_view cubes[] = {repeated(all[0], 4, last), repeated(all[1], 2, 1), repeated(all[2], 3, 1)};
    const lb_view *views[LBI_ROW_VIEWS] = {
        [LBI_X] = cubes, [LBI_FACTOR] = cubes + 1, [LBI_OUT] = cubes + 2};
    LBI_TRY(
        lbi_rows_run(&t->a->layer, views, 1U << 3, &(lbi_rows_plan){.formula = LBI_FORMULA_mend}));
    return rescale(t, &product, scaled, &out);
}

/* Fills a tile with w, and in the backward pass another with dx. */
static lb_status score(const tiling *t, range queries, range keys, int flags, lb_view *w,
                       lb_view *dx)
{
    const lbi_attention *a = t->a;
    *w = buffer(t, SCORES, queries.count, t->group, keys.count);
    *dx = buffer(t, DSCORES, queries.count, t->group, keys.count);
    LBI_TRY(dot_all(t, &t->q, queries, &t->k, keys, w));
    if (t->backward)
        LBI_TRY(dot_all(t, &t->dy, queries, &t->v, keys, dx));

    int64_t all_heads = a->q.shape[LBI_HEAD_AXIS] * t->group;
    lb_view saved =
        slice(buffer(t, SAVED, t->queries, t->group, SAVED_FIELDS), LBI_PLACE_AXIS, queries);
    saved.shape[LBI_LAST_AXIS] = 1;
    lb_view head = {NULL,
                    (lb_type)LBI_OFFSETS,
                    LBI_ATTENTION_RANK,
                    {t->batch.count, t->heads.count, 1, t->group, 1},
                    {all_heads, t->group, 0, 1}};
    lb_view query = {NULL, (lb_type)LBI_OFFSETS, 3, {queries.count, 1, 1}, {1}};
    lb_view mask = slice(in_hand(t, &a->mask, queries), LBI_LAST_AXIS, keys);
    const lb_view *views[LBI_ROW_VIEWS] = {[LBI_X] = w,
                                           [LBI_HEAD] = &head,
                                           [LBI_DY] = t->backward ? dx : NULL,
                                           [LBI_MASK] = mask.rank ? &mask : NULL,
                                           [LBI_SAVED] = t->backward ? &saved : NULL,
                                           [LBI_QUERY] = &query};
    lbi_rows_plan plan = {.formula =
                              t->backward ? LBI_FORMULA_attention_backward : LBI_FORMULA_attention,
                          .flags = a->flags | flags,
                          .options = a->options};
    plan.options.field_step = 1;
    plan.options.first_head += t->batch.first * all_heads + t->heads.first * t->group;
    plan.options.first_query += queries.first;
    plan.options.first_key = keys.first;
    return lbi_rows_run(&a->layer, views, 1U << LBI_LAST_AXIS, &plan);
}

static lb_status write_keys(const tiling *t, range queries, range keys, const lb_view *w,
                            const lb_view *dx)
{
    LBI_TRY(weigh(t, matrices(dx, true), &t->q, queries, true, &t->a->dk, keys));
    return weigh(t, matrices(w, true), &t->dy, queries, false, &t->a->dv, keys);
}

static lb_status do_queries(const tiling *t, range queries)
{
    const lbi_attention *a = t->a;
    bool only_tile = t->backward && queries.count == t->queries;
    range keys = {0, t->keys};
    if (a->flags & LBI_CAUSAL && !only_tile && !a->dmask.rank) {
        int64_t seen = most(a->options.first_query + queries.first + queries.count, 1);
        keys.count = least((seen + KEY_STEP - 1) / KEY_STEP * KEY_STEP, t->keys);
    }
    lb_view w, dx;
    LBI_TRY(score(t, queries, keys, 0, &w, &dx));
    LBI_TRY(weigh(t, matrices(&w, false), &t->v, keys, false, &a->y, queries));
    LBI_TRY(weigh(t, matrices(&dx, false), &t->k, keys, true, &a->dq, queries));
    if (a->dmask.rank) {
        lb_view dmask = in_hand(t, &a->dmask, queries);
        LBI_TRY(rescale(t, &dx, false, &dmask));
    }
    return only_tile ? write_keys(t, queries, keys, &w, &dx) : LB_OK;
}

static lb_status do_keys(const tiling *t, range keys)
{
    int64_t blind = t->a->flags & LBI_CAUSAL ? keys.first - t->a->options.first_query : 0;
    blind = most(least(blind, t->queries - 1), 0);
    range queries = {blind, t->queries - blind};
    lb_view w, dx;
    LBI_TRY(score(t, queries, keys, LBI_RESUMES, &w, &dx));
    return write_keys(t, queries, keys, &w, &dx);
}

static lb_status do_heads(tiling *t)
{
    const lbi_attention *a = t->a;
    LBI_TRY(fetch(t, &a->q, Q, &t->q));
    LBI_TRY(fetch(t, &a->k, K, &t->k));
    LBI_TRY(fetch(t, &a->v, V, &t->v));
    if (t->backward)
        LBI_TRY(fetch(t, &a->dy, DY, &t->dy));
    for (int64_t i = 0; i < most(t->queries, 1); i += t->tile_queries)
        LBI_TRY(do_queries(t, (range){i, least(t->tile_queries, t->queries - i)}));
    if (t->tile_queries < t->queries && (a->dk.rank || a->dv.rank))
        for (int64_t j = 0; j < t->keys; j += t->tile_keys)
            LBI_TRY(do_keys(t, (range){j, least(t->tile_keys, t->keys - j)}));
    return LB_OK;
}

static lb_status do_all(tiling *t)
{
    int64_t batch = t->a->q.shape[LBI_BATCH_AXIS];
    int64_t heads = t->a->q.shape[LBI_HEAD_AXIS];
    int64_t batch_step = most(t->tile_heads / heads, 1);
    for (int64_t b = 0; b < batch; b += batch_step)
        for (int64_t h = 0; h < heads; h += t->tile_heads) {
            t->batch = (range){b, least(batch_step, batch - b)};
            t->heads = (range){h, least(t->tile_heads, heads - h)};
            LBI_TRY(do_heads(t));
        }
    return LB_OK;
}

/* Sets the tiles' sizes, to about `target` scores. */
static void choose_tiles(tiling *t, int64_t target)
{
    int64_t rows = t->queries * t->group;
    t->tile_queries = most(least(target / most(t->group * t->keys, 1), t->queries), 1);
    t->tile_keys = most(target / most(rows, 1), KEY_STEP);
    bool sweeps_twice = t->backward && t->tile_queries < t->queries;
    if (t->a->flags & LBI_CAUSAL && (sweeps_twice || !t->backward)) {
        int64_t share = most(t->queries / CAUSAL_TILES, LEAST_CAUSAL_TILE);
        t->tile_queries = least(t->tile_queries, share);
        t->tile_keys = least(t->tile_keys, share);
    }
    t->tile_keys -= t->tile_keys % KEY_STEP;
    int64_t features = t->a->q.shape[LBI_LAST_AXIS];
    int64_t values = t->a->v.shape[LBI_LAST_AXIS];
    int64_t tile_rows = t->tile_queries * t->group;
    lb_type working = t->a->layer.working;
    t->sizes[Q] = rows * features;
    t->sizes[K] = t->a->k.type == working ? 0 : t->keys * features;
    t->sizes[V] = t->a->v.type == working ? 0 : t->keys * values;
    t->sizes[SCORES] = most(tile_rows * t->keys, sweeps_twice ? rows * t->tile_keys : 0);
    t->sizes[PRODUCT] = most(tile_rows, t->backward ? t->keys : 0) * most(features, values);
    if (t->backward) {
        t->sizes[DY] = rows * values;
        t->sizes[DSCORES] = t->sizes[SCORES];
        t->sizes[SAVED] = rows * SAVED_FIELDS;
    }
}

/* The bytes of the buffers before that one. */
static size_t bytes_before(const tiling *t, int which)
{
    size_t bytes = 0;
    for (int i = 0; i < which; i++) {
        int64_t size = t->sizes[i] * t->tile_heads * lbi_type_bytes(t->a->layer.working);
        bytes += (size_t)(size / ALIGNMENT + 1) * ALIGNMENT;
    }
    return bytes;
}

static tiling tiling_of(lbi_attention *a)
{
    int64_t heads = a->q.shape[LBI_BATCH_AXIS] * a->q.shape[LBI_HEAD_AXIS];
    const lb_backend *backend = a->layer.context.backend;
    tiling t = {.a = a,
                .backward = a->dy.rank != 0,
                .queries = a->q.shape[LBI_PLACE_AXIS],
                .keys = a->k.shape[LBI_PLACE_AXIS],
                .group = a->q.shape[LBI_GROUP_AXIS],
                .tile_heads = 1};
    /* Two tiles take half of the room. */
    int64_t target = (int64_t)backend->tile_bytes / 4 / lbi_type_bytes(a->layer.working);
    choose_tiles(&t, target);
    int64_t fitting = (int64_t)(backend->tile_bytes / bytes_before(&t, BUFFERS));
    t.tile_heads = most(least(least(target / most(t.sizes[SCORES], 1), fitting), heads), 1);
    return t;
}

size_t lbi_attention_tile_bytes(lbi_attention *a)
{
    tiling t = tiling_of(a);
    return bytes_before(&t, BUFFERS);
}

lb_status lbi_attention_in_tiles(lbi_attention *a)
{
    lb_context *context = &a->layer.context;
    const lb_backend *backend = context->backend;
    tiling t = tiling_of(a);

    /* The products and the formulas get their workspace from here too, so none fails midway. With
     * an allocator each takes the little that it needs instead. */
    lb_context callers = *context;
    size_t tile_bytes = bytes_before(&t, BUFFERS);
    bool as_needed = context->allocator && !context->workspace;
    size_t rest = as_needed ? 0 : backend->workspace_bytes;
    void *own = NULL;
    if (!context->workspace || tile_bytes > backend->tile_bytes) {
        LBI_TRY(backend->allocate(&callers, rest + tile_bytes, &own));
        context->workspace = as_needed ? NULL : own;
        context->workspace_bytes = lb_workspace_bytes(backend);
    }
    for (int i = 0; i < BUFFERS; i++)
        t.buffers[i] = (char *)(own ? own : context->workspace) + rest + bytes_before(&t, i);
    lb_status status = do_all(&t);
    if (own)
        backend->release(&callers, own);
    return status;
}
