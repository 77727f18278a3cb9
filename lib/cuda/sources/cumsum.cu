/* Cumulative sums.
 *
 * A team goes along one part of a line, starting from the totals of the parts before it. Where the
 * estimate leaves a result open it writes OPEN, a NaN that no result is. The accurate pass then
 * goes along the line again, and rounds only there.
 *
 * The host defines TYPE, OUT_TYPE, and WIDE for lbi_adder.
 */
#include "sums.h"
#include "team_sum.h"

#define THREADS LBI_SUM_THREADS
#define RUN LBI_SCAN_RUN
#define OPEN ((result_element)~LBI_U64(0))

typedef lbi_storage<TYPE>::element element;
typedef lbi_storage<OUT_TYPE>::element result_element;
typedef lbi_adder<WIDE, false>::sum estimate;
typedef lbi_exact_sum<TYPE == LB_F64> exact_sum;

struct part {
    lbi_team team;
    bool present;
    lbi_i64 line_slot; /* of the line's first part, in the job's arrays */
    lbi_i64 length;    /* 0 if it is not present */
    const element *x;
    result_element *out;
};

/* Calls `use` on this team's part of each of its lines. */
template <class Use> LBI_INLINE void each_part(const lbi_scan_job &job, Use use)
{
    const lbi_lines &lines = job.lines;
    lbi_team team = {lines.team.size, lines.team.stride};
    int teams = THREADS / team.size;
    lbi_i64 start = blockIdx.y * job.part_length;
    LBI_LOOP
    for (lbi_i64 tile = (lbi_i64)blockIdx.x * teams; tile < lines.others.count;
         tile += (lbi_i64)gridDim.x * teams) {
        bool present = tile + team.number() < lines.others.count;
        lbi_i64 line = present ? tile + team.number() : 0;
        lbi_i64 offsets[3] = {start * lines.steps[0], 0, start * lines.steps[2]};
        lbi_walk_to(lines.others, line, offsets);
        use(part{team, present, line * job.parts,
                 present ? min(job.part_length, lines.length - start) : 0,
                 (const element *)lines.x + offsets[0], (result_element *)lines.out + offsets[2]});
    }
}

/* Returns how many of the run's elements lie within the part. The others are zero. */
LBI_INLINE int load_run(const lbi_scan_job &job, const part &own, lbi_i64 at,
                        lbi_packed<TYPE, RUN> &run)
{
    lbi_i64 step = job.lines.steps[0];
    int count = (int)max(min(own.length - at, (lbi_i64)RUN), (lbi_i64)0);
    if (run.is_whole(own.x + at * step, step, count))
        run.load_whole(own.x + at * step);
    else
        LBI_UNROLLED(i, RUN) run.set(i, i < count ? own.x[(at + i) * step] : 0);
    return count;
}

/* Returns whether it left a result open. */
LBI_INLINE bool estimate_part(const lbi_scan_job &job, const part &own, estimate so_far)
{
    lbi_team team = own.team;
    bool any_open = false;
    lbi_packed<TYPE, RUN> next;
    int next_count = load_run(job, own, team.rank() * RUN, next);
    LBI_LOOP
    for (lbi_i64 tile = 0; tile < job.part_length; tile += team.size * RUN) {
        lbi_i64 at = tile + team.rank() * RUN;
        lbi_packed<TYPE, RUN> run = next;
        int count = next_count;
        next_count = load_run(job, own, at + team.size * RUN, next);
        estimate sum = so_far;
        if (team.size > 1) {
            estimate all = {};
            LBI_UNROLLED(i, RUN) all.add(run[i], TYPE);
            team.scan(all, sum);
            so_far += all;
        }
        lbi_packed<OUT_TYPE, RUN> results;
        LBI_UNROLLED(i, RUN)
        {
            lbi_u64 bits;
            sum.add(run[i], TYPE);
            bool open = !sum.round(1, OUT_TYPE, bits) || job.lines.exactly;
            results.set(i, open ? OPEN : (result_element)bits);
            any_open |= open && i < count;
        }
        results.store(own.out + at * job.lines.steps[2], job.lines.steps[2], count);
        so_far = team.size > 1 ? so_far : sum;
    }
    return any_open;
}

