/* Softmax and its kin, in the language of row.h. docs/layers.md has the formulas. */
#ifndef LBI_REDUCE_LAYERS_SOFTMAX_H
#define LBI_REDUCE_LAYERS_SOFTMAX_H

#include <lastbit/kernel/reduce/layers/chances.h>

#define LBI_RECALL(field) lbi_row_get(row, LBI_SAVED, (field)*row->options->field_step)
#define LBI_SAVE(field, a) lbi_row_put(row, LBI_SAVED, (field)*row->options->field_step, a)

/* The x of the formulas. Attention makes it from its products. */
LBI_INLINE lbi_piece lbi_scores(lbi_row *row)
{
    lbi_piece x = lbi_row_load(row, LBI_X);
    if (!(row->flags & LBI_ATTENDS))
        return x;
    x = lbi_row_has(row, LBI_MASK) ? lbi_masked_score(row, x, lbi_row_load(row, LBI_MASK))
                                   : lbi_scaled(row, x);
    if (!(row->flags & LBI_CAUSAL))
        return x;
    lbi_i64 query = row->options->first_query + lbi_row_integer(row, LBI_QUERY);
    return lbi_row_if_within(row, 0, query - row->options->first_key, x, LBI_ROW_HIDDEN);
}

/* The greatest of them and m. */
LBI_INLINE lbi_number lbi_scores_max_from(lbi_row *row, lbi_number m)
{
    LBI_PIECES
    {
        m = lbi_row_greater(row, m, lbi_scores(row));
    }
    return lbi_row_greatest(row, m);
}

LBI_INLINE lbi_number lbi_scores_max(lbi_row *row)
{
    return lbi_scores_max_from(row, LBI_ROW_HIDDEN);
}

LBI_INLINE lbi_piece lbi_scores_exp(lbi_row *row, lbi_number m)
{
    return LBI_EXP(LBI_SUB(lbi_scores(row), m));
}

/* The sum of those, which it keeps. */
LBI_INLINE lbi_number lbi_scores_sum(lbi_row *row, lbi_number m)
{
    lbi_sums s;
    LBI_SUM_PIECES(s, 1, LBI_SUM)
    {
        lbi_piece e = lbi_scores_exp(row, m);
        lbi_row_keep(row, e);
        lbi_sums_add(row, &s, 0, e);
    }
    return s.values[0];
}

/* With LBI_DY, this is the gradient of logsumexp. */
LBI_INLINE void lbi_formula_softmax(lbi_row *row)
{
    lbi_number m = lbi_scores_max(row);
    lbi_number r = LBI_RCP(lbi_scores_sum(row, m));
    LBI_PIECES
    {
        lbi_piece y = LBI_MUL(LBI_KEPT(lbi_scores_exp(row, m)), r);
        if (lbi_row_has(row, LBI_DY))
            y = LBI_MUL(lbi_row_get(row, LBI_DY, 0), y);
        lbi_row_store(row, LBI_OUT, y);
    }
}

LBI_INLINE void lbi_formula_log_softmax(lbi_row *row)
{
    lbi_number m = lbi_scores_max(row);
    lbi_number log_s = LBI_LOG(lbi_scores_sum(row, m));
    LBI_PIECES
    {
        lbi_row_store(row, LBI_OUT, LBI_SUB(LBI_SUB(lbi_scores(row), m), log_s));
    }
}

LBI_INLINE void lbi_formula_logsumexp(lbi_row *row)
{
    lbi_number m = lbi_finite_max(row, lbi_scores_max(row));
    lbi_row_put(row, LBI_OUT, 0, LBI_ADD(m, LBI_LOG(lbi_scores_sum(row, m))));
}

/* Adds the products whose weight is not zero. */
LBI_INLINE void lbi_add_weighted(lbi_row *row, lbi_sums *sums, lbi_piece weight, lbi_piece a)
{
    lbi_sums_add_products(row, sums, 0, weight, LBI_UNLESS_ZERO(weight, a));
}

/* In these two, LBI_X holds y. */
LBI_INLINE void lbi_formula_softmax_backward(lbi_row *row)
{
    lbi_sums dot;
    LBI_SUM_PIECES(dot, 1, LBI_SUM)
    {
        lbi_add_weighted(row, &dot, lbi_row_load(row, LBI_X), lbi_row_load(row, LBI_DY));
    }
    LBI_PIECES
    {
        lbi_piece y = lbi_row_load(row, LBI_X);
        lbi_piece dy = lbi_row_load(row, LBI_DY);
        lbi_row_store(row, LBI_OUT, lbi_softmax_gradient(row, y, dy, dot.values[0]));
    }
}

LBI_INLINE void lbi_formula_log_softmax_backward(lbi_row *row)
{
    lbi_sums total;
    LBI_SUM_PIECES(total, 1, LBI_SUM)
    {
        lbi_sums_add(row, &total, 0, lbi_row_load(row, LBI_DY));
    }
    lbi_number minus_total = LBI_MINUS(total.values[0]);
    LBI_PIECES
    {
        lbi_piece p = LBI_EXP(lbi_row_load(row, LBI_X));
        lbi_row_store(row, LBI_OUT, LBI_FMA(p, minus_total, lbi_row_load(row, LBI_DY)));
    }
}

#endif
