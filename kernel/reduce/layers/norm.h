/* layer_norm and rms_norm, in the language of row.h. docs/layers.md has the formulas. */
#ifndef LBI_REDUCE_LAYERS_NORM_H
#define LBI_REDUCE_LAYERS_NORM_H

#include <lastbit/kernel/reduce/layers/softmax.h>

LBI_INLINE lbi_piece lbi_centred(lbi_row *row, lbi_piece mean)
{
    lbi_piece x = lbi_row_load(row, LBI_X);
    return row->flags & LBI_CENTRES ? LBI_SUB(x, mean) : x;
}

LBI_INLINE lbi_piece lbi_weighted(lbi_row *row, lbi_piece a)
{
    return lbi_row_has(row, LBI_WEIGHT) ? LBI_MUL(a, lbi_row_load(row, LBI_WEIGHT)) : a;
}

LBI_INLINE lbi_piece lbi_weights(lbi_row *row)
{
    if (lbi_row_has(row, LBI_WEIGHT))
        return lbi_row_load(row, LBI_WEIGHT);
    return LBI_ROW_ONE;
}

LBI_INLINE lbi_number lbi_norm_mean(lbi_row *row)
{
    lbi_sums mean;
    LBI_SUM_PIECES(mean, 1, LBI_AVERAGE)
    {
        lbi_sums_add(row, &mean, 0, lbi_row_load(row, LBI_X));
    }
    return mean.values[0];
}

LBI_INLINE lbi_number lbi_norm_rstd(lbi_row *row, lbi_number mean)
{
    lbi_sums variance;
    LBI_SUM_PIECES(variance, 1, LBI_AVERAGE)
    {
        lbi_piece d = lbi_centred(row, mean);
        lbi_sums_add_products(row, &variance, 0, d, d);
    }
    return LBI_RSQRT(LBI_ADD(variance.values[0], LBI_ROW_OPTION(0)));
}

LBI_INLINE void lbi_formula_norm(lbi_row *row)
{
    lbi_number mean = row->flags & LBI_CENTRES ? lbi_norm_mean(row) : LBI_ROW_ZERO;
    lbi_number rstd = lbi_norm_rstd(row, mean);
    if (lbi_row_has(row, LBI_MEAN))
        lbi_row_put(row, LBI_MEAN, 0, mean);
    if (lbi_row_has(row, LBI_RSTD))
        lbi_row_put(row, LBI_RSTD, 0, rstd);
    LBI_PIECES
    {
        lbi_piece h = LBI_MUL(lbi_centred(row, mean), rstd);
        lbi_row_store(row, LBI_OUT,
                      lbi_row_has(row, LBI_BIAS)
                          ? LBI_FMA(h, lbi_weights(row), lbi_row_load(row, LBI_BIAS))
                          : lbi_weighted(row, h));
    }
}

LBI_INLINE void lbi_formula_norm_backward(lbi_row *row)
{
    int centres = row->flags & LBI_CENTRES;
    lbi_number mean = centres ? lbi_row_get(row, LBI_MEAN, 0) : LBI_ROW_ZERO;
    lbi_number rstd = lbi_row_get(row, LBI_RSTD, 0);
    lbi_sums means;
    LBI_SUM_PIECES(means, centres ? 2 : 1, LBI_AVERAGE)
    {
        lbi_piece g = lbi_weighted(row, lbi_row_load(row, LBI_DY));
        lbi_sums_add_products(row, &means, 0, g, LBI_MUL(lbi_centred(row, mean), rstd));
        if (centres)
            lbi_sums_add(row, &means, 1, g);
    }
    lbi_number slope = LBI_MINUS(means.values[0]);
    LBI_PIECES
    {
        lbi_piece g = lbi_weighted(row, lbi_row_load(row, LBI_DY));
        lbi_piece h = LBI_MUL(lbi_centred(row, mean), rstd);
        if (centres)
            g = LBI_SUB(g, means.values[1]);
        lbi_row_store(row, LBI_OUT, LBI_MUL(rstd, LBI_FMA(h, slope, g)));
    }
}

/* Its row is a column of the layer. LBI_OUT is the weight's gradient. */
LBI_INLINE void lbi_formula_norm_weights(lbi_row *row)
{
    int weighs = lbi_row_has(row, LBI_OUT);
    int shifts = lbi_row_has(row, LBI_DBIAS);
    lbi_sums sums;
    LBI_SUM_PIECES(sums, weighs + shifts, LBI_SUM)
    {
        lbi_piece dy = lbi_row_load(row, LBI_DY);
        lbi_piece mean = LBI_ROW_ZERO;
        if (weighs && row->flags & LBI_CENTRES)
            mean = lbi_row_load(row, LBI_MEAN);
        if (weighs)
            lbi_sums_add_products(row, &sums, 0, dy,
                                  LBI_MUL(lbi_centred(row, mean), lbi_row_load(row, LBI_RSTD)));
        if (shifts)
            lbi_sums_add(row, &sums, weighs, dy);
    }
    if (weighs)
        lbi_row_put(row, LBI_OUT, 0, sums.values[0]);
    if (shifts)
        lbi_row_put(row, LBI_DBIAS, 0, sums.values[weighs]);
}

#endif
