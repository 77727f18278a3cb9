/* One block of a matrix product, which one core computes from start to end. */
#ifndef LBI_CPU_MATMUL_BLOCK_H
#define LBI_CPU_MATMUL_BLOCK_H

#include "../../tensor/backend.h"
#include "../reduce/loops.h"

/* A block with at most this many rows reads b only once, so it does not pack it. */
#define LBI_THIN_ROWS 8

/* Blocks whose sides are multiples of these fill the registers of every path. */
#define LBI_BLOCK_ROWS 6
#define LBI_BLOCK_COLUMNS 32

/* The bounds of the estimates hold up to this k. */
#define LBI_LONGEST_ESTIMATE (INT64_C(1) << 38)

typedef struct lbi_block {
    int64_t rows, columns, k;
    lbi_matrix a, b, bias, out; /* bias.data may be NULL */
} lbi_block;

/* What each path has. Scratch memory is aligned to 64 bytes, and its size is a multiple of that. */
typedef struct lbi_multiplier {
    size_t (*scratch_bytes)(const lbi_block *largest);
    void (*multiply)(const lbi_block *block, void *scratch);
} lbi_multiplier;

static inline void *lbi_entry(const lbi_matrix *matrix, int64_t row, int64_t column)
{
    return lbi_element(matrix->data, matrix->type,
                       row * matrix->row_step + column * matrix->column_step);
}

static inline lbi_matrix lbi_transposed(lbi_matrix matrix)
{
    return (lbi_matrix){matrix.data, matrix.type, matrix.column_step, matrix.row_step};
}

/* The block from that row and column on, with at most so many of each. */
static inline lbi_block lbi_block_within(const lbi_block *whole, int64_t row, int64_t column,
                                         int64_t rows, int64_t columns)
{
    lbi_block part = *whole;
    part.rows = lbi_least(rows, whole->rows - row);
    part.columns = lbi_least(columns, whole->columns - column);
    part.a.data = lbi_entry(&whole->a, row, 0);
    part.b.data = lbi_entry(&whole->b, 0, column);
    part.bias.data = whole->bias.data ? lbi_entry(&whole->bias, row, column) : NULL;
    part.out.data = lbi_entry(&whole->out, row, column);
    return part;
}

/* One result alone. LBI_QUICK tries estimates, LBI_CAREFUL starts from exact partial sums in
 * doubles, and LBI_EXACTLY uses no doubles. */
void lbi_multiply_one(const lbi_block *block, int64_t row, int64_t column, lbi_pass first);

#endif
