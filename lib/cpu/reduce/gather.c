/* Copies windows on the CPU, a plane of the two innermost axes at a time. */
#include <string.h>

#include "../../tensor/windows.h"
#include "../backend.h"
#include "../threads.h"
#include "loops.h"

#define VIEWS LBI_WINDOW_Y
#define JOB_ELEMENTS 32768
#define SHORTEST_CALL 16 /* a shorter run is not worth a call of memcpy */

typedef struct axis {
    int64_t size, steps[VIEWS];
} axis;

typedef struct work {
    const lbi_gather_plan *plan;
    axis rows, columns;
    lbi_walk planes;
    int64_t job_planes;
} work;

typedef struct range {
    int64_t first, end;
} range;

/* The part of a range at which place + step i lies within x. */
LBI_INLINE range within(range r, int64_t place, int64_t step, int64_t places)
{
    if (!step)
        return place >= 0 && place < places ? r : (range){0, 0};
    if (place + step * r.first < 0)
        r.first = lbi_steps_over(-place, step);
    if (place + step * (r.end - 1) >= places)
        r.end = place < places ? lbi_steps_over(places - place, step) : 0;
    return r.first < r.end ? r : (range){0, 0};
}

LBI_INLINE void clear(char *to, int64_t step, int64_t count, int64_t bytes)
{
    if (step == 1 && count >= SHORTEST_CALL)
        memset(to, 0, (size_t)(count * bytes));
    else
        for (int64_t i = 0; i < count; i++)
            memset(to + i * step * bytes, 0, (size_t)bytes);
}

LBI_INLINE void copy(char *to, int64_t step, const char *from, int64_t from_step, int64_t count,
                     int64_t bytes)
{
    if (step == 1 && from_step == 1 && count >= SHORTEST_CALL)
        memcpy(to, from, (size_t)(count * bytes));
    else
        for (int64_t i = 0; i < count; i++)
            memcpy(to + i * step * bytes, from + i * from_step * bytes, (size_t)bytes);
}

/* Where the rows follow each other in x as they do in out, one copy takes them all. It also takes
 * what lies between the kept columns, which is then cleared. */
LBI_INLINE void copy_at_once(const work *w, const int64_t at[VIEWS], range rows, range columns,
                             int64_t bytes)
{
    int64_t width = w->columns.size;
    int64_t first = rows.first * width + columns.first;
    int64_t end = (rows.end - 1) * width + columns.end;
    char *to = (char *)w->plan->out + at[LBI_WINDOW_OUT] * bytes;
    clear(to, 1, first, bytes);
    memcpy(to + first * bytes, (const char *)w->plan->x + (at[LBI_WINDOW_X] + first) * bytes,
           (size_t)((end - first) * bytes));
    clear(to + end * bytes, 1, w->rows.size * width - end, bytes);
    for (int64_t column = columns.end; column < columns.first + width; column++)
        for (int64_t row = rows.first; row < rows.end - 1; row++)
            memset(to + (row * width + column) * bytes, 0, (size_t)bytes);
}

LBI_INLINE void copy_plane(const work *w, const int64_t at[VIEWS], int64_t bytes)
{
    const lbi_gather_plan *plan = w->plan;
    const axis down = w->rows;
    const axis along = w->columns;
    range rows = {0, down.size};
    range columns = {0, along.size};
    int slanted = 0; /* the place that moves with both axes, if any does */
    for (int view = LBI_WINDOW_PLACE; view < VIEWS; view++) {
        int64_t places = plan->places[view - LBI_WINDOW_PLACE];
        if (down.steps[view] && along.steps[view])
            slanted = view;
        else if (down.steps[view])
            rows = within(rows, at[view], down.steps[view], places);
        else
            columns = within(columns, at[view], along.steps[view], places);
    }
    int64_t step = along.steps[LBI_WINDOW_OUT];
    if (!slanted && rows.end && columns.end && step == 1 && along.steps[LBI_WINDOW_X] == 1 &&
        down.steps[LBI_WINDOW_X] == along.size && down.steps[LBI_WINDOW_OUT] == along.size) {
        copy_at_once(w, at, rows, columns, bytes);
        return;
    }
    for (int64_t row = 0; row < down.size; row++) {
        range kept = row >= rows.first && row < rows.end ? columns : (range){0, 0};
        if (slanted)
            kept = within(kept, at[slanted] + row * down.steps[slanted], along.steps[slanted],
                          plan->places[slanted - LBI_WINDOW_PLACE]);
        char *to =
            (char *)plan->out + (at[LBI_WINDOW_OUT] + row * down.steps[LBI_WINDOW_OUT]) * bytes;
        if (kept.first < kept.end) {
            int64_t from = at[LBI_WINDOW_X] + row * down.steps[LBI_WINDOW_X] +
                           kept.first * along.steps[LBI_WINDOW_X];
            clear(to, step, kept.first, bytes);
            copy(to + kept.first * step * bytes, step, (const char *)plan->x + from * bytes,
                 along.steps[LBI_WINDOW_X], kept.end - kept.first, bytes);
        }
        if (kept.end < along.size)
            clear(to + kept.end * step * bytes, step, along.size - kept.end, bytes);
    }
}

static void copy_planes(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const work *w = context;
    const lbi_walk *planes = &w->planes;
    int64_t index = job * w->job_planes;
    int64_t end = lbi_least(index + w->job_planes, planes->count);
    int64_t at[VIEWS];
    int64_t place[LB_VIEW_RANK] = {0};
    for (int view = 0; view < VIEWS; view++)
        at[view] =
            w->plan->starts[view] + (planes->rank ? lbi_walk_offset(planes, view, index) : 0);
    int64_t rest = index;
    for (int i = planes->rank - 1; i >= 0; rest /= planes->shape[i--])
        place[i] = rest % planes->shape[i];
    for (; index < end; index++) {
        if (w->plan->type == LB_F32)
            copy_plane(w, at, 4);
        else if (w->plan->type == LB_F64)
            copy_plane(w, at, 8);
        else
            copy_plane(w, at, 2);
        for (int i = planes->rank - 1; i >= 0; place[i--] = 0) {
            bool wraps = ++place[i] == planes->shape[i];
            for (int view = 0; view < VIEWS; view++)
                at[view] += (wraps ? 1 - planes->shape[i] : 1) * planes->strides[view][i];
            if (!wraps)
                break;
        }
    }
}

static axis take_innermost(lbi_walk *walk)
{
    axis taken = {.size = 1};
    if (!walk->rank)
        return taken;
    taken.size = walk->shape[--walk->rank];
    walk->count /= taken.size;
    for (int view = 0; view < VIEWS; view++)
        taken.steps[view] = walk->strides[view][walk->rank];
    return taken;
}

lb_status lbi_cpu_gather(const lb_context *context, const lbi_gather_plan *plan)
{
    (void)context;
    work w = {.plan = plan, .planes = plan->walk};
    w.columns = take_innermost(&w.planes);
    w.rows = take_innermost(&w.planes);
    w.job_planes = lbi_parts(JOB_ELEMENTS, w.rows.size * w.columns.size);
    lbi_parallel(lbi_parts(w.planes.count, w.job_planes), lbi_workers_for(plan->walk.count / 4),
                 copy_planes, &w);
    return LB_OK;
}
