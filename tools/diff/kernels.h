/* The accelerator's half of a comparison. Like the judge, it is a module of its own, built with
 * strict flags. LBI_KERNEL_QUESTION initialises the question. */
#ifndef LBI_DIFF_KERNELS_H
#define LBI_DIFF_KERNELS_H

#include "diff/tally.h"
#include "sampling/maker.h"

/* Each of `threads` adds to a tally of its own. `doubts` has room for `count`. The first input has
 * the place `first`. */
LBI_KERNEL void lbi_compare_results(uint32_t count, uint32_t threads, LBI_GLOBAL const void *x,
                                    LBI_GLOBAL const void *y, LBI_GLOBAL const void *z,
                                    LBI_GLOBAL const void *a, LBI_GLOBAL const void *b,
                                    LBI_GLOBAL lbi_diff_tally *tallies, LBI_GLOBAL uint32_t *peaks,
                                    LBI_GLOBAL lbi_doubt *doubts, LBI_GLOBAL uint32_t *doubt_count,
                                    uint64_t first, uint64_t greatest_lot)
{
    const lbi_question question = LBI_KERNEL_QUESTION;
    const int arity = lbi_arity_of(question.function);
    uint32_t thread = (uint32_t)LBI_THREAD;
    if (thread >= threads)
        return;
    lbi_diff_tally tally = tallies[thread];
    for (uint32_t i = thread; i < count; i += threads) {
        lbi_difference found = {
            {0, 0, 0}, lbi_element(question.to, a, i), lbi_element(question.to, b, i), 0};
        tally.compared++;
        if (found.a == found.b) {
            tally.both_nan += lbi_pattern_is_nan(question.to, found.a);
            continue;
        }
        found.operands.x = lbi_element(question.from, x, i);
        found.operands.y = arity > 1 ? lbi_element(question.from, y, i) : 0;
        found.operands.z = arity > 2 ? lbi_element(question.from, z, i) : 0;
        if (!lbi_diff_note(&tally, peaks, question, found))
            continue;
        lbi_verdict verdict = lbi_filter(question, found.operands);
        lbi_doubt doubt = {lbi_lot_of(first + i), found};
        if (verdict.settled)
            lbi_diff_judge(&tally, question.to, found, verdict.bits);
        else if (doubt.lot <= greatest_lot)
            doubts[LBI_TAKE_NEXT(doubt_count)] = doubt;
    }
    tallies[thread] = tally;
}

#endif
