/* Exact sums of products that are carried from one call to the next. Scalar.
 *
 * The sum of a row and a column gains weight[row, term] value[row, term, column] for each term
 * whose weight is not zero. All numbers have one type, f32 or f64, and the steps count them.
 */
#ifndef LBI_REDUCE_CARRY_H
#define LBI_REDUCE_CARRY_H

#include <lastbit/kernel/reduce/total.h>

typedef struct lbi_carry {
    int type;
    int starts; /* the sums are first cleared */
    lbi_i64 rows, columns, terms;
    const void *weights;
    lbi_i64 weight_row, weight_term;
    const void *values; /* NULL for ones */
    lbi_i64 value_row, value_term, value_column;
    lbi_i64 *totals; /* one for each column of each row */
    void *out;       /* NULL, or for the rounded sums in that order */
    lbi_i64 out_step;
} lbi_carry;

LBI_INLINE lbi_u64 lbi_carry_load(const void *numbers, lbi_i64 at, int type)
{
    lbi_u64 wide = 0;
    lbi_u32 narrow = 0;
    if (type == LB_F64)
        memcpy(&wide, (const char *)numbers + 8 * at, 8);
    else
        memcpy(&narrow, (const char *)numbers + 4 * at, 4);
    return wide | narrow;
}

LBI_INLINE void lbi_carry_one(const lbi_carry *c, lbi_i64 index)
{
    lbi_i64 *stored = c->totals + index * LBI_TOTAL_WORDS;
    lbi_i64 total[LBI_TOTAL_WORDS]; /* a GPU caches what is written to this */
    lbi_i64 weight_at = index / c->columns * c->weight_row;
    lbi_i64 value_at = index / c->columns * c->value_row + index % c->columns * c->value_column;
    for (int i = 0; i < LBI_TOTAL_WORDS; i++)
        total[i] = c->starts ? 0 : stored[i];
    for (lbi_i64 i = 0; i < c->terms; i++) {
        lbi_u64 weight = lbi_carry_load(c->weights, weight_at + i * c->weight_term, c->type);
        if (weight << (65 - lbi_type_width(c->type)) == 0)
            continue;
        if (!c->values)
            lbi_total_add(total, weight, c->type);
        else
            lbi_total_add_product(total, weight,
                                  lbi_carry_load(c->values, value_at + i * c->value_term, c->type),
                                  c->type);
    }
    for (int i = 0; i < LBI_TOTAL_WORDS; i++)
        stored[i] = total[i];
    if (c->out && c->type == LB_F64)
        ((lbi_u64 *)c->out)[index * c->out_step] = lbi_total_round(total, 1, LB_F64);
    else if (c->out)
        ((lbi_u32 *)c->out)[index * c->out_step] = (lbi_u32)lbi_total_round(total, 1, LB_F32);
}

#endif
