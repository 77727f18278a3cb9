/* The accelerator's half of a sweep for digests. It uses integers alone, so any device can run it.
 * It is a module of its own, which neither the code under test nor its flags can touch, and which
 * serves every operation. */
#ifndef LBI_SWEEP_DIGEST_KERNELS_H
#define LBI_SWEEP_DIGEST_KERNELS_H

#include "sampling/layout.h"

/* A thread for each input of a plan of blocks. */
LBI_KERNEL void lbi_make_blocks(uint32_t count, LBI_GLOBAL const lbi_plan *plan, uint64_t first,
                                LBI_GLOBAL void *x, LBI_GLOBAL void *y, uint32_t pair)
{
    uint32_t i = (uint32_t)LBI_THREAD;
    uint32_t index = (uint32_t)first + i;
    if (i < count)
        lbi_set_word(pair, x, y, i,
                     lbi_plan_block_word(plan, index / plan->width, index % plan->width));
}

/* `threads` is a multiple of the plan's width, so each thread's sum is of one block. */
LBI_KERNEL void lbi_digest_results(uint32_t count, uint32_t threads, LBI_GLOBAL const void *x,
                                   LBI_GLOBAL const void *y, LBI_GLOBAL const void *results,
                                   LBI_GLOBAL uint64_t *sums, uint32_t pair, uint32_t result_type,
                                   uint32_t any_nan)
{
    uint32_t thread = (uint32_t)LBI_THREAD;
    if (thread >= threads)
        return;
    lbi_encoding type = (lbi_encoding)result_type;
    uint64_t sum = sums[thread];
    for (uint32_t i = thread; i < count; i += threads) {
        uint64_t result = lbi_element(type, results, i);
        sum += lbi_digest_term(lbi_word(pair, x, y, i),
                               any_nan ? lbi_pattern_canonical(type, result) : result);
    }
    sums[thread] = sum;
}

#endif
