/* The steps of softmax and attention that work on each element alone, in the language of row.h.
 * They need only its arithmetic, numbers and if_equal, so a device's own attention can use them. */
#ifndef LBI_REDUCE_LAYERS_CHANCES_H
#define LBI_REDUCE_LAYERS_CHANCES_H

#include <lastbit/kernel/number/f32.h>

#define LBI_ROW_ZERO lbi_row_constant(row, 0)
#define LBI_ROW_ONE lbi_row_constant(row, LBI_F32_ONE)
#define LBI_ROW_HIDDEN lbi_row_constant(row, LBI_F32_SIGN | LBI_F32_INF)
#define LBI_ROW_OPTION(i) lbi_row_number(row, row->options->numbers[i])
#define LBI_MINUS(a) LBI_MUL(a, lbi_row_constant(row, LBI_F32_SIGN | LBI_F32_ONE))
#define LBI_UNLESS_ZERO(a, value) lbi_row_if_equal(row, a, LBI_ROW_ZERO, LBI_ROW_ZERO, value)

/* Multiplies by attention's scale. */
LBI_INLINE lbi_piece lbi_scaled(lbi_row *row, lbi_piece a)
{
    return LBI_MUL(a, LBI_ROW_OPTION(0));
}

LBI_INLINE lbi_piece lbi_masked_score(lbi_row *row, lbi_piece product, lbi_piece mask)
{
    return lbi_row_if_equal(row, mask, LBI_ROW_HIDDEN, mask,
                            LBI_FMA(product, LBI_ROW_OPTION(0), mask));
}

/* 0 in place of an infinity. */
LBI_INLINE lbi_number lbi_finite_max(lbi_row *row, lbi_number m)
{
    m = lbi_row_if_equal(row, m, LBI_ROW_HIDDEN, LBI_ROW_ZERO, m);
    return lbi_row_if_equal(row, m, lbi_row_constant(row, LBI_F32_INF), LBI_ROW_ZERO, m);
}

/* Attention's p, from exp(x - m) and 1 / s. */
LBI_INLINE lbi_piece lbi_chance(lbi_row *row, lbi_piece e, lbi_number r)
{
    return LBI_UNLESS_ZERO(e, LBI_MUL(e, r));
}

/* What dropout makes of an element that it keeps. */
LBI_INLINE lbi_piece lbi_survivor(lbi_row *row, lbi_piece a)
{
    return LBI_MUL(a, LBI_ROW_OPTION(1));
}

LBI_INLINE lbi_piece lbi_softmax_gradient(lbi_row *row, lbi_piece y, lbi_piece dy, lbi_number dot)
{
    return LBI_UNLESS_ZERO(y, LBI_MUL(y, LBI_SUB(dy, dot)));
}

#endif
