/* Making a plan's inputs on an accelerator. LBI_KERNEL_QUESTION initialises the question. */
#ifndef LBI_SAMPLING_MAKER_H
#define LBI_SAMPLING_MAKER_H

#include "sampling/plan.h"

/* A thread for each input. */
LBI_KERNEL void lbi_make_inputs(uint32_t count, LBI_GLOBAL const lbi_plan *plan, uint64_t first,
                                LBI_GLOBAL void *x, LBI_GLOBAL void *y, LBI_GLOBAL void *z)
{
    const lbi_question question = LBI_KERNEL_QUESTION;
    uint32_t i = (uint32_t)LBI_THREAD;
    if (i >= count)
        return;
    lbi_operands operands = lbi_plan_input(plan, question, first + i);
    lbi_set_element(question.from, x, i, operands.x);
    if (lbi_arity_of(question.function) > 1)
        lbi_set_element(question.from, y, i, operands.y);
    if (lbi_arity_of(question.function) > 2)
        lbi_set_element(question.from, z, i, operands.z);
}

#endif
