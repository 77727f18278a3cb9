/* What both ways to a sum by index share.
 *
 * Each place has a slot. With few terms among many places the slots are a hash table, at most half
 * full, so that the time does not grow with the places. Otherwise they are a window of places.
 *
 * The work goes in phases, each of which needs the whole of the one before. A small job runs them
 * all in one block, and a large one has a launch for each.
 *
 * The host defines TYPE, BASE_TYPE, HAS_BASE and OUT_TYPE, and WIDE and SLOW_DOUBLES for lbi_adder.
 */
#ifndef LBI_GPU_INDEX_SLOTS_H
#define LBI_GPU_INDEX_SLOTS_H

#include "sums.h"
#include "team_sum.h"

#define EACH(i, count)                                                                             \
    for (lbi_i64 i = (lbi_i64)blockIdx.x * blockDim.x + threadIdx.x; i < (count);                  \
         i += (lbi_i64)gridDim.x * blockDim.x)

/* The first word of the state. Each way has its own use for the others. */
#define OUT_OF_RANGE 0

/* 2^64 over the golden ratio, for Knuth's multiplicative hash. */
#define GOLDEN LBI_U64(0x9e3779b97f4a7c15)

typedef lbi_storage<TYPE>::element element;

/* The index's slot, or -1 if it has none in this window. */
LBI_INLINE lbi_i64 slot_of(const lbi_index_job &job, lbi_u64 index)
{
    if (index >= job.out_length) {
        job.state[OUT_OF_RANGE] = 1;
        return -1;
    }
    if (!job.hash_shift)
        return index - job.first_place < job.slots ? (lbi_i64)(index - job.first_place) : -1;
    for (lbi_i64 slot = index * GOLDEN >> job.hash_shift;; slot = (slot + 1) & (job.slots - 1)) {
        lbi_u64 key = job.keys[slot];
        key = key ? key : atomicCAS(job.keys + slot, 0, index + 1);
        if (!key || key == index + 1)
            return slot;
    }
}

/* Or -1, if there are keys and no index has named it. */
LBI_INLINE lbi_i64 index_in(const lbi_index_job &job, lbi_i64 slot)
{
    return job.keys ? (lbi_i64)job.keys[slot] - 1 : job.first_place + slot;
}

LBI_INLINE void clear_keys(const lbi_index_job &job)
{
    EACH(slot, job.keys ? job.slots : 0)
    {
        job.keys[slot] = 0;
    }
}

LBI_INLINE void clear_state(const lbi_index_job &job)
{
    EACH(word, LBI_INDEX_STATE_WORDS)
    {
        job.state[word] = 0;
    }
}

/* Where an index was out of range, makes all of out NaN. The walk has runs of `lanes`. */
LBI_INLINE bool spoils(const lbi_index_job &job, int lanes, lbi_i64 line_length)
{
    if (!job.state[OUT_OF_RANGE])
        return false;
    const lbi_gpu_walk &walk = job.lines.others;
    EACH(number, job.out_length * walk.count)
    {
        lbi_i64 offsets[3] = {0, 0, number / walk.count * job.lines.steps[2]};
        lbi_i64 line = lanes * lbi_walk_to(walk, number % walk.count, offsets);
        for (int i = 0; i < lanes && line + i < line_length; i++)
            lbi_element_store(job.lines.out, offsets[2] + i * (walk.axes[0].strides[2] / lanes),
                              OUT_TYPE, lbi_special_bits(LBI_NOT_A_NUMBER, OUT_TYPE));
    }
    return true;
}

#endif
