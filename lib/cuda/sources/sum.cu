/* Sums and dot products along axes.
 *
 * A team estimates one part of a sum. Where that is the whole, it rounds too. Otherwise a second
 * kernel joins the parts, and if they leave a result open, its blocks share the accurate pass.
 *
 * The host defines TYPE; FACTORS, which is 0 for a sum, 1 for squares and 2 for a dot product; WIDE
 * and SLOW_DOUBLES, for lbi_adder; READING (sums.h), in runs of LANES; and FLAT, if the terms lie
 * along one axis.
 */
#include "sums.h"
#include "team_sum.h"

#define VIEWS (FACTORS == 2 ? 2 : 1)
#define THREADS LBI_SUM_THREADS

typedef lbi_storage<TYPE>::element element;
typedef lbi_adder<WIDE, SLOW_DOUBLES> adder;
typedef adder::sum estimate;
typedef lbi_exact_sum<TYPE == LB_F64> exact_sum;

/* Where one result's terms start. */
struct source {
    const element *at[2];
    lbi_i64 out;
};

LBI_INLINE source source_of(const lbi_sum_job &job, lbi_i64 result)
{
    lbi_i64 offsets[3] = {};
    lbi_walk_to(job.kept, result, offsets);
    return {{(const element *)job.x + offsets[0], (const element *)job.y + offsets[1]}, offsets[2]};
}

template <class Sum> LBI_INLINE void add_term(Sum &sum, lbi_u64 x, lbi_u64 y)
{
    if (FACTORS)
        sum.add_product(x, y, TYPE);
    else
        sum.add(x, TYPE);
}

/* Calls `use` on runs first, first + step and so on below `count`, with `depth` loads in flight.
 * Run i starts at term i * `scale`. */
template <int lanes, int depth, int scale, class Use>
LBI_INLINE void each_run(const lbi_sum_job &job, const source &from, lbi_i64 first, int step,
                         lbi_i64 count, Use use)
{
    auto load = [&](lbi_i64 i, lbi_packed<TYPE, lanes>(&runs)[VIEWS]) {
        lbi_i64 offsets[VIEWS] = {};
        if (!FLAT)
            lbi_walk_to(job.summed, i * scale, offsets);
        LBI_UNROLLED(v, VIEWS)
        {
            lbi_i64 stride = scale > 1 ? scale : job.summed.axes[0].strides[v];
            runs[v].load_whole(from.at[v] + (FLAT ? i * stride : offsets[v]));
        }
    };
    lbi_packed<TYPE, lanes> runs[depth][VIEWS];
    LBI_LOOP
    for (; first + (depth - 1) * step < count; first += depth * step) {
        LBI_UNROLLED(d, depth) load(first + d * step, runs[d]);
        LBI_UNROLLED(d, depth) use(runs[d][0], runs[d][VIEWS - 1], d == depth - 1 ? depth : 0);
    }
    int left = (int)(count - first);
    LBI_UNROLLED(d, depth - 1) if (d * step < left) load(first + d * step, runs[d]);
    LBI_UNROLLED(d, depth - 1) if (d * step < left) use(runs[d][0], runs[d][VIEWS - 1], 0);
}

/* Adds the share of member `first` among `step`. */
template <class Sum>
LBI_INLINE void add_singly(const lbi_sum_job &job, const source &from, int first, int step,
                           Sum &sum)
{
    each_run<1, 8 / VIEWS, 1>(job, from, first, step, job.summed.count,
                              [&](auto x, auto y, int runs) {
                                  add_term(sum, x[0], y[0]);
                                  if (runs)
                                      sum.added(runs);
                              });
}

/* The same in runs. A flat sum may have a few terms before its first aligned run and after its
 * last. */
LBI_INLINE void add_along(const lbi_sum_job &job, source from, int first, int step, adder &sum)
{
    lbi_i64 count = job.summed.count;
    if (FLAT) {
        int lead = (int)min(count, (lbi_i64)((0 - (lbi_u64)from.at[0]) % 16 / sizeof(element)));
        int loose = lead + (int)((count - lead) & (LANES - 1));
        LBI_LOOP
        for (int i = first; i < loose; i += step) {
            lbi_i64 at = i < lead ? i : count - loose + i;
            add_term(sum, from.at[0][at], from.at[VIEWS - 1][at]);
        }
        count -= loose;
        LBI_UNROLLED(v, VIEWS) from.at[v] += lead;
    }
    each_run<LANES, 4 / VIEWS, LANES>(job, from, first, step, count / LANES,
                                      [&](auto x, auto y, int runs) {
                                          LBI_UNROLLED(i, LANES) add_term(sum, x[i], y[i]);
                                          if (runs)
                                              sum.added(runs * LANES);
                                      });
}

/* The team's threads are first spread so that each reads LANES neighbouring results. The block's
 * results are one for each member of a team's stride. */
