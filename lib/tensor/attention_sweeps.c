/* Chooses the way and the sizes of attention's tiles, and goes through those that are not streamed.
 *
 * Tiles of queries give y and dq, and then tiles of keys give dk and dv. The first sweep leaves the
 * second three numbers for each query. Scores that fit in one tile need no second sweep. Tiles
 * leave out the keys that `causal` hides from all of their queries.
 */
#include <string.h>

#include "attention_tiles.h"

#define ALIGNMENT 256
/* With `causal`, a tile takes this share of the queries, but no fewer than the least. */
#define CAUSAL_TILES 8
#define LEAST_CAUSAL_TILE 128

/* Unless the way is WHOLE, the room is cut into parts. Each of the two tiles takes four. Q, K and
 * PRODUCT take one each, SAVED three and the totals two. One more covers the alignment. */
#define PARTS 17
#define TILE_PARTS 4
#define TOTAL_PARTS 2

static lb_status write_keys(const tiling *t, range queries, range keys)
{
    LBI_TRY(lbi_tile_weigh(t, (weighing){&t->a->dk, &t->q, DSCORES, true}, queries, keys));
    return lbi_tile_weigh(t, (weighing){&t->a->dv, &t->dy, SCORES, true}, queries, keys);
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
    LBI_TRY(lbi_tile_weights(t, queries, keys, 0));
    LBI_TRY(lbi_tile_weigh(t, (weighing){&a->y, &t->v, SCORES, false}, queries, keys));
    LBI_TRY(lbi_tile_weigh(t, (weighing){&a->dq, &t->k, DSCORES, false}, queries, keys));
    LBI_TRY(lbi_tile_dmask(t, queries, keys));
    return only_tile ? write_keys(t, queries, keys) : LB_OK;
}

static lb_status do_keys(const tiling *t, range keys)
{
    int64_t blind = t->a->flags & LBI_CAUSAL ? keys.first - t->a->options.first_query : 0;
    blind = most(least(blind, t->queries - 1), 0);
    range queries = {blind, t->queries - blind};
    LBI_TRY(lbi_tile_weights(t, queries, keys, LBI_RESUMES));
    return write_keys(t, queries, keys);
}

static lb_status do_heads(tiling *t)
{
    const lbi_attention *a = t->a;
    LBI_TRY(lbi_tile_fetch(t));
    if (t->way == STREAMED)
        return lbi_attention_stream(t);
    FOR_TILES (queries, t->tile_queries, t->queries)
        LBI_TRY(do_queries(t, queries));
    if (t->tile_queries < t->queries && (a->dk.rank || a->dv.rank))
        FOR_TILES (keys, t->tile_keys, t->keys)
            LBI_TRY(do_keys(t, keys));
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
                .tile_heads = 1,
                .part = INT64_MAX / 2,
                .known = {0, a->q.shape[LBI_PLACE_AXIS]}};
    /* Two tiles take half of the room. */
    int64_t target = (int64_t)backend->tile_bytes / 4 / lbi_type_bytes(a->layer.working);
    choose_tiles(&t, target);
    int64_t fitting = (int64_t)(backend->tile_bytes / bytes_before(&t, BUFFERS));
    t.tile_heads = most(least(least(target / most(t.sizes[SCORES], 1), fitting), heads), 1);
    return t;
}

/* For a head that does not fit whole. A part holds at least one query's group. */
static void choose_parts(tiling *t)
{
    const lbi_attention *a = t->a;
    int64_t element = lbi_type_bytes(a->layer.working);
    int64_t widest = most(most(a->q.shape[LBI_LAST_AXIS], a->v.shape[LBI_LAST_AXIS]), KEY_STEP);
    int64_t group = most(t->group, 1);
    t->part = most((int64_t)a->layer.context.backend->tile_bytes / element / PARTS, group * widest);
    int64_t target = TILE_PARTS * t->part;
    bool lean = t->keys <= least(t->part, target / group) &&
                (!t->backward || t->queries * group <= target / KEY_STEP);
    t->way = lean ? LEAN : STREAMED;
    choose_tiles(t, target);
    if (t->way == STREAMED) {
        t->tile_queries = most(least(STREAMED_ROWS / group, t->queries), 1);
        t->tile_keys = target / (t->tile_queries * group);
    }
    t->tile_queries = least(t->tile_queries, t->part / group);
    t->tile_keys = least(t->tile_keys, t->part) / KEY_STEP * KEY_STEP;
    int64_t total = LBI_TOTAL_WORDS * (int64_t)sizeof(lbi_i64) / element;
    int64_t rows = most(STREAMED_ROWS, group);
    t->totals = most(TOTAL_PARTS * t->part / total - rows, rows);
    memset(t->sizes, 0, sizeof t->sizes);
    t->sizes[Q] = t->sizes[K] = t->sizes[PRODUCT] = t->part;
    t->sizes[SCORES] = target;
    t->sizes[DSCORES] = t->backward ? target : 0;
    t->sizes[SAVED] = t->backward || t->way == STREAMED ? SAVED_FIELDS * t->part : 0;
    t->sizes[TOTALS] = t->way == STREAMED ? t->totals * total : 0;
    t->sizes[ROW_TOTALS] = t->way == STREAMED ? rows * total : 0;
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
    if (bytes_before(&t, BUFFERS) > backend->tile_bytes)
        choose_parts(&t);

    /* The products and the formulas get their workspace from here too, so none fails midway. Where
     * that would do no harm, each takes the little that it needs instead. */
    lb_context callers = *context;
    size_t tile_bytes = bytes_before(&t, BUFFERS);
    bool as_needed = context->discards_results && context->allocator && !context->workspace;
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
