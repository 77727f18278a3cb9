/* The estimates for blocks of at most LBI_THIN_ROWS rows. Reading b takes most of their time, so
 * they read it once, in the order of its memory. They add to results that start at zero. */
#ifndef LBI_CPU_MATMUL_THIN_H
#define LBI_CPU_MATMUL_THIN_H

#include "estimate.h"

#define LONG_STRETCH 1024
#define THIN_PITCH (LONG_STRETCH + 8)

#define DOT_ROWS 4
#define DOT_COLUMNS 4
/* The rows of b that are held in registers. */
#define HELD_ROWS (LBI_WIDE_REGISTERS / 2)

/* At least so many are on their way from memory. */
#define ELEMENTS_AHEAD 2048

/* Widens a stretch of a's rows and adds to their norms. Returns its length. */
LBI_INLINE int64_t take_rows(const estimate *e, measure kind, int64_t first,
                             double measures[LBI_THIN_ROWS])
{
    int64_t count = lbi_least(LONG_STRETCH, e->block->k - first);
    widen(e->a, THIN_PITCH, &e->block->a, 0, first, e->block->rows, count);
    for (int64_t i = 0; i < e->block->rows; i++) {
        lbi_wide size = measure_row(kind, e->a + i * THIN_PITCH, count);
        measures[i] = first_lane(size);
        join_one(kind, e->row_norms + i, size);
    }
    return count;
}

typedef struct dots {
    lbi_wide sums[DOT_ROWS][DOT_COLUMNS], squares[DOT_COLUMNS];
} dots;

LBI_INLINE void add_to_dots(dots *d, int rows, int column, const double *a, lbi_wide b)
{
    d->squares[column] = with_element(SQUARES, d->squares[column], b);
    LBI_UNROLL
    for (int i = 0; i < rows; i++)
        d->sums[i][column] = plus_product(d->sums[i][column], lbi_load_f64(a + i * THIN_PITCH), b);
}

/* As many as leave a quarter of the registers for operands. */
LBI_INLINE int dot_columns(int rows)
{
    return (int)lbi_least(DOT_COLUMNS, LBI_WIDE_REGISTERS * 3 / 4 / (rows + 1));
}

/* A few rows times a few columns, for the elements from `first` on. */
LBI_INLINE void some_dots(lb_type type, int rows, const estimate *e, int64_t row, int64_t column,
                          int64_t first, int64_t count)
{
    const int columns = dot_columns(rows);
    const double *a = e->a + row * THIN_PITCH;
    int64_t last = e->block->columns - 1;
    const void *b[DOT_COLUMNS];
    LBI_UNROLL
    for (int j = 0; j < columns; j++)
        b[j] = lbi_entry(&e->block->b, first, lbi_least(column + j, last));
    int64_t whole = count - count % LBI_LANES;
    int64_t ahead = DOT_COLUMNS * e->block->b.column_step * lbi_type_bytes(type);
    dots d;
    LBI_UNROLL
    for (int i = 0; i < rows * columns; i++)
        d.squares[i % columns] = d.sums[i / columns][i % columns] = lbi_wide_of(0);
    for (int64_t p = 0; p < whole; p += LBI_LANES) {
        LBI_UNROLL
        for (int j = 0; j < columns; j++) {
            if (LBI_LANES > 1)
                fetch_line(lbi_element(b[j], type, p), ahead);
            add_to_dots(&d, rows, j, a + p, load_all(type, lbi_element(b[j], type, p)));
        }
    }
    LBI_UNROLL
    for (int j = 0; j < columns; j++) {
        if (column + j > last)
            break;
        if (whole < count)
            add_to_dots(&d, rows, j, a + whole,
                        load(type, lbi_element(b[j], type, whole), 1, count - whole));
        if (!row)
            join_one(SQUARES, e->column_norms + column + j, total(d.squares[j]));
        LBI_UNROLL
        for (int i = 0; i < rows; i++)
            join_one(MAGNITUDES, e->hi + (row + i) * e->pitch + column + j, total(d.sums[i][j]));
    }
}

/* Every count of columns at a time divides this, and they stay in the cache for the next rows. */
#define DOT_STRIP 12

LBI_INLINE void strip_of_dots(lb_type type, int rows, const estimate *e, int64_t row,
                              int64_t column, int64_t first, int64_t count)
{
    for (int64_t j = column; j < lbi_least(column + DOT_STRIP, e->block->columns);
         j += dot_columns(rows))
        some_dots(type, rows, e, row, j, first, count);
}

LBI_INLINE void dots_as(lb_type type, const estimate *e, int64_t first, int64_t count)
{
    for (int64_t j = 0; j < e->block->columns; j += DOT_STRIP)
        for (int64_t i = 0; i < e->block->rows; i += DOT_ROWS) {
            int64_t left = e->block->rows - i;
            if (left == 1)
                strip_of_dots(type, 1, e, i, j, first, count);
            else if (left == 2)
                strip_of_dots(type, 2, e, i, j, first, count);
            else if (left == 3)
                strip_of_dots(type, 3, e, i, j, first, count);
            else
                strip_of_dots(type, DOT_ROWS, e, i, j, first, count);
        }
}

