/* The estimates for blocks of any shape and strides.
 *
 * For each stretch of k, a strip of b is widened into panels that stay in the second cache. Then a
 * group of a's rows is widened. A few of them at a time meet each panel, in a tile of sums that
 * stays in registers. Meanwhile the tiles fetch the next strip from memory, a little each.
 */
#ifndef LBI_CPU_MATMUL_PACKED_H
#define LBI_CPU_MATMUL_PACKED_H

#include "estimate.h"

#define STRETCH 128
#define STRIP 256
#define GROUP 48
/* The rows of a panel that are widened at a time, and measured while in the first cache. */
#define PIECE 32
/* Rows a power of two apart would compete for the same places in the cache. */
#define GROUP_PITCH (STRETCH + 8)

#define TILE_ROWS LBI_BLOCK_ROWS
#define PAIR_ROWS 2
#define TILE_VECTORS (LBI_WIDE_REGISTERS / 8)
#define PANEL (TILE_VECTORS * LBI_LANES)

/* A tile fetches at most one line of b for so many terms. */
#define TERMS_FOR_A_LINE 8

/* The lines of a strip: its rows or columns, whichever are in one piece. */
typedef struct lines {
    const char *first;
    int64_t count, step, bytes;
} lines;

typedef struct tile {
    lines ahead;
    const double *a, *b;
    int64_t count, pitch;
    double *hi, *lo;
    const double *magnitudes, *largest; /* of this stretch, for pairs */
    bool first;
} tile;

LBI_INLINE void tile_in_doubles(int rows, int vectors, const tile *t)
{
    lbi_wide sums[TILE_ROWS][TILE_VECTORS];
    LBI_UNROLL
    for (int i = 0; i < rows * vectors; i++)
        sums[i / vectors][i % vectors] = lbi_wide_of(0);
    const double *a = t->a, *b = t->b;
    for (int64_t p = 0, line = 0; p < t->count; line++) {
        int64_t end = t->count;
        if (line < t->ahead.count) {
            fetch_early(t->ahead.first + line * t->ahead.step, t->ahead.bytes);
            end = lbi_least(p + TERMS_FOR_A_LINE, end);
        }
#pragma GCC unroll 2
        for (; p < end; p++) {
            LBI_UNROLL
            for (int i = 0; i < rows * vectors; i++)
                sums[i / vectors][i % vectors] = plus_product(
                    sums[i / vectors][i % vectors], lbi_wide_of(a[i / vectors * GROUP_PITCH + p]),
                    lbi_load_f64(b + p * PANEL + i % vectors * LBI_LANES));
        }
    }
    tile place = *t;
    LBI_UNROLL
    for (int i = 0; i < rows * vectors; i++) {
        double *hi = place.hi + i / vectors * place.pitch + i % vectors * LBI_LANES;
        lbi_wide sum = sums[i / vectors][i % vectors];
        lbi_store_f64(hi, place.first ? sum : lbi_wide_add(sum, lbi_load_f64(hi)));
    }
}

LBI_INLINE lbi_wide start_in_tile(const tile *t, int row, int vector)
{
    return start_of_pair(lbi_wide_of(t->magnitudes[row]),
                         lbi_load_f64(t->largest + vector * LBI_LANES));
}

LBI_INLINE void tile_in_pairs(int rows, int vectors, const tile *t)
{
    lbi_dd sums[PAIR_ROWS * TILE_VECTORS];
    LBI_UNROLL
    for (int i = 0; i < rows * vectors; i++)
        sums[i] = lbi_dd_of(start_in_tile(t, i / vectors, i % vectors), lbi_wide_of(0));
    for (int64_t p = 0; p < t->count; p++) {
        LBI_UNROLL
        for (int i = 0; i < rows * vectors; i++)
            sums[i] = with_product(sums[i], lbi_wide_of(t->a[i / vectors * GROUP_PITCH + p]),
                                   lbi_load_f64(t->b + p * PANEL + i % vectors * LBI_LANES));
    }
    LBI_UNROLL
    for (int i = 0; i < rows * vectors; i++) {
        int64_t at = i / vectors * t->pitch + i % vectors * LBI_LANES;
        lbi_dd sum = sums[i];
        sum.hi = lbi_wide_sub(sum.hi, start_in_tile(t, i / vectors, i % vectors));
        if (!t->first)
            sum = pair_sum(lbi_dd_of(lbi_load_f64(t->hi + at), lbi_load_f64(t->lo + at)), sum);
        lbi_store_f64(t->hi + at, sum.hi);
        lbi_store_f64(t->lo + at, sum.lo);
    }
}

