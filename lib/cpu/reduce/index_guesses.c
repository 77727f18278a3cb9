/* Sums by index, by guesses: for one line at a time.
 *
 * A job takes a range of places in one line, and keeps a careful guess for each. It reads all the
 * indices, and adds the terms that are its own. Unsure results then get exact sums in the guesses'
 * memory, as many at a time as fit.
 */
#include "../threads.h"
#include "index_sum.h"
#include "tile.h"

#define INDICES_AT_ONCE 512

/* The guesses of so many places stay in a core's cache. Fewer are not worth sharing out. */
#define CACHED_PLACES (1 << 16)

/* A guess, its entry in the list of the unsure, and whether an index names it. */
#define PLACE_BYTES ((int64_t)(3 * sizeof(double) + sizeof(int32_t) + sizeof(bool)))

typedef struct task {
    const lbi_axis_plan *plan;
    bool integers_only, in_place;
    int64_t places, ranges;
    char *workspace;
    int64_t room; /* each worker's, in places */
} task;

typedef struct job {
    const task *work;
    int64_t first_place, places;
    lbi_line views[3];
    lbi_tile guesses;
    int32_t *unsure;
    bool *named; /* only for work in place */
} job;

/* Indices that lie in a range of places, both counted from a start. */
typedef struct matches {
    int count;
    int64_t places[INDICES_AT_ONCE];
    int32_t positions[INDICES_AT_ONCE];
} matches;

static void find(const lbi_axis_plan *plan, int64_t from, int64_t first_place, int64_t places,
                 matches *found)
{
    const int64_t *indices = plan->indices + from;
    int length = (int)lbi_least(INDICES_AT_ONCE, plan->length - from);
    int count = 0;
    for (int i = 0; i < length; i++) {
        found->places[count] = indices[i] - first_place;
        found->positions[count] = i;
        count += (uint64_t)(indices[i] - first_place) < (uint64_t)places;
    }
    found->count = count;
}

/* The rest of a view, from a term or from a place of the range. */
static lbi_line from_on(const job *own, int view, int64_t at)
{
    lbi_line line = own->views[view];
    line.first = lbi_line_at(line, view == X ? at : own->first_place + at);
    return line;
}

static void add_terms(const job *own)
{
    const lbi_axis_plan *plan = own->work->plan;
    bool all = own->places == plan->out_length;
    matches found;
    for (int64_t from = 0; from < plan->length; from += INDICES_AT_ONCE) {
        if (all)
            found.count = (int)lbi_least(INDICES_AT_ONCE, plan->length - from);
        else
            find(plan, from, own->first_place, own->places, &found);
        const int64_t *places = all ? plan->indices + from : found.places;
        lbi_tile_scatter(&own->guesses, found.count, places, all ? NULL : found.positions,
                         from_on(own, X, from));
        for (int i = 0; own->named && i < found.count; i++)
            own->named[places[i]] = true;
    }
}

static void add_base(const job *own, int64_t at, int width, const lbi_tile *tile)
{
    lbi_line base = from_on(own, BASE, at);
    lbi_terms terms = {.first = {base.first},
                       .sum_steps = {base.step},
                       .term_steps = {1},
                       .width = width,
                       .count = 1,
                       .type = base.type};
    lbi_tile_add(tile, false, LBI_CAREFUL, &terms);
}

static void copy_named(const job *own, int64_t at, int width, const void *results)
{
    uint16_t named[LBI_TILE_WIDTH];
    int count = 0;
    for (int i = 0; i < width; i++) {
        named[count] = (uint16_t)i;
        count += own->named[at + i] ? 1 : 0;
    }
    lbi_line out = from_on(own, OUT, at);
    for (int k = 0; k < count; k++) {
        const void *result = lbi_element(results, out.type, named[k]);
        if (out.type == LB_F32)
            memcpy(lbi_line_at(out, named[k]), result, sizeof(float));
        else
            memcpy(lbi_line_at(out, named[k]), result, (size_t)lbi_type_bytes(out.type));
    }
}

