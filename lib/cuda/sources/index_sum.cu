/* Sums by index, in two ways.
 *
 * By lists: the terms' numbers are gathered place by place, in no fixed order, which an exact sum
 * allows. A team then sums each result. By totals: each result has an exact sum in memory, and the
 * terms are added to it atomically. That suits a few results, and any number of terms.
 *
 * The host defines TYPE, OUT_TYPE, and WIDE and SLOW_DOUBLES for lbi_adder.
 */
#include "sums.h"
#include "team_sum.h"

#define THREADS LBI_SUM_THREADS
#define EACH(i, count)                                                                             \
    for (lbi_i64 i = (lbi_i64)blockIdx.x * THREADS + threadIdx.x; i < (count);                     \
         i += (lbi_i64)gridDim.x * THREADS)

/* The job's state: whether an index was out of range, and how much of its two lists is taken. */
enum {
    OUT_OF_RANGE,
    TAKEN,
    CROWDED
};

typedef lbi_storage<TYPE>::element element;
typedef lbi_exact_sum<WIDE> exact_sum;

/* A term's place among the job's, or -1. */
LBI_INLINE int place_of(const lbi_index_job &job, lbi_i64 term)
{
    lbi_u64 index = job.indices[term];
    if (index >= job.out_length)
        job.state[OUT_OF_RANGE] = 1;
    return index - job.first_place < job.places ? (int)(index - job.first_place) : -1;
}

struct result {
    int place;
    lbi_i64 offsets[3];
};

/* A job has fewer than 2^32 results. */
LBI_INLINE result result_of(const lbi_index_job &job, lbi_u32 number)
{
    lbi_u32 inner = (lbi_u32)(job.places_first ? job.places : job.line_count);
    lbi_u32 place = job.places_first ? number % inner : number / inner;
    lbi_u32 line = job.places_first ? number / inner : number % inner;
    place = job.takes_crowded ? job.crowded[place] : place;
    lbi_i64 index = job.first_place + place;
    result one = {(int)place, {0, index * job.lines.steps[1], index * job.lines.steps[2]}};
    lbi_walk_to(job.lines.others, job.first_line + line, one.offsets);
    return one;
}

template <class Sum> LBI_INLINE void add_base(const lbi_index_job &job, const result &one, Sum &sum)
{
    if (job.lines.base && job.lines.base_type == TYPE)
        sum.add(lbi_element_load(job.lines.base, one.offsets[1], TYPE), TYPE);
    else if (job.lines.base)
        sum.add(lbi_element_load(job.lines.base, one.offsets[1], OUT_TYPE), OUT_TYPE);
}

LBI_INLINE void store(const lbi_index_job &job, const result &one, lbi_u64 bits)
{
    lbi_element_store(job.lines.out, one.offsets[2], OUT_TYPE,
                      job.state[OUT_OF_RANGE] ? lbi_special_bits(LBI_NOT_A_NUMBER, OUT_TYPE)
                                              : bits);
}

extern "C" __global__ void lbi_index_count(const lbi_index_job job)
{
    EACH(term, job.terms)
    {
        int place = place_of(job, term);
        if (place >= 0)
            atomicAdd(job.counts + place, 1);
    }
}

/* Each end starts at its list's beginning. */
extern "C" __global__ void lbi_index_allot(const lbi_index_job job)
{
    EACH(place, job.places)
    {
        if (job.counts[place])
            job.ends[place] = atomicAdd(job.state + TAKEN, job.counts[place]);
        if (job.counts[place] > job.crowd)
            job.crowded[atomicAdd(job.state + CROWDED, 1)] = (lbi_u32)place;
    }
}

extern "C" __global__ void lbi_index_list(const lbi_index_job job)
{
    EACH(term, job.terms)
    {
        int place = place_of(job, term);
        if (place >= 0)
            job.list[atomicAdd(job.ends + place, 1)] = (lbi_u32)term;
    }
}

extern "C" __global__ void __launch_bounds__(THREADS, 6) lbi_index_sum(const lbi_index_job job)
{
    lbi_team team = {job.lines.team.size, job.lines.team.stride};
    int teams = THREADS >> (__ffs(team.size) - 1);
    lbi_u32 places = job.takes_crowded ? job.state[CROWDED] : (lbi_u32)job.places;
    lbi_u32 results = places * (lbi_u32)job.line_count;
    LBI_LOOP
    for (lbi_u32 tile = blockIdx.x * teams; tile < results; tile += gridDim.x * teams) {
        bool present = tile + team.number() < results;
        result one = result_of(job, present ? tile + team.number() : 0);
        int count = job.counts[one.place];
        present &= job.takes_crowded || count <= job.crowd;
        count = present ? count : 0;
        const lbi_u32 *list = job.list + (count ? job.ends[one.place] - count : 0);
        const element *x = (const element *)job.lines.x + one.offsets[0];
        lbi_u64 bits =
            lbi_team_sum<WIDE, SLOW_DOUBLES>(team, 1, OUT_TYPE, job.lines.exactly, [&](auto &sum) {
                if (present && team.rank() == 0)
                    add_base(job, one, sum);
#pragma unroll 4
                for (int i = team.rank(); i < count; i += team.size) {
                    sum.add(x[list[i] * job.lines.steps[0]], TYPE);
                    sum.added(1);
                }
            });
        if (present && team.rank() == 0)
            store(job, one, bits);
    }
}

/* A team takes one term of each line. */
extern "C" __global__ void lbi_index_add(const lbi_index_job job)
{
    int size = job.lines.team.size;
    EACH(thread, job.terms * size)
    {
        lbi_i64 term = job.first_term + (thread >> (__ffs(size) - 1));
        int place = place_of(job, term);
        for (int line = (int)thread & (size - 1); place >= 0 && line < job.line_count;
             line += size) {
            lbi_i64 offset[1] = {term * job.lines.steps[0]};
            lbi_walk_to(job.lines.others, job.first_line + line, offset);
            lbi_term a = lbi_term_of(((const element *)job.lines.x)[*offset], TYPE);
            lbi_spread spread = lbi_spread_of(a.digits, a.exponent, a.negative, exact_sum::lowest);
            lbi_u64 *total =
                (lbi_u64 *)job.totals + (place * job.line_count + line) * exact_sum::stored;
            if (a.special)
                atomicOr(total + exact_sum::count, (lbi_u64)a.special);
            LBI_UNROLLED(i, 3)
            {
                if (spread.parts[i] && !a.special)
                    atomicAdd(total + spread.place + i, (lbi_u64)spread.parts[i]);
            }
        }
    }
}

/* After each batch of terms this carries, and after the last it rounds. */
extern "C" __global__ void lbi_index_round(const lbi_index_job job)
{
    EACH(number, job.places * job.line_count)
    {
        lbi_i64 *total = job.totals + number * exact_sum::stored;
        if (job.first_term + job.terms < job.lines.length) {
            lbi_sum_carry(total, exact_sum::count, 1);
            continue;
        }
        result one = result_of(job, (lbi_u32)number);
        lbi_i64 words[exact_sum::count];
        exact_sum exact(words);
        exact.add_stored(total);
        add_base(job, one, exact);
        store(job, one, exact.round(1, OUT_TYPE));
    }
}