typedef void tile_fn(const tile *t, bool narrow);

#define TILE(kind, rows)                                                                           \
    static void kind##_##rows(const tile *t, bool narrow)                                          \
    {                                                                                              \
        if (TILE_VECTORS == 1 || narrow)                                                           \
            tile_in_##kind(rows, 1, t);                                                            \
        else                                                                                       \
            tile_in_##kind(rows, TILE_VECTORS, t);                                                 \
    }
TILE(doubles, 1)
TILE(doubles, 2)
TILE(doubles, 3)
TILE(doubles, 4)
TILE(doubles, 5)
TILE(doubles, 6)
TILE(pairs, 1)
TILE(pairs, 2)

static tile_fn *const tiles_in_doubles[TILE_ROWS] = {doubles_1, doubles_2, doubles_3,
                                                     doubles_4, doubles_5, doubles_6};
static tile_fn *const tiles_in_pairs[PAIR_ROWS] = {pairs_1, pairs_2};

/* The part of the operands that is widened. */
typedef struct stretch {
    method how;
    int64_t first, count;    /* along k */
    int64_t column, columns; /* the strip */
    double magnitudes[GROUP], largest[STRIP];
    lines ahead; /* of the next strip, which are not yet fetched */
    int64_t lines_for_a_tile;
} stretch;

LBI_COLD void classify(method how, double *x, int64_t pitch, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        lbi_wide value = lbi_load_f64(x + i * pitch);
        lbi_mask ordinary =
            lbi_wide_differ(value, lbi_wide_of(0)) & (lbi_wide_is_special(value) == 0);
        value = lbi_wide_select(ordinary, lbi_wide_times_sign(lbi_wide_of(1), value), value);
        lbi_store_f64(x + i * pitch, how == SUPPORT ? lbi_wide_abs(value) : value);
    }
}

LBI_INLINE void pack_piece(const estimate *e, stretch *s, int64_t p, int64_t j)
{
    double *piece = e->b + j * s->count + p * PANEL;
    int64_t count = lbi_least(PIECE, s->count - p);
    int64_t columns = lbi_least(PANEL, s->columns - j);
    widen(piece, PANEL, &e->block->b, s->first + p, s->column + j, count, columns);
    for (int64_t i = 0; i < columns; i += LBI_LANES) {
        double *norms = e->column_norms + s->column + j + i;
        if (s->how == DOUBLES) {
            join_lanes(SQUARES, norms, measure_lanes(SQUARES, piece + i, PANEL, count));
        } else if (s->how == PAIRS) {
            lbi_wide largest = measure_lanes(LARGEST, piece + i, PANEL, count);
            join_lanes(LARGEST, norms, largest);
            join_lanes(LARGEST, s->largest + j + i, largest);
        } else {
            classify(s->how, piece + i, PANEL, count);
        }
    }
}

/* Goes in the order of b's memory. */
LBI_COLD void pack_strip(const estimate *e, stretch *s)
{
    bool along_rows = e->block->b.column_step == 1;
    if (s->how == PAIRS)
        clear(s->largest, s->columns);
    for (int64_t p = 0; along_rows && p < s->count; p += PIECE)
        for (int64_t j = 0; j < s->columns; j += PANEL)
            pack_piece(e, s, p, j);
    for (int64_t j = 0; !along_rows && j < s->columns; j += PANEL)
        for (int64_t p = 0; p < s->count; p += PIECE)
            pack_piece(e, s, p, j);
}