/* In doubles, where each column of b is in one piece. */
LBI_COLD void estimate_by_columns(estimate *e)
{
    int64_t k = e->block->k;
    e->depth = lbi_least(k, LONG_STRETCH) / LBI_LANES + 5 + lbi_parts(k, LONG_STRETCH);
    double squares[LBI_THIN_ROWS];
    for (int64_t first = 0; first < k; first += LONG_STRETCH) {
        int64_t count = take_rows(e, SQUARES, first, squares);
        WITH_NARROW_TYPE(e->block->b.type, dots_as, e, first, count);
    }
}

/* Adds multiples of `held` rows of b, which are `step` apart, to one vector of each row of sums. */
LBI_INLINE void add_rows(lb_type type, int held, const estimate *e, int64_t rows, const double *a,
                         const void *from, int64_t step, int64_t column, int64_t ahead)
{
    lbi_wide b[HELD_ROWS];
    lbi_wide squares = lbi_load_f64(e->column_norms + column);
    LBI_UNROLL
    for (int p = 0; p < held; p++) {
        if (LBI_LANES > 1)
            fetch_line(lbi_element(from, type, p * step), ahead);
        b[p] = load_all(type, lbi_element(from, type, p * step));
        squares = with_element(SQUARES, squares, b[p]);
    }
    lbi_store_f64(e->column_norms + column, squares);
    for (int64_t i = 0; i < rows; i++) {
        lbi_wide sum = lbi_wide_of(0);
        LBI_UNROLL
        for (int p = 0; p < held; p++)
            sum = plus_product(sum, lbi_wide_of(a[i * THIN_PITCH + p]), b[p]);
        join_lanes(MAGNITUDES, e->hi + i * e->pitch + column, sum);
    }
}

LBI_INLINE void sweep_rows(lb_type type, int held, const estimate *shared, int64_t first, int64_t p,
                           int64_t ahead)
{
    const estimate e = *shared;
    const lbi_block block = *e.block;
    const void *from = lbi_entry(&block.b, first + p, 0);
    int64_t j = 0;
    for (; j + LBI_LANES <= block.columns; j += LBI_LANES)
        add_rows(type, held, &e, block.rows, e.a + p, lbi_element(from, type, j), block.b.row_step,
                 j, ahead);
    if (j < block.columns) {
        widen(e.b, LBI_LANES, &shared->block->b, first + p, j, held, block.columns - j);
        add_rows(LB_F64, held, &e, block.rows, e.a + p, e.b, LBI_LANES, j, 0);
    }
}

LBI_INLINE void rows_as(lb_type type, const estimate *e, int64_t first, int64_t count)
{
    int64_t rows_ahead = HELD_ROWS * lbi_parts(ELEMENTS_AHEAD, HELD_ROWS * e->block->columns);
    int64_t ahead = rows_ahead * e->block->b.row_step * lbi_type_bytes(type);
    int64_t p = 0;
    for (; p + HELD_ROWS <= count; p += HELD_ROWS)
        sweep_rows(type, HELD_ROWS, e, first, p, ahead);
    for (; p < count; p++)
        sweep_rows(type, 1, e, first, p, ahead);
}

/* In doubles, where each row of b is in one piece. */
LBI_COLD void estimate_by_rows(estimate *e)
{
    int64_t k = e->block->k;
    e->depth = k / HELD_ROWS + 2 * HELD_ROWS;
    double squares[LBI_THIN_ROWS];
    for (int64_t first = 0; first < k; first += LONG_STRETCH) {
        int64_t count = take_rows(e, SQUARES, first, squares);
        WITH_NARROW_TYPE(e->block->b.type, rows_as, e, first, count);
    }
}

/* The lanes have one start, so their high parts add up exactly. */
LBI_INLINE lbi_dd dot_in_pairs(const double *a, const double *b, int64_t count, lbi_wide start)
{
    lbi_dd sum = lbi_dd_of(start, lbi_wide_of(0));
    for (int64_t p = 0; p < count; p += LBI_LANES)
        sum = with_product(sum, lbi_load_f64(a + p), lbi_load_f64(b + p));
    return lbi_dd_of(total(lbi_wide_sub(sum.hi, start)), total(sum.lo));
}

/* In pairs, a column at a time. */
LBI_COLD void estimate_columns_in_pairs(estimate *e)
{
    const lbi_block *block = e->block;
    const lbi_matrix columns = lbi_transposed(block->b);
    e->depth = depth_in_pairs(block->k, LONG_STRETCH);
    double magnitudes[LBI_THIN_ROWS];
    for (int64_t first = 0; first < block->k; first += LONG_STRETCH) {
        int64_t count = take_rows(e, MAGNITUDES, first, magnitudes);
        for (int64_t j = 0; j < block->columns; j++) {
            widen(e->b, 0, &columns, j, first, 1, count);
            lbi_wide largest = measure_row(LARGEST, e->b, count);
            join_one(LARGEST, e->column_norms + j, largest);
            for (int64_t i = 0; i < block->rows; i++) {
                int64_t at = i * e->pitch + j;
                lbi_wide start = start_of_pair(lbi_wide_of(magnitudes[i]), largest);
                lbi_dd sum = pair_sum(lbi_dd_of(lbi_wide_of(e->hi[at]), lbi_wide_of(e->lo[at])),
                                      dot_in_pairs(e->a + i * THIN_PITCH, e->b, count, start));
                e->hi[at] = first_lane(sum.hi);
                e->lo[at] = first_lane(sum.lo);
            }
        }
    }
}

#endif
