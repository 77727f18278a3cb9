/* Attention whose sums outgrow a tile. Each pass computes the scores again: one for each of m, s
 * and sum(dp, p), and then one for as many columns of a result as there are totals for. */
#include "attention_tiles.h"

/* Puts s in SAVED, or sum(dp, p). */
static lb_status sum_rows(const tiling *t, range queries, int field)
{
    const lbi_layer *layer = &t->a->layer;
    lb_view saved = lbi_tile_saved(t, queries);
    saved.data = (char *)saved.data + field * lbi_type_bytes(layer->working);
    bool with_dy = field == LBI_SAVED_DOT;
    FOR_TILES (keys, t->tile_keys, t->keys) {
        LBI_TRY(
            lbi_tile_score(t, queries, keys, with_dy, LBI_FORMULA_attention_terms, LBI_RESUMES));
        lbi_carry carry = {.type = (int)layer->working,
                           .starts = keys.first == 0,
                           .rows = queries.count * t->group,
                           .columns = 1,
                           .terms = keys.count,
                           .weights = t->buffers[SCORES],
                           .weight_row = keys.count,
                           .weight_term = 1,
                           .values = with_dy ? t->buffers[DSCORES] : NULL,
                           .value_row = keys.count,
                           .value_term = 1,
                           .totals = (void *)t->buffers[ROW_TOTALS],
                           .out = saved.data,
                           .out_step = SAVED_FIELDS};
        LBI_TRY(LBI_RUN(&layer->context, carry, &carry));
    }
    return with_dy ? LB_OK : lb_map(&layer->context, "rcp", LB_EXACT, &saved, 1, &saved);
}

/* Fills SAVED for a tile of queries and as many others as fit, unless it has them. */
static lb_status know(tiling *t, range queries)
{
    int64_t window = t->part / most(t->group, 1) / t->tile_queries * t->tile_queries;
    range wanted = up_to(queries.first / window * window, window, t->queries);
    if (wanted.first == t->known.first && wanted.count == t->known.count)
        return LB_OK;
    t->known = wanted;
    FOR_TILES (tile, t->tile_queries, wanted.count) {
        range some = {wanted.first + tile.first, tile.count};
        FOR_TILES (keys, t->tile_keys, t->keys)
            LBI_TRY(lbi_tile_score(t, some, keys, false, LBI_FORMULA_attention_max, LBI_RESUMES));
        LBI_TRY(sum_rows(t, some, LBI_SAVED_RCP));
        if (t->backward)
            LBI_TRY(sum_rows(t, some, LBI_SAVED_DOT));
    }
    return LB_OK;
}

static lb_status find_weights(tiling *t, range queries, range keys)
{
    LBI_TRY(know(t, queries));
    return lbi_tile_weights(t, queries, keys, LBI_RESUMES);
}

/* Writes some places of a result whose terms fill several tiles. */
static lb_status carry_through(tiling *t, weighing what, range places)
{
    int64_t rows = most(places.count * what.result->shape[LBI_GROUP_AXIS], 1);
    int64_t terms = what.across ? t->tile_queries * t->group : t->tile_keys;
    int64_t width = most(least(t->totals / rows, t->part / most(terms, 1)), 1);
    int64_t step = what.across ? t->tile_queries : t->tile_keys;
    int64_t length = what.across ? t->queries : t->keys;
    FOR_TILES (columns, width, what.result->shape[LBI_LAST_AXIS])
        FOR_TILES (summed, step, length) {
            range queries = what.across ? summed : places;
            range keys = what.across ? places : summed;
            LBI_TRY(find_weights(t, queries, keys));
            LBI_TRY(lbi_tile_carry(t, what, queries, keys, columns));
        }
    return LB_OK;
}

static lb_status write(tiling *t, weighing what)
{
    if (!what.result->rank)
        return LB_OK;
    range queries = {0, t->queries};
    range keys = {0, t->keys};
    range *places = what.across ? &keys : &queries;
    int64_t length = places->count;
    bool carries = what.across ? t->queries > t->tile_queries : t->keys > t->tile_keys;
    int64_t step = what.across ? t->tile_keys : t->tile_queries;
    if (carries && what.across)
        step = least(step, STREAMED_ROWS);
    FOR_TILES (tile, step, length) {
        *places = tile;
        LBI_TRY(carries ? carry_through(t, what, tile) : find_weights(t, queries, keys));
        if (!carries)
            LBI_TRY(lbi_tile_weigh(t, what, queries, keys));
    }
    return LB_OK;
}

lb_status lbi_attention_stream(tiling *t)
{
    const lbi_attention *a = t->a;
    t->known = (range){0, 0};
    LBI_TRY(write(t, (weighing){&a->y, &t->v, SCORES, false}));
    LBI_TRY(write(t, (weighing){&a->dq, &t->k, DSCORES, false}));
    LBI_TRY(write(t, (weighing){&a->dk, &t->q, DSCORES, true}));
    LBI_TRY(write(t, (weighing){&a->dv, &t->dy, SCORES, true}));
    if (!a->dmask.rank)
        return LB_OK;
    FOR_TILES (queries, t->tile_queries, t->queries)
        FOR_TILES (keys, t->tile_keys, t->keys) {
            LBI_TRY(find_weights(t, queries, keys));
            LBI_TRY(lbi_tile_dmask(t, queries, keys));
        }
    return LB_OK;
}
