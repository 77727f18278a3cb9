/* Every formula. The device first defines the language of row.h. */
#ifndef LBI_REDUCE_LAYERS_FORMULAS_H
#define LBI_REDUCE_LAYERS_FORMULAS_H

#include <lastbit/kernel/reduce/layers/attention.h>
#include <lastbit/kernel/reduce/layers/loss.h>

#define LBI_FORMULA_CASE(name)                                                                     \
    case LBI_FORMULA_##name:                                                                       \
        lbi_formula_##name(row);                                                                   \
        break;

LBI_INLINE void lbi_formula_run(lbi_row *row, lbi_formula formula)
{
    switch (formula) {
        LBI_FORMULAS(LBI_FORMULA_CASE)
    }
}

#endif
