/* How the sums are shared among a GPU's threads. */
#ifndef LBI_CUDA_REDUCE_TEAMS_H
#define LBI_CUDA_REDUCE_TEAMS_H

#include "cuda/backend.h"
#include "cuda/sources/sums.h"

static inline int64_t lbi_fewer(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t lbi_groups_of(int64_t count, int64_t size)
{
    return (count + size - 1) / size;
}

/* The least power of two that is at least `count`, or else `most`. */
int lbi_team_size(int64_t count, int most);

/* The blocks that keep the GPU busy. */
int64_t lbi_gpu_blocks(const lbi_gpu_call *call);

/* Teams for `results` sums, each with `loads` loads, of which a thread should have `each` or more.
 * With `across`, up to so many neighbouring threads have different sums. */
lbi_team_shape lbi_team_for(const lbi_gpu_call *call, int64_t results, int64_t loads, int each,
                            int across);

/* One thread or team for each of `count` things, in a grid that the kernel steps through. */
lbi_gpu_grid lbi_grid_for(int64_t count, int team_size, int parts);

/* The bytes of an exact sum in memory (sources/team_sum.h). */
size_t lbi_stored_bytes(bool wide);

/* Checks the plan's pointers too. Leaves the team unset. */
lb_status lbi_lines_of(const lbi_gpu_call *call, const lbi_axis_plan *plan, lbi_lines *lines);

/* Whether neighbouring lines lie closer in x than neighbours along a line do. */
bool lbi_lines_lie_across(const lbi_lines *lines);

#endif