LBI_INLINE estimate add_across(const lbi_sum_job &job, lbi_i64 first_result, lbi_team team)
{
    __shared__ estimate handed[READING == LBI_ACROSS ? THREADS * LANES : 1];
    lbi_team readers = {team.size * LANES, team.stride / LANES};
    lbi_i64 result = first_result + readers.number() * LANES;
    adder sums[LANES] = {};
    if (result < job.kept.count)
        each_run<LANES, WIDE || SLOW_DOUBLES || VIEWS == 2 || TYPE == LB_F32 ? 4 : 8, 1>(
            job, source_of(job, result), blockIdx.y * readers.size + readers.rank(),
            job.parts * readers.size, job.summed.count, [&](auto x, auto y, int runs) {
                LBI_UNROLLED(i, LANES)
                {
                    add_term(sums[i], x[i], y[i]);
                    if (runs)
                        sums[i].added(runs);
                }
            });
    __syncthreads();
    LBI_UNROLLED(i, LANES) handed[threadIdx.x * LANES + i] = sums[i].end();
    __syncthreads();
    estimate sum = handed[threadIdx.x];
    LBI_UNROLLED(i, LANES - 1) sum += handed[(i + 1) * THREADS + threadIdx.x];
    return sum;
}

LBI_INLINE void finish(const lbi_sum_job &job, lbi_team team, bool present, const source &from,
                       estimate sum)
{
    lbi_u64 bits = lbi_team_round<TYPE == LB_F64>(
        team, sum, job.divisor, job.out_type, job.exactly, [&](exact_sum &exact) {
            if (present)
                add_singly(job, from, team.rank(), team.size, exact);
        });
    if (present && team.rank() == 0)
        lbi_element_store(job.out, from.out, job.out_type, bits);
}

extern "C" __global__ void __launch_bounds__(THREADS, 4) lbi_sum(const lbi_sum_job job)
{
    lbi_team team = {job.team.size, job.team.stride};
    int teams = THREADS >> (__ffs(team.size) - 1);
    LBI_LOOP
    for (lbi_i64 tile = (lbi_i64)blockIdx.x * teams; tile < job.kept.count;
         tile += (lbi_i64)gridDim.x * teams) {
        lbi_i64 result = tile + team.number();
        bool present = result < job.kept.count;
        estimate sum = {};
        if (READING == LBI_ACROSS)
            sum = add_across(job, tile, team);
        source from = source_of(job, present ? result : 0);
        if (READING != LBI_ACROSS && present) {
            adder own = {};
            int first = blockIdx.y * team.size + team.rank();
            if (READING == LBI_ALONG)
                add_along(job, from, first, job.parts * team.size, own);
            else
                add_singly(job, from, first, job.parts * team.size, own);
            sum = own.end();
        }
        if (job.parts == 1) {
            finish(job, team, present, from, sum);
            continue;
        }
        team.total(sum);
        if (present && team.rank() == 0)
            ((estimate *)job.estimates)[result * job.parts + blockIdx.y] = sum;
        if (present && job.shares > 1 && blockIdx.y == 0)
            for (int i = team.rank(); i <= exact_sum::stored; i += team.size)
                job.totals[result * (exact_sum::stored + 1) + i] = 0;
    }
}

/* The block adds its share to the result's total. The last block to do so rounds it. */
LBI_INLINE void share_exactly(const lbi_sum_job &job, lbi_team block, lbi_i64 result,
                              const source &from)
{
    lbi_i64 words[exact_sum::count];
    exact_sum exact(words);
    add_singly(job, from, blockIdx.y * THREADS + threadIdx.x, job.shares * THREADS, exact);
    exact.join(block);
    lbi_u64 *total = (lbi_u64 *)job.totals + result * (exact_sum::stored + 1);
    if (threadIdx.x < exact_sum::count && words[threadIdx.x])
        atomicAdd(total + threadIdx.x, (lbi_u64)words[threadIdx.x]);
    if (threadIdx.x == 0)
        atomicOr(total + exact_sum::count, (lbi_u64)exact.special);
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0 && atomicAdd(total + exact_sum::stored, LBI_U64(1)) == job.shares - 1) {
        __threadfence();
        exact_sum all(words);
        all.add_stored((lbi_i64 *)total);
        lbi_element_store(job.out, from.out, job.out_type, all.round(job.divisor, job.out_type));
    }
}

/* With several shares, a team is a whole block. */
extern "C" __global__ void __launch_bounds__(THREADS, 4) lbi_sum_parts(const lbi_sum_job job)
{
    lbi_team team = {job.ending.size, 1};
    lbi_i64 result = (lbi_i64)blockIdx.x * (THREADS / team.size) + team.number();
    bool present = result < job.kept.count;
    source from = source_of(job, present ? result : 0);
    estimate sum = {};
#pragma unroll 4
    for (int part = team.rank(); present && part < job.parts; part += team.size)
        sum += ((const estimate *)job.estimates)[result * job.parts + part];
    if (job.shares == 1)
        return finish(job, team, present, from, sum);
    team.total(sum);
    lbi_u64 bits;
    if (team.any(!sum.round(job.divisor, job.out_type, bits) || job.exactly))
        share_exactly(job, team, result, from);
    else if (threadIdx.x == 0 && blockIdx.y == 0)
        lbi_element_store(job.out, from.out, job.out_type, bits);
}
