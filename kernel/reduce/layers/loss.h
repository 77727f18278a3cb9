/* Cross-entropy, in the language of row.h. docs/layers.md has the formulas. */
#ifndef LBI_REDUCE_LAYERS_LOSS_H
#define LBI_REDUCE_LAYERS_LOSS_H

#include <lastbit/kernel/reduce/layers/norm.h>

/* Whether the row's target is a class that counts. If not, its loss and gradient are `instead`. */
LBI_INLINE int lbi_row_counts(lbi_row *row, lbi_i64 target, lbi_number *instead)
{
    int ignored = lbi_is_ignored(row->options, row->flags, target);
    *instead = lbi_row_constant(row, ignored ? 0 : LBI_F32_NAN);
    return !ignored && target >= 0 && target < row->length;
}

LBI_INLINE lbi_number lbi_class_weight(lbi_row *row, lbi_i64 target)
{
    if (!lbi_row_has(row, LBI_WEIGHT))
        return LBI_ROW_ONE;
    return lbi_row_get(row, LBI_WEIGHT, lbi_row_place(row, LBI_WEIGHT, target));
}

LBI_INLINE lbi_number lbi_smoothed_loss(lbi_row *row, lbi_number loss, lbi_number m,
                                        lbi_number log_s)
{
    lbi_sums all;
    LBI_SUM_PIECES(all, 1, LBI_SUM)
    {
        lbi_piece n = LBI_SUB(log_s, LBI_SUB(lbi_scores(row), m));
        lbi_sums_add_products(row, &all, 0, lbi_weights(row), n);
    }
    return LBI_FMA(LBI_ROW_OPTION(1), all.values[0], LBI_MUL(LBI_ROW_OPTION(0), loss));
}

/* It has LBI_OUT only when there is no reduction. */
LBI_INLINE void lbi_formula_loss(lbi_row *row)
{
    lbi_i64 target = lbi_row_integer(row, LBI_TARGET);
    lbi_number m = LBI_ROW_ZERO;
    lbi_number r = LBI_ROW_ZERO;
    lbi_number weight = LBI_ROW_ZERO;
    lbi_number loss;
    if (lbi_row_counts(row, target, &loss)) {
        lbi_number x = lbi_row_get(row, LBI_X, lbi_row_place(row, LBI_X, target));
        weight = lbi_class_weight(row, target);
        m = lbi_scores_max(row);
        lbi_number s = lbi_scores_sum(row, m);
        lbi_number log_s = LBI_LOG(s);
        r = LBI_RCP(s);
        loss = LBI_MUL(weight, LBI_SUB(log_s, LBI_SUB(x, m)));
        if (row->flags & LBI_SMOOTHS)
            loss = lbi_smoothed_loss(row, loss, m, log_s);
    }
    LBI_SAVE(LBI_SAVED_MAX, m);
    LBI_SAVE(LBI_SAVED_RCP, r);
    LBI_SAVE(LBI_SAVED_LOSS, loss);
    LBI_SAVE(LBI_SAVED_WEIGHT, weight);
    if (lbi_row_has(row, LBI_OUT))
        lbi_row_put(row, LBI_OUT, 0, loss);
}

/* Its one row has the saved losses and weights. The weights' sum goes in LBI_SAVED. */
LBI_INLINE void lbi_formula_loss_total(lbi_row *row)
{
    lbi_sums sums;
    LBI_SUM_PIECES(sums, 2, LBI_SUM)
    {
        lbi_sums_add(row, &sums, 0, lbi_row_load(row, LBI_X));
        lbi_sums_add(row, &sums, 1, lbi_row_load(row, LBI_FACTOR));
    }
    lbi_number total = sums.values[0];
    lbi_row_put(row, LBI_SAVED, 0, sums.values[1]);
    lbi_row_put(row, LBI_OUT, 0,
                row->flags & LBI_AVERAGES ? LBI_DIV(total, sums.values[1]) : total);
}

LBI_INLINE lbi_number lbi_weights_sum(lbi_row *row)
{
    lbi_sums all;
    LBI_SUM_PIECES(all, 1, LBI_SUM)
    {
        lbi_sums_add(row, &all, 0, lbi_weights(row));
    }
    return all.values[0];
}

LBI_INLINE void lbi_loss_gradient(lbi_row *row, lbi_i64 target)
{
    int smooths = row->flags & LBI_SMOOTHS;
    lbi_number g = lbi_row_get(row, LBI_DY, 0);
    if (row->flags & LBI_AVERAGES)
        g = LBI_DIV(g, lbi_row_get(row, LBI_TOTAL, 0));
    lbi_number m = LBI_RECALL(LBI_SAVED_MAX);
    lbi_number r = LBI_RECALL(LBI_SAVED_RCP);
    lbi_number b = LBI_ROW_OPTION(1);
    lbi_number weight = lbi_class_weight(row, target);
    lbi_number z = weight;
    lbi_number at_target = weight;
    if (smooths) {
        lbi_number share = LBI_MUL(LBI_ROW_OPTION(0), weight);
        z = LBI_FMA(b, lbi_weights_sum(row), share);
        at_target = LBI_FMA(b, weight, share);
    }
    lbi_number minus_b = LBI_MINUS(b);
    lbi_number minus_at_target = LBI_MINUS(at_target);
    LBI_PIECES
    {
        lbi_piece minus_u = lbi_row_constant(row, LBI_F32_SIGN);
        if (smooths)
            minus_u = lbi_weighted(row, minus_b);
        minus_u = lbi_row_if_within(row, target, target, minus_at_target, minus_u);
        lbi_piece p = LBI_MUL(lbi_scores_exp(row, m), r);
        lbi_row_store(row, LBI_OUT, LBI_MUL(g, LBI_FMA(p, z, minus_u)));
    }
}

LBI_INLINE void lbi_formula_loss_backward(lbi_row *row)
{
    lbi_i64 target = lbi_row_integer(row, LBI_TARGET);
    lbi_number instead;
    if (lbi_row_counts(row, target, &instead)) {
        lbi_loss_gradient(row, target);
        return;
    }
    LBI_PIECES
    {
        lbi_row_store(row, LBI_OUT, instead);
    }
}

#endif
