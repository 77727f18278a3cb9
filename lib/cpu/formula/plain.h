/* The steps of formulas that are not array functions. They expect the default floating-point modes.
 */
#ifndef LBI_CPU_FORMULA_PLAIN_H
#define LBI_CPU_FORMULA_PLAIN_H

#include "../../tensor/formula.h"

/* The arrays are the operands, and then the result, which may be one of them of its own size. */
typedef void lbi_plain_fn(size_t n, char *const *arrays);

typedef struct lbi_plain {
    /* By the step, from to_f32 to select, and the type of its last operand. */
    lbi_plain_fn *steps[LBI_STEP_select + 1 - LBI_STEP_to_f32][LB_U8 + 1];
} lbi_plain;

/* Computes any step that has operands and gives a value. */
void lbi_cpu_step(const lbi_step *step, size_t n, char *const *arrays);

#endif
