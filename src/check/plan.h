/* A sequence of inputs, any of which can be made from its index alone, on any device. */
#ifndef LBI_CHECK_PLAN_H
#define LBI_CHECK_PLAN_H

#include "check/layout.h"
#include "check/samples.h"

LBI_SHARED lbi_operands lbi_plan_input(LBI_GLOBAL const lbi_plan *plan, lbi_question question,
                                       uint64_t index)
{
    int bits = lbi_input_bits(question);
    if (plan->kind == LBI_PLAN_SAMPLES || bits > 32)
        return lbi_sample(question, plan->seed, index);
    uint32_t low = (uint32_t)index;
    if (plan->kind == LBI_PLAN_EVERY_INPUT)
        return lbi_word_operands(question, lbi_plan_every_word(plan, low, bits));
    return lbi_word_operands(question,
                             lbi_plan_block_word(plan, low / plan->width, low % plan->width));
}

#endif
