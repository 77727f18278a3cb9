/* A sequence of inputs, any of which can be made from its index alone, on any device. */
#ifndef LBI_SAMPLING_PLAN_H
#define LBI_SAMPLING_PLAN_H

#include "sampling/range.h"
#include "sampling/samples.h"

LBI_SHARED lbi_operands lbi_plan_input(LBI_GLOBAL const lbi_plan *plan, lbi_question question,
                                       uint64_t index)
{
    int bits = lbi_input_bits(question);
    if (plan->kind == LBI_PLAN_GRID)
        return lbi_grid_input(plan, question, index);
    if (lbi_plan_is_sampled(plan->kind) || bits > 32) {
        lbi_operands sample = lbi_sample(question, plan->seed, index);
        return plan->kind == LBI_PLAN_CONFINED_SAMPLES ? lbi_confine(plan, question, sample, index)
                                                       : sample;
    }
    uint32_t low = (uint32_t)index;
    if (plan->kind == LBI_PLAN_EVERY_INPUT)
        return lbi_word_operands(question, lbi_plan_every_word(plan, low, bits));
    return lbi_word_operands(question,
                             lbi_plan_block_word(plan, low / plan->width, low % plan->width));
}

#endif
