#include "../reduce/line.h"
#include "block.h"

void lbi_multiply_one(const lbi_block *block, int64_t row, int64_t column, lbi_pass first)
{
    const lbi_matrix *bias = &block->bias;
    lbi_line x = {lbi_entry(&block->a, row, 0), block->a.type, block->a.column_step};
    lbi_line y = {lbi_entry(&block->b, 0, column), block->b.type, block->b.row_step};
    void *out = lbi_entry(&block->out, row, column);
    if (first == LBI_QUICK && !bias->data) {
        lbi_line_sum(block->k, x, &y, 1, block->out.type, out);
        return;
    }
    lbi_exact sum;
    lbi_exact_start(&sum, x.type == LB_F64 || bias->type == LB_F64);
    if (first != LBI_EXACTLY)
        lbi_line_add(&sum, block->k, x, &y);
    else
        lbi_exact_add_products(&sum, block->k, x, y);
    if (bias->data)
        lbi_exact_add(&sum, 1, (lbi_line){lbi_entry(bias, row, column), bias->type, 0});
    lbi_exact_store(&sum, 1, block->out.type, out);
}
