/* Attention on any device, from its matrix products and its formulas on rows.
 *
 * A few key heads are in hand at a time, and their scores are made a tile at a time. How depends on
 * what fits in the backend's `tile_bytes`:
 *
 *   WHOLE     The operands of those heads are widened once, and a tile has every term of its sums.
 *   LEAN      The operands are widened a part at a time, for each tile.
 *   STREAMED  So are they, and a tile has only some terms. Exact sums are carried between tiles.
 */
#ifndef LBI_TENSOR_ATTENTION_TILES_H
#define LBI_TENSOR_ATTENTION_TILES_H

#include <lastbit/kernel/reduce/carry.h>

#include "attention.h"

#define SAVED_FIELDS 3
/* A tile of keys starts at a multiple of this, as lbi_row_options and quick loads want. */
#define KEY_STEP 8
/* The most rows of a result whose sums are carried at once, unless one group has more. */
#define STREAMED_ROWS 256

enum {
    Q,
    K,
    V,
    DY,
    SCORES,
    DSCORES,
    PRODUCT,
    SAVED,
    TOTALS,     /* of a result */
    ROW_TOTALS, /* of s or sum(dp, p), which may be found meanwhile */
    BUFFERS
};

typedef struct range {
    int64_t first, count;
} range;

typedef struct tiling {
    lbi_attention *a;
    enum {
        WHOLE,
        LEAN,
        STREAMED
    } way;
    bool backward;
    int64_t queries, keys, group;
    int64_t tile_queries, tile_keys, tile_heads;
    int64_t part;           /* the elements of an operand or a result that are in hand at once */
    int64_t totals;         /* the sums that can be carried */
    int64_t sizes[BUFFERS]; /* in elements, for one key head */
    char *buffers[BUFFERS];
    range batch, heads;  /* of the key heads in hand */
    range known;         /* the queries that SAVED is for */
    lb_view q, k, v, dy; /* those heads */
} tiling;

/* y or a gradient: sums of some operand's places, by the weights in a tile. */
typedef struct weighing {
    const lb_view *result, *terms;
    int tile;    /* SCORES or DSCORES, whose sums are scaled */
    bool across; /* the sums are over the queries */
} weighing;

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline lb_view slice(lb_view view, int axis, range part)
{
    return lbi_view_slice(view, axis, part.first, part.count);
}

/* The next so many, of those before `end`. */
static inline range up_to(int64_t first, int64_t count, int64_t end)
{
    return (range){first, least(count, end - first)};
}

/* An empty axis still has one tile, which writes the empty sums. */
#define FOR_TILES(tile, step, end)                                                                 \
    for (range tile = up_to(0, step, end); (tile).first < most(end, 1);                            \
         (tile) = up_to((tile).first + (step), step, end))

/* A buffer's first elements, as a view of the heads in hand. */
lb_view lbi_tile_buffer(const tiling *t, int which, int64_t places, int64_t group, int64_t last);

/* The first field of SAVED for some known queries. */
lb_view lbi_tile_saved(const tiling *t, range queries);

/* Takes the operands of the heads in hand. */
lb_status lbi_tile_fetch(tiling *t);

/* Puts the products of q and k in SCORES and, `with_dy`, those of dy and v in DSCORES. It then runs
 * one of attention's formulas on them. */
lb_status lbi_tile_score(const tiling *t, range queries, range keys, bool with_dy,
                         lbi_formula formula, int flags);

/* Leaves w in SCORES, and in the backward pass dx in DSCORES. */
lb_status lbi_tile_weights(const tiling *t, range queries, range keys, int flags);

/* Copies that dx to the mask's gradient, if it is wanted. */
lb_status lbi_tile_dmask(const tiling *t, range queries, range keys);

/* Writes a result, if it is wanted, from a tile that has all of its terms. */
lb_status lbi_tile_weigh(const tiling *t, weighing what, range queries, range keys);

/* Adds a tile's terms to the totals of some columns, which the last tile writes. */
lb_status lbi_tile_carry(const tiling *t, weighing what, range queries, range keys, range columns);

/* Does the heads in hand in the way STREAMED. */
lb_status lbi_attention_stream(tiling *t);

#endif
