/* The two ways to a sum by index on the CPU. Both take good indices, and at least one. */
#ifndef LBI_CPU_REDUCE_INDEX_SUM_H
#define LBI_CPU_REDUCE_INDEX_SUM_H

#include "../backend.h"
#include "exact.h"

/* The views of a plan. */
enum {
    X,
    BASE,
    OUT
};

/* A line of a view, along the axis. Without a base, that line starts at NULL. */
static inline lbi_line lbi_axis_line(const lbi_axis_plan *plan, const lbi_walk *lines, int view,
                                     int64_t line)
{
    const void *data = view == X ? plan->x : view == BASE ? plan->base : plan->out;
    lb_type type = view == X ? plan->type : view == BASE ? plan->base_type : plan->out_type;
    return (lbi_line){data ? lbi_element(data, type, lbi_walk_offset(lines, view, line)) : NULL,
                      type, plan->steps[view]};
}

static inline void *lbi_line_at(lbi_line line, int64_t at)
{
    return lbi_element(line.first, line.type, at * line.step);
}

/* It writes only the places that an index names, and takes two numbers of memory for each term. */
void lbi_sum_by_lists(const lbi_axis_plan *plan, bool integers_only, uint32_t *memory);

/* It writes every place, unless it works in place. */
lb_status lbi_sum_by_guesses(const lb_context *context, const lbi_index_plan *plan);

/* The context's workspace, or else memory that lbi_index_release frees. */
lb_status lbi_index_workspace(const lb_context *context, size_t bytes, void **memory);
void lbi_index_release(const lb_context *context, void *memory);

#endif
