/* Cutting a walk into tiles: runs of neighbours along its innermost axis. */
#ifndef LBI_CPU_REDUCE_AXES_H
#define LBI_CPU_REDUCE_AXES_H

#include "../../tensor/view.h"

typedef struct lbi_tiling {
    lbi_walk walk;
    int64_t width, tiles_in_a_row, tiles;
} lbi_tiling;

static inline int64_t lbi_inner_step(const lbi_walk *walk, int view)
{
    return walk->rank ? walk->strides[view][walk->rank - 1] : 1;
}

static inline int64_t lbi_inner_length(const lbi_walk *walk)
{
    return walk->rank ? walk->shape[walk->rank - 1] : 1;
}

/* Where the innermost axis is very short, the longest takes its place. */
void lbi_lengthen_inner(lbi_walk *walk);

/* Tiles of up to LBI_TILE_WIDTH, over a walk that is not empty. Its inner axis is lengthened. */
lbi_tiling lbi_tiling_of(const lbi_walk *walk);

/* Makes the tiles no wider than this. */
void lbi_narrow_tiles(lbi_tiling *tiling, int64_t width);

/* The element of the tiling's walk at which a tile starts, and the tile's width. */
int64_t lbi_tile_start(const lbi_tiling *tiling, int64_t tile, int *width);

#endif
