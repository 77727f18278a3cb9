/* Sums by index, by lists: for many lines, and for f64.
 *
 * The terms' numbers are gathered place by place, in no fixed order, which an exact sum allows. A
 * team then sums one place in a run of LANES neighbouring lines. Only named places are written.
 */
#include "index/slots.h"

#define THREADS LBI_SUM_THREADS

/* In the state: how much of the list is taken, and how many groups of each kind there are. */
enum {
    TAKEN = 1,
    ORDINARY,
    CROWDED
};

/* A slot's count becomes the place in the list for its next term. */
LBI_INLINE void allot(const lbi_lists_job &job)
{
    lbi_u32 *state = job.index.state;
    EACH(slot, job.index.slots)
    {
        lbi_u32 count = job.counts[slot];
        if (!count)
            continue;
        lbi_index_group group = {index_in(job.index, slot), atomicAdd(state + TAKEN, count), count};
        job.counts[slot] = group.start;
        if (count > job.crowd)
            *(job.groups_end - 1 - atomicAdd(state + CROWDED, 1)) = group;
        else
            job.groups[atomicAdd(state + ORDINARY, 1)] = group;
    }
}

extern "C" __global__ void __launch_bounds__(LBI_PHASE_THREADS)
    lbi_index_phases(const lbi_lists_job job)
{
    const lbi_index_job &index = job.index;
    for (int phase = index.first_phase; phase <= index.last_phase; phase++) {
        if (phase == LBI_LISTS_CLEAR) {
            clear_state(index);
            clear_keys(index);
            EACH(slot, index.slots)
            {
                job.counts[slot] = 0;
            }
        } else if (phase == LBI_LISTS_ALLOT) {
            allot(job);
        } else {
            EACH(term, index.lines.length)
            {
                lbi_i64 slot = slot_of(index, index.indices[term]);
                if (slot >= 0 && phase == LBI_LISTS_COUNT)
                    atomicAdd(job.counts + slot, 1);
                else if (slot >= 0)
                    job.list[atomicAdd(job.counts + slot, 1)] = (lbi_u32)term;
            }
        }
        __syncthreads();
    }
}

typedef lbi_packed<TYPE, LANES> terms_run;
typedef lbi_packed<BASE_TYPE, LANES> base_run;
typedef lbi_packed<OUT_TYPE, LANES> results_run;

/* A team's work. One that lies past the end has no terms. */
struct share {
    const element *x;
    const base_run::element *base;
    results_run::element *out;
    const lbi_u32 *list;
    int count, lanes;
    lbi_i64 term_step, steps[3]; /* the latter from lane to lane */

    __device__ __forceinline__ terms_run terms(int i) const
    {
        terms_run run;
        run.load(x + list[i] * term_step, steps[0], lanes);
        return run;
    }
};

LBI_INLINE share share_of(const lbi_lists_job &job, lbi_index_group group, lbi_i64 run)
{
    const lbi_lines &lines = job.index.lines;
    lbi_i64 offsets[3] = {0, group.index * lines.steps[1], group.index * lines.steps[2]};
    lbi_i64 rest = job.line_length - LANES * lbi_walk_to(lines.others, run, offsets);
    const long long *strides = lines.others.axes[0].strides;
    return {(const element *)lines.x + offsets[0],
            (const base_run::element *)lines.base + offsets[1],
            (results_run::element *)lines.out + offsets[2],
            job.list + group.start,
            (int)group.count,
            rest < LANES ? (int)rest : LANES,
            lines.steps[0],
            {strides[0] / LANES, strides[1] / LANES, strides[2] / LANES}};
}

/* Floats add two numbers correctly, and have digits enough to be rounded again to 16 bits. */
LBI_INLINE lbi_u32 sum_of_two(lbi_u64 x, lbi_u64 base)
{
    float sum = lbi_add_rn(lbi_value_of(x, TYPE, 0.0f), lbi_value_of(base, TYPE, 0.0f));
    lbi_u32 bits = lbi_f32_bits(lbi_add_rn(sum, 0.0f));
    if (TYPE != LB_F32)
        return lbi_to_16(bits, (lbi_format)TYPE);
    return sum == sum ? bits : (lbi_u32)lbi_special_bits(LBI_NOT_A_NUMBER, LB_F32);
}

