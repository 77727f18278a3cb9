/* The steps of attention between its matrix products, in the language of row.h. docs/layers.md has
 * the formulas. A row is a query. */
#ifndef LBI_REDUCE_LAYERS_ATTENTION_H
#define LBI_REDUCE_LAYERS_ATTENTION_H

#include <lastbit/kernel/reduce/layers/softmax.h>

LBI_INLINE lbi_dice lbi_row_dice(lbi_row *row)
{
    const lbi_row_options *options = row->options;
    lbi_dice dice = {0, (lbi_u64)(options->first_query + lbi_row_integer(row, LBI_QUERY)),
                     (lbi_u64)options->first_key, options->threshold};
    if (row->flags & LBI_DROPS)
        dice.stream = lbi_dice_stream(options, lbi_row_integer(row, LBI_HEAD));
    return dice;
}

LBI_INLINE lbi_piece lbi_drop(lbi_row *row, lbi_dice dice, lbi_piece a)
{
    if (!(row->flags & LBI_DROPS))
        return a;
    return lbi_row_unless_dropped(row, dice, lbi_survivor(row, a));
}

LBI_INLINE lbi_piece lbi_attention_chances(lbi_row *row, lbi_number m, lbi_number r)
{
    lbi_piece e =
        row->flags & LBI_RESUMES ? lbi_scores_exp(row, m) : LBI_KEPT(lbi_scores_exp(row, m));
    return lbi_chance(row, e, r);
}

LBI_INLINE lbi_number lbi_attention_max(lbi_row *row)
{
    return lbi_finite_max(row, row->flags & LBI_RESUMES ? LBI_RECALL(LBI_SAVED_MAX)
                                                        : lbi_scores_max(row));
}

LBI_INLINE lbi_number lbi_attention_rcp(lbi_row *row, lbi_number m)
{
    return row->flags & LBI_RESUMES ? LBI_RECALL(LBI_SAVED_RCP) : LBI_RCP(lbi_scores_sum(row, m));
}

/* Replaces the products in LBI_X by w. */
LBI_INLINE void lbi_formula_attention(lbi_row *row)
{
    lbi_dice dice = lbi_row_dice(row);
    lbi_number m = lbi_attention_max(row);
    lbi_number r = lbi_attention_rcp(row, m);
    LBI_PIECES
    {
        lbi_row_store(row, LBI_X, lbi_drop(row, dice, lbi_attention_chances(row, m, r)));
    }
}

LBI_INLINE lbi_number lbi_attention_dot(lbi_row *row, lbi_dice dice, lbi_number m, lbi_number r)
{
    lbi_sums dot;
    LBI_SUM_PIECES(dot, 1, LBI_SUM)
    {
        lbi_add_weighted(row, &dot, lbi_attention_chances(row, m, r),
                         lbi_drop(row, dice, lbi_row_load(row, LBI_DY)));
    }
    return dot.values[0];
}

/* The same, and it replaces the products of dy and v in LBI_DY by dx. */
LBI_INLINE void lbi_formula_attention_backward(lbi_row *row)
{
    int resumes = row->flags & LBI_RESUMES;
    lbi_dice dice = lbi_row_dice(row);
    lbi_number m = lbi_attention_max(row);
    lbi_number r = lbi_attention_rcp(row, m);
    lbi_number dot = resumes ? LBI_RECALL(LBI_SAVED_DOT) : lbi_attention_dot(row, dice, m, r);
    if (!resumes) {
        LBI_SAVE(LBI_SAVED_MAX, m);
        LBI_SAVE(LBI_SAVED_RCP, r);
        LBI_SAVE(LBI_SAVED_DOT, dot);
    }
    LBI_PIECES
    {
        lbi_piece p = lbi_attention_chances(row, m, r);
        lbi_piece dp = lbi_drop(row, dice, lbi_row_load(row, LBI_DY));
        lbi_row_store(row, LBI_X, lbi_drop(row, dice, p));
        lbi_row_store(row, LBI_DY, lbi_softmax_gradient(row, p, dp, dot));
    }
}

/* These two fill LBI_SAVED for rows that come in parts. The first takes the max of one more. */
LBI_INLINE void lbi_formula_attention_max(lbi_row *row)
{
    lbi_number m = row->options->first_key ? LBI_RECALL(LBI_SAVED_MAX) : LBI_ROW_HIDDEN;
    LBI_SAVE(LBI_SAVED_MAX, lbi_scores_max_from(row, m));
}

/* Replaces the products by the terms of s, or with LBI_DY by p and dp. */
LBI_INLINE void lbi_formula_attention_terms(lbi_row *row)
{
    int with_dy = lbi_row_has(row, LBI_DY);
    lbi_dice dice = lbi_row_dice(row);
    lbi_number m = lbi_attention_max(row);
    lbi_number r = with_dy ? LBI_RECALL(LBI_SAVED_RCP) : LBI_ROW_ONE;
    LBI_PIECES
    {
        lbi_row_store(row, LBI_X, lbi_chance(row, lbi_scores_exp(row, m), r));
        if (with_dy)
            lbi_row_store(row, LBI_DY, lbi_drop(row, dice, lbi_row_load(row, LBI_DY)));
    }
}

/* Sums an element of a matrix product again, without the terms whose weight is zero. Those terms
 * change a sum only by making it NaN, so a device runs this only where LBI_OUT is NaN. That view is
 * dense, in the order of the rows. */
LBI_INLINE void lbi_formula_mend(lbi_row *row)
{
    lbi_sums sum;
    LBI_SUM_PIECES(sum, 1, LBI_SUM)
    {
        lbi_add_weighted(row, &sum, lbi_row_load(row, LBI_X), lbi_row_load(row, LBI_FACTOR));
    }
    lbi_row_put(row, LBI_OUT, 0, sum.values[0]);
}

/* With a scale of 1 this copies, and converts. */
LBI_INLINE void lbi_formula_rescale(lbi_row *row)
{
    LBI_PIECES
    {
        lbi_row_store(row, LBI_OUT, lbi_scaled(row, lbi_row_load(row, LBI_X)));
    }
}

#endif