LBI_COLD void pack_group(const estimate *e, stretch *s, int64_t row, int64_t rows)
{
    widen(e->a, GROUP_PITCH, &e->block->a, row, s->first, rows, s->count);
    for (int64_t i = 0; i < rows; i++) {
        double *line = e->a + i * GROUP_PITCH;
        if (s->how == DOUBLES && !s->column) {
            join_one(SQUARES, e->row_norms + row + i, measure_row(SQUARES, line, s->count));
        } else if (s->how == PAIRS) {
            lbi_wide magnitudes = measure_row(MAGNITUDES, line, s->count);
            s->magnitudes[i] = first_lane(magnitudes);
            if (!s->column)
                join_one(MAGNITUDES, e->row_norms + row + i, magnitudes);
        } else if (s->how != DOUBLES) {
            classify(s->how, line, LBI_LANES, lbi_parts(s->count, LBI_LANES));
        }
    }
}

LBI_INLINE lines take_lines(lines *all, int64_t most)
{
    lines some = *all;
    some.count = lbi_least(most, all->count);
    all->count -= some.count;
    all->first += all->count ? some.count * all->step : 0;
    return some;
}

LBI_INLINE void look_ahead(const lbi_block *block, stretch *s)
{
    bool further = s->first + STRETCH < block->k;
    int64_t first = further ? s->first + STRETCH : 0;
    int64_t column = further ? s->column : s->column + STRIP;
    s->ahead = (lines){.first = block->b.data};
    s->lines_for_a_tile = 0;
    if (column >= block->columns || (block->b.column_step != 1 && block->b.row_step != 1))
        return;
    int64_t count = lbi_least(STRETCH, block->k - first);
    int64_t columns = lbi_least(STRIP, block->columns - column);
    int64_t size = lbi_type_bytes(block->b.type);
    const char *corner = lbi_entry(&block->b, first, column);
    s->ahead = block->b.column_step == 1
                   ? (lines){corner, count, block->b.row_step * size, columns * size}
                   : (lines){corner, columns, block->b.column_step * size, count * size};
    int64_t tiles = lbi_parts(block->rows, TILE_ROWS) * lbi_parts(s->columns, PANEL);
    s->lines_for_a_tile = lbi_parts(s->ahead.count, tiles);
}

LBI_INLINE void multiply_group(const estimate *e, stretch *s, int64_t row, int64_t rows)
{
    int64_t most = s->how == PAIRS ? PAIR_ROWS : TILE_ROWS;
    tile_fn *const *tiles = s->how == PAIRS ? tiles_in_pairs : tiles_in_doubles;
    for (int64_t i = 0; i < rows; i += most)
        for (int64_t j = 0; j < s->columns; j += PANEL) {
            int64_t at = (row + i) * e->pitch + s->column + j;
            tile t = {.ahead = take_lines(&s->ahead, s->lines_for_a_tile),
                      .a = e->a + i * GROUP_PITCH,
                      .b = e->b + j * s->count,
                      .count = s->count,
                      .pitch = e->pitch,
                      .hi = e->hi + at,
                      .lo = e->lo + at,
                      .magnitudes = s->magnitudes + i,
                      .largest = s->largest + j,
                      .first = !s->first};
            tiles[lbi_least(most, rows - i) - 1](&t, s->columns - j <= LBI_LANES);
        }
}

LBI_COLD void estimate_packed(estimate *e, method how)
{
    const lbi_block *block = e->block;
    e->depth = how == PAIRS ? depth_in_pairs(block->k, STRETCH)
                            : lbi_least(block->k, STRETCH) + lbi_parts(block->k, STRETCH);
    stretch s;
    s.how = how;
    for (s.column = 0; s.column < block->columns; s.column += STRIP) {
        s.columns = lbi_least(STRIP, block->columns - s.column);
        /* With no terms, one empty stretch writes the zeros. */
        for (s.first = 0; !s.first || s.first < block->k; s.first += STRETCH) {
            s.count = lbi_least(STRETCH, block->k - s.first);
            pack_strip(e, &s);
            look_ahead(block, &s);
            for (int64_t row = 0; row < block->rows; row += GROUP) {
                int64_t rows = lbi_least(GROUP, block->rows - row);
                pack_group(e, &s, row, rows);
                multiply_group(e, &s, row, rows);
            }
        }
    }
}

#endif
