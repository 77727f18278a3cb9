/* Sums over windows, with a team of threads on each result. With ALONE a team is one thread, and
 * otherwise its members share the taps. */
#include "windows.h"

#include "team_sum.h"

#define CHANNELS LBI_TAP_AXES

typedef lbi_storage<TYPE>::element element;

template <class Sum>
LBI_INLINE void add_line(Sum &sum, const lbi_taps &taps, int axis, lbi_i64 count, const element *x,
                         const element *y)
{
#pragma unroll 4
    for (; count > 0; count--, x += taps.x_steps[axis], y += taps.y_steps[axis]) {
        sum.add_product(*x, *y, TYPE);
        sum.added(1);
    }
}

template <class Sum>
LBI_INLINE void add_alone(Sum &sum, const lbi_taps &taps, const lbi_box &box, const element *x,
                          const element *y)
{
    LBI_LOOP
    for (lbi_i64 i = 0; i < box.counts[0]; i++, x += taps.x_steps[0], y += taps.y_steps[0]) {
        const element *xs = x, *ys = y;
        LBI_LOOP
        for (lbi_i64 j = box.counts[1]; j > 0; j--, xs += taps.x_steps[1], ys += taps.y_steps[1]) {
            if (ONE_CHANNEL) {
                add_line(sum, taps, 2, box.counts[2], xs, ys);
                continue;
            }
            LBI_LOOP
            for (lbi_i64 k = 0; k < box.counts[2]; k++)
                add_line(sum, taps, CHANNELS, taps.counts[CHANNELS], xs + k * taps.x_steps[2],
                         ys + k * taps.y_steps[2]);
        }
    }
}

/* There are fewer than 2^31 taps. */
template <class Sum>
LBI_INLINE void add_share(Sum &sum, const lbi_taps &taps, const lbi_box &box, const element *x,
                          const element *y, lbi_team team)
{
    unsigned height = box.counts[1], width = box.counts[2];
    unsigned count = (unsigned)box.counts[0] * height * width;
    LBI_LOOP
    for (unsigned tap = team.rank(); tap < count; tap += team.size) {
        unsigned row = tap / width, i = row / height, j = row - i * height, k = tap - row * width;
        add_line(sum, taps, CHANNELS, taps.counts[CHANNELS],
                 x + i * taps.x_steps[0] + j * taps.x_steps[1] + k * taps.x_steps[2],
                 y + i * taps.y_steps[0] + j * taps.y_steps[1] + k * taps.y_steps[2]);
    }
}

LBI_INLINE bool is_nan(const lbi_windows_job &job, lbi_i64 result)
{
    long long at[] = {0, job.starts[LBI_WINDOW_OUT]};
    lbi_walk_to(job.results, result, at);
    lbi_u64 bits = lbi_element_load(job.out, at[LBI_WINDOW_OUT], OUT_TYPE);
    return bits == lbi_special_bits(LBI_NOT_A_NUMBER, OUT_TYPE);
}

extern "C" __global__ void __launch_bounds__(LBI_SUM_THREADS, 4)
    lbi_windows(const lbi_windows_job job)
{
    lbi_team team = {ALONE ? 1 : job.team.size, ALONE ? 1 : job.team.stride};
    int teams = LBI_SUM_THREADS >> (__ffs(team.size) - 1);
    LBI_LOOP
    for (lbi_i64 first = (lbi_i64)blockIdx.x * teams; first < job.results.count;
         first += (lbi_i64)gridDim.x * teams) {
        lbi_i64 result = first + team.number();
        bool present = result < job.results.count && (!MENDS || is_nan(job, result));
        if (MENDS && !team.any(present))
            continue;
        lbi_i64 at[LBI_WINDOW_VIEWS];
        LBI_UNROLLED(view, LBI_WINDOW_VIEWS) at[view] = job.starts[view];
        lbi_walk_to(job.results, present ? result : 0, at);
        lbi_box box = lbi_box_of(&job.taps, at);
        present &= !MENDS || !box.whole;
        const element *x = (const element *)job.x + box.x, *y = (const element *)job.y + box.y;
        lbi_u64 bits =
            lbi_team_sum<WIDE, SLOW_DOUBLES>(team, 1, OUT_TYPE, job.exactly, [&](auto &sum) {
                if (!present)
                    return;
                if (job.bias && team.rank() == 0)
                    sum.add(lbi_element_load(job.bias, at[LBI_WINDOW_BIAS], BIAS_TYPE), BIAS_TYPE);
                if (ALONE)
                    add_alone(sum, job.taps, box, x, y);
                else
                    add_share(sum, job.taps, box, x, y, team);
            });
        if (present && team.rank() == 0)
            lbi_element_store(job.out, at[LBI_WINDOW_OUT], OUT_TYPE, bits);
    }
}
