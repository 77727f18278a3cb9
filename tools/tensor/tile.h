/* Moving one tile between the files and memory, where it lies dense, in the result's order. */
#ifndef LBI_TENSOR_TILE_H
#define LBI_TENSOR_TILE_H

#include "tensor/plan.h"

typedef struct lbi_tile {
    const lbi_plan *plan;
    uint64_t origin[LB_MAX_RANK];
    lbi_shape box; /* smaller than the plan's tile at the far edges */
    lbi_layout dense;
} lbi_tile;

void lbi_tile_locate(lbi_tile *tile, const lbi_plan *plan, uint64_t number);

/* Fills `to` with an operand, broadcast. `spare` has room for a tile, and is overwritten. */
lb_status lbi_tile_read(const lbi_tile *tile, const lbi_view *view, void *to, void *spare);

/* May change the byte order of `from`. */
lb_status lbi_tile_write(const lbi_tile *tile, void *from);

/* The index in the result, in C order, of the tile's element i. */
uint64_t lbi_tile_index(const lbi_tile *tile, uint64_t i);

/* Covers the tile with rows. Layout 0 is the tile's own, and layout 1 the result's in C order. */
void lbi_tile_visit(const lbi_tile *tile, lbi_row_fn visit, void *context);

/* The tile's share of the result's digest. */
uint64_t lbi_tile_digest(const lbi_tile *tile, const void *elements);

/* A whole tensor as one tile, in C order. Writing may change the byte order of `from`. */
lb_status lbi_tensor_read_whole(const lbi_tensor *tensor, void *to);
lb_status lbi_tensor_write_whole(const lbi_tensor *tensor, void *from);

#endif