/* Lists the unsure results in order, and returns how many they are. */
static int64_t store_estimates(const job *own)
{
    int64_t listed = 0;
    for (int64_t at = 0; at < own->places; at += LBI_TILE_WIDTH) {
        uint16_t unsure[LBI_TILE_WIDTH];
        double results[LBI_TILE_WIDTH];
        int width = (int)lbi_least(LBI_TILE_WIDTH, own->places - at);
        lbi_tile tile = lbi_tile_from(&own->guesses, at);
        if (own->views[BASE].first)
            add_base(own, at, width, &tile);
        lbi_line run = from_on(own, OUT, at);
        lbi_results out = {own->named ? results : (void *)run.first, run.type,
                           own->named ? 1 : run.step, 1};
        bool all = own->work->integers_only;
        int count = all ? width : lbi_loops()->round(&tile, width, &out, unsure);
        for (int i = 0; i < count; i++) {
            int64_t place = at + (all ? i : unsure[i]);
            own->unsure[listed] = (int32_t)place;
            listed += !own->named || own->named[place];
            if (own->named)
                own->named[place] = false;
        }
        if (own->named)
            copy_named(own, at, width, results);
    }
    return listed;
}

static int64_t last_not_above(const int32_t *sorted, int64_t count, int64_t value)
{
    int64_t first = 0;
    for (; count > 1; count -= count / 2)
        first += sorted[first + count / 2] <= value ? count / 2 : 0;
    return first;
}

static void store_exact(const job *own, const int32_t *places, int64_t count, lbi_exact *sums)
{
    const lbi_axis_plan *plan = own->work->plan;
    for (int64_t k = 0; k < count; k++) {
        lbi_exact_start(&sums[k], plan->type == LB_F64 || plan->base_type == LB_F64);
        if (plan->base)
            lbi_exact_add(&sums[k], 1, from_on(own, BASE, places[k]));
    }
    matches found;
    for (int64_t from = 0; from < plan->length; from += INDICES_AT_ONCE) {
        find(plan, from, own->first_place + places[0], places[count - 1] - places[0] + 1, &found);
        for (int i = 0; i < found.count; i++) {
            int64_t place = places[0] + found.places[i];
            int64_t k = last_not_above(places, count, place);
            if (places[k] == place)
                lbi_exact_add(&sums[k], 1, from_on(own, X, from + found.positions[i]));
        }
    }
    for (int64_t k = 0; k < count; k++)
        lbi_exact_store(&sums[k], 1, plan->out_type, (void *)from_on(own, OUT, places[k]).first);
}

static void run_job(void *context, unsigned worker, int64_t number)
{
    const task *work = context;
    const lbi_axis_plan *plan = work->plan;
    void *memory = work->workspace + worker * work->room * PLACE_BYTES;
    job own = {.work = work,
               .first_place = number % work->ranges * work->places,
               .guesses = lbi_tile_in(memory, work->room),
               .unsure = (int32_t *)((double *)memory + 3 * work->room)};
    own.places = lbi_least(work->places, plan->out_length - own.first_place);
    for (int view = X; view <= OUT; view++)
        own.views[view] = lbi_axis_line(plan, &plan->others, view, number / work->ranges);
    if (work->in_place)
        own.named = memset(own.unsure + work->room, 0, (size_t)own.places);

    lbi_tile_clear(&own.guesses, own.places);
    add_terms(&own);
    int64_t unsure = store_estimates(&own);
    int64_t fit = 3 * work->room * (int64_t)sizeof(double) / (int64_t)sizeof(lbi_exact);
    for (int64_t k = 0; k < unsure; k += fit)
        store_exact(&own, own.unsure + k, lbi_least(fit, unsure - k), memory);
}

lb_status lbi_sum_by_guesses(const lb_context *context, const lbi_index_plan *plan)
{
    const lbi_axis_plan *axis = &plan->axis;
    int64_t lines = axis->others.count;
    task work = {axis, context->estimate == LB_ESTIMATE_NONE, .in_place = plan->in_place};
    int64_t workers = lbi_least(lbi_workers_for(lines * (axis->length + axis->out_length)),
                                lines * lbi_parts(axis->out_length, CACHED_PLACES));
    int64_t most = (int64_t)LBI_CPU_WORKSPACE_BYTES / workers / PLACE_BYTES - LBI_TILE_WIDTH;
    work.places = lbi_least(most, lbi_parts(axis->out_length, lbi_parts(workers, lines)));
    work.ranges = lbi_parts(axis->out_length, work.places);
    /* The rest leaves room for an exact sum, and keeps the three arrays from sharing cache sets. */
    work.room = lbi_whole_lanes(work.places) + 5 * LBI_MOST_LANES;
    void *memory = NULL;
    LBI_TRY(lbi_index_workspace(context, (size_t)(workers * work.room * PLACE_BYTES), &memory));
    work.workspace = memory;
    lbi_parallel(lines * work.ranges, (unsigned)workers, run_job, &work);
    lbi_index_release(context, memory);
    return LB_OK;
}
