/* The accelerator's half of a judged sweep. It is a module of its own, built with strict flags, so
 * that neither the code under test nor its flags can touch the judge.
 *
 * LBI_KERNEL_QUESTION initialises the question and LBI_KERNEL_PROMISE names the promise, so that
 * only their code is compiled. Buffers that they do not need may be any, and are not touched.
 */
#ifndef LBI_SWEEP_KERNELS_H
#define LBI_SWEEP_KERNELS_H

#include "sampling/maker.h"
#include "sweep/judge.h"

/* Each of `threads` adds to a tally of its own. `unsettled` has room for `count` more cases. */
LBI_KERNEL void lbi_judge_results(uint32_t count, uint32_t threads, LBI_GLOBAL const void *x,
                                  LBI_GLOBAL const void *y, LBI_GLOBAL const void *results,
                                  LBI_GLOBAL lbi_tally *tallies, LBI_GLOBAL const void *z,
                                  LBI_GLOBAL const void *references,
                                  LBI_GLOBAL const lbi_rules *given, LBI_GLOBAL lbi_case *unsettled,
                                  LBI_GLOBAL uint32_t *unsettled_count, LBI_GLOBAL uint32_t *peaks)
{
    const lbi_question question = LBI_KERNEL_QUESTION;
    const int arity = lbi_arity_of(question.function);
    uint32_t thread = (uint32_t)LBI_THREAD;
    if (thread >= threads)
        return;
    lbi_rules rules = *given;
    rules.question = question;
    rules.promise = LBI_KERNEL_PROMISE;
    lbi_tally tally = tallies[thread];
    for (uint32_t i = thread; i < count; i += threads) {
        lbi_case tried = {{lbi_element(question.from, x, i),
                           arity > 1 ? lbi_element(question.from, y, i) : 0,
                           arity > 2 ? lbi_element(question.from, z, i) : 0},
                          lbi_element(question.to, results, i),
                          lbi_has_reference(&rules) ? lbi_element(question.to, references, i) : 0};
        if (!lbi_judge_by_filter(&tally, peaks, &rules, tried))
            unsettled[LBI_TAKE_NEXT(unsettled_count)] = tried;
    }
    tallies[thread] = tally;
}

#endif