/* In the accurate pass each member has one stretch of the part. Calls `after` after each term. */
template <class After>
LBI_INLINE void add_stretch(const lbi_scan_job &job, const part &own, exact_sum &exact, After after)
{
    lbi_i64 share = (job.part_length + own.team.size - 1) >> (__ffs(own.team.size) - 1);
    lbi_i64 end = min(own.length, (own.team.rank() + 1) * share);
    LBI_LOOP
    for (lbi_i64 at = own.team.rank() * share; at < end; at++) {
        exact.add(own.x[at * job.lines.steps[0]], TYPE);
        exact.added(1);
        after(own.out[at * job.lines.steps[2]]);
    }
}

LBI_INLINE void mend_part(const lbi_scan_job &job, const part &own)
{
    lbi_i64 words[exact_sum::count];
    exact_sum exact(words);
    if (own.team.size > 1)
        add_stretch(job, own, exact, [](result_element &) {});
    exact.join(own.team, true);
    if (own.length && blockIdx.y)
        exact.add_stored(job.totals + (own.line_slot + blockIdx.y - 1) * exact_sum::stored);
    add_stretch(job, own, exact, [&](result_element &result) {
        if (result == OPEN)
            result = (result_element)exact.round(1, OUT_TYPE);
    });
}

/* With several parts, these five run in turn. With one, only lbi_scan does. */

extern "C" __global__ void __launch_bounds__(THREADS, 4) lbi_scan_totals(const lbi_scan_job job)
{
    each_part(job, [&](const part &own) {
        estimate sum = {};
#pragma unroll 2
        for (lbi_i64 at = own.team.rank() * RUN; at < own.length; at += own.team.size * RUN) {
            lbi_packed<TYPE, RUN> run;
            load_run(job, own, at, run);
            LBI_UNROLLED(i, RUN) sum.add(run[i], TYPE);
        }
        own.team.total(sum);
        if (own.present && own.team.rank() == 0) {
            ((estimate *)job.estimates)[own.line_slot + blockIdx.y] = sum;
            job.unsure[own.line_slot + blockIdx.y] = 0;
        }
    });
}

/* It marks a part that it left open, and the line's first part as soon as any is. */
extern "C" __global__ void __launch_bounds__(THREADS, 3) lbi_scan(const lbi_scan_job job)
{
    each_part(job, [&](const part &own) {
        estimate before = {};
        if (blockIdx.y) {
            for (int i = own.team.rank(); own.present && i < blockIdx.y; i += own.team.size)
                before += ((const estimate *)job.estimates)[own.line_slot + i];
            own.team.total(before);
        }
        bool open = estimate_part(job, own, before);
        if (job.parts > 1 && open)
            job.unsure[own.line_slot] = job.unsure[own.line_slot + blockIdx.y] = 1;
        if (job.parts == 1 && LBI_RARELY(own.team.any(open)))
            mend_part(job, own);
    });
}

extern "C" __global__ void __launch_bounds__(THREADS, 4) lbi_scan_exact(const lbi_scan_job job)
{
    each_part(job, [&](const part &own) {
        if (!own.team.any(own.present && job.unsure[own.line_slot]))
            return;
        lbi_i64 words[exact_sum::count];
        exact_sum exact(words);
        add_stretch(job, own, exact, [](result_element &) {});
        exact.shorten();
        exact.join(own.team);
        lbi_i64 *total = job.totals + (own.line_slot + blockIdx.y) * exact_sum::stored;
        for (int i = own.team.rank(); own.present && i < exact_sum::stored; i += own.team.size)
            total[i] = i < exact_sum::count ? words[i] : exact.special;
    });
}

/* Makes those totals cumulative. A thread has one word of one line. */
extern "C" __global__ void lbi_scan_carry(const lbi_scan_job job)
{
    int thread = blockIdx.x * THREADS + threadIdx.x;
    int line = thread / exact_sum::stored;
    int word = thread % exact_sum::stored;
    if (line >= job.lines.others.count || !job.unsure[line * job.parts])
        return;
    lbi_i64 *at = job.totals + line * job.parts * exact_sum::stored + word;
    lbi_i64 sum = 0;
    for (int i = 0; i < job.parts; i++, at += exact_sum::stored)
        *at = sum = word < exact_sum::count ? sum + *at : sum | *at;
}

extern "C" __global__ void __launch_bounds__(THREADS, 4) lbi_scan_mend(const lbi_scan_job job)
{
    each_part(job, [&](part own) {
        bool open = own.present && job.unsure[own.line_slot + blockIdx.y];
        own.length = open ? own.length : 0;
        if (own.team.any(open))
            mend_part(job, own);
    });
}
