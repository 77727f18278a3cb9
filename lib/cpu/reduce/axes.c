#include "axes.h"

#include "loops.h"

#define SHORT_AXIS 8

static void swap_with_inner(int64_t *values, int axis, int inner)
{
    int64_t value = values[axis];
    values[axis] = values[inner];
    values[inner] = value;
}

void lbi_lengthen_inner(lbi_walk *walk)
{
    int inner = walk->rank - 1;
    if (inner < 1 || walk->shape[inner] >= SHORT_AXIS)
        return;
    int longest = inner;
    for (int axis = inner - 1; axis >= 0; axis--)
        longest = walk->shape[axis] > walk->shape[longest] ? axis : longest;
    swap_with_inner(walk->shape, longest, inner);
    for (int view = 0; view < LBI_WALK_VIEWS; view++)
        swap_with_inner(walk->strides[view], longest, inner);
}

lbi_tiling lbi_tiling_of(const lbi_walk *walk)
{
    lbi_tiling tiling = {.walk = *walk, .width = LBI_TILE_WIDTH};
    lbi_lengthen_inner(&tiling.walk);
    int64_t row = lbi_inner_length(&tiling.walk);
    lbi_narrow_tiles(&tiling, lbi_whole_lanes(lbi_parts(row, lbi_parts(row, LBI_TILE_WIDTH))));
    return tiling;
}

void lbi_narrow_tiles(lbi_tiling *tiling, int64_t width)
{
    int64_t row = lbi_inner_length(&tiling->walk);
    tiling->width = lbi_least(tiling->width, lbi_least(width, row));
    tiling->tiles_in_a_row = lbi_parts(row, tiling->width);
    tiling->tiles = tiling->walk.count / row * tiling->tiles_in_a_row;
}

int64_t lbi_tile_start(const lbi_tiling *tiling, int64_t tile, int *width)
{
    int64_t row = lbi_inner_length(&tiling->walk);
    int64_t from = tile % tiling->tiles_in_a_row * tiling->width;
    *width = (int)lbi_least(tiling->width, row - from);
    return tile / tiling->tiles_in_a_row * row + from;
}
