#include "block.h"

void lbi_multiply_exactly(const lbi_block *block)
{
    const lbi_matrix *a = &block->a, *b = &block->b, *bias = &block->bias;
    for (int64_t j = 0; j < block->columns; j++)
        for (int64_t i = 0; i < block->rows; i++) {
            lbi_exact sum;
            lbi_exact_start(&sum, a->type == LB_F64 || bias->type == LB_F64);
            lbi_exact_add_products(&sum, block->k,
                                   (lbi_line){lbi_entry(a, i, 0), a->type, a->column_step},
                                   (lbi_line){lbi_entry(b, 0, j), b->type, b->row_step});
            if (bias->data)
                lbi_exact_add(&sum, 1, (lbi_line){lbi_entry(bias, i, j), bias->type, 0});
            lbi_exact_store(&sum, 1, block->out.type, lbi_entry(&block->out, i, j));
        }
}