/* Returns a bit for each lane that is unsure. */
LBI_INLINE int estimate(lbi_team team, const share &own, results_run &results)
{
    base_run base = {};
    if (HAS_BASE && own.count && team.rank() == 0)
        base.load(own.base, own.steps[1], own.lanes);
    if (!WIDE && TYPE == OUT_TYPE && team.size == 1 && own.count == 1) {
        terms_run run = own.terms(0);
        LBI_UNROLLED(lane, LANES) results.set(lane, sum_of_two(run[lane], base[lane]));
        return 0;
    }
    lbi_adder<WIDE, SLOW_DOUBLES> adders[LANES] = {};
    LBI_UNROLLED(lane, HAS_BASE * LANES) adders[lane].add(base[lane], BASE_TYPE);
    LBI_LOOP
    for (int i = team.rank(); i < own.count; i += 4 * team.size) {
        terms_run runs[4];
        LBI_UNROLLED(k, 4)
        if (i + k * team.size < own.count)
            runs[k] = own.terms(i + k * team.size);
        LBI_UNROLLED(k, 4) if (i + k * team.size < own.count)
        {
            LBI_UNROLLED(lane, LANES) adders[lane].add(runs[k][lane], TYPE);
        }
        LBI_UNROLLED(lane, LANES) adders[lane].added(4);
    }
    int unsure = 0;
    LBI_UNROLLED(lane, LANES)
    {
        auto sum = adders[lane].end();
        team.total(sum);
        lbi_u64 bits;
        unsure |= !sum.round(1, OUT_TYPE, bits) << lane;
        results.set(lane, (results_run::word)bits);
    }
    return unsure;
}

/* The members take rank 0's word on what is unsure. It writes only when all have read the base. */
LBI_INLINE void store_sums(lbi_team team, const share &own, bool exactly)
{
    results_run results;
    int unsure = estimate(team, own, results);
    bool leads = own.count && team.rank() == 0;
    unsure = leads ? (exactly ? ~0 : unsure) & ((1 << own.lanes) - 1) : 0;
    if (leads && !unsure)
        results.store(own.out, own.steps[2], own.lanes);
    if (!LBI_RARELY(team.any(unsure)))
        return;
    LBI_UNROLLED(lane, LANES)
    {
        if (unsure && lane < own.lanes && !(unsure >> lane & 1))
            own.out[lane * own.steps[2]] = (results_run::element)results[lane];
    }
    LBI_LOOP
    for (int lane = 0; lane < LANES; lane++) {
        bool open = unsure >> lane & 1;
        lbi_u64 bits =
            lbi_team_round<WIDE>(team, lbi_interval{}, 1, OUT_TYPE, open, [&](auto &sum) {
                if (HAS_BASE && leads)
                    sum.add(own.base[lane * own.steps[1]], BASE_TYPE);
                for (int i = team.rank(); i < own.count; i += team.size) {
                    sum.add(own.x[own.list[i] * own.term_step + lane * own.steps[0]], TYPE);
                    sum.added(1);
                }
            });
        if (open)
            own.out[lane * own.steps[2]] = (results_run::element)bits;
    }
}

extern "C" __global__ void __launch_bounds__(THREADS, 3) lbi_index_sum(const lbi_lists_job job)
{
    const lbi_lines &lines = job.index.lines;
    if (spoils(job.index, LANES, job.line_length))
        return;
    LBI_LOOP
    for (int kind = CROWDED; kind >= ORDINARY; kind--) {
        lbi_team_shape shape = kind == CROWDED ? job.crowded_team : lines.team;
        lbi_team team = {shape.size, shape.stride};
        lbi_u64 teams = THREADS >> (__ffs(team.size) - 1);
        lbi_u64 count = job.index.state[kind];
        lbi_u64 runs = lines.others.count;
        const lbi_index_group *groups = kind == CROWDED ? job.groups_end - count : job.groups;
        LBI_LOOP
        for (lbi_u64 tile = blockIdx.x * teams; tile < count * runs; tile += gridDim.x * teams) {
            bool present = tile + team.number() < count * runs;
            lbi_u64 number = present ? tile + team.number() : 0;
            lbi_u64 inner = job.across ? runs : count;
            lbi_u64 outer = number / inner;
            lbi_index_group group = groups[job.across ? outer : number - outer * inner];
            group.count = present ? group.count : 0;
            store_sums(team, share_of(job, group, job.across ? number - outer * inner : outer),
                       lines.exactly);
        }
    }
}
