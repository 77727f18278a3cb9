/* Writes the inputs to memory, where the compiler of the timed kernels cannot see them. LBI_IMPL
 * turns a float into the type under test. */
#include "bench/sources/inputs.h"

#define LBI_STORED(value) LBI_IMPL(value, 0, 0)
#define LBI_START(walk)                                                                            \
    (sizeof(LBI_RESULT) == 8 ? LBI_BENCH_FINE(LBI_RESULT, walk) : LBI_STORED((walk).start))

/* Clearing low bits brings a 16-bit number nearer to zero, which must not leave the range. */
LBI_SHARED uint32_t lbi_loose_bits(lbi_bench_walk walk, float low, float high)
{
    const uint32_t loose = 0xf;
    uint32_t least = 0;
    if (low > 0 || high < 0)
        least = (uint32_t)LBI_STORED(low > 0 ? low : -high);
    uint32_t size = (uint32_t)LBI_STORED(walk.start) & 0x7fff;
    return walk.step != 0 && (size & ~loose) >= least ? loose : 0;
}

LBI_SHARED void lbi_fill_pairs(const lbi_bench_plan *plan, uint32_t i,
                               LBI_GLOBAL lbi_bench_pair_walk *walks)
{
    lbi_bench_input first = lbi_bench_input_at(plan, 2 * i);
    lbi_bench_input second = lbi_bench_input_at(plan, 2 * i + 1);
    for (int k = 0; k < 3; k++) {
        lbi_bench_pair_walk walk = {(uint32_t)LBI_STORED(first.at[k].start) |
                                        (uint32_t)LBI_STORED(second.at[k].start) << 16,
                                    lbi_loose_bits(first.at[k], plan->low[k], plan->high[k]) |
                                        lbi_loose_bits(second.at[k], plan->low[k], plan->high[k])
                                            << 16};
        walks[3 * i + k] = walk;
    }
}

/* Both counts are whole groups of threads, and `walk_count` is the smaller. */
LBI_KERNEL void lbi_fill(LBI_GLOBAL const lbi_bench_plan *shared_plan, LBI_GLOBAL LBI_RESULT *x,
                         LBI_GLOBAL LBI_RESULT *y, LBI_GLOBAL LBI_RESULT *z, uint32_t walk_count,
                         LBI_GLOBAL lbi_bench_input *walks)
{
    uint32_t i = (uint32_t)LBI_THREAD;
    lbi_bench_plan plan = *shared_plan;
    lbi_bench_input input = lbi_bench_input_at(&plan, i);
    x[i] = LBI_START(input.at[0]);
    if (plan.arity > 1)
        y[i] = LBI_START(input.at[1]);
    if (plan.arity > 2)
        z[i] = LBI_START(input.at[2]);
    if (i >= walk_count)
        return;
    if (sizeof *x == 2)
        lbi_fill_pairs(&plan, i, (LBI_GLOBAL lbi_bench_pair_walk *)walks);
    else
        walks[i] = input;
}
