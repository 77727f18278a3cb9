/* Sums by index, on the CPU.
 *
 * A job takes a range of places, in one line or in a tile of neighbouring lines, and keeps a
 * careful guess for each of those results. It reads all the indices, and adds the terms that are
 * its own. Unsure results then get exact sums in the guesses' memory, as many at a time as fit.
 */
#include <inttypes.h>

#include "../backend.h"
#include "../threads.h"
#include "axes.h"
#include "tile.h"

#define INDICES_AT_ONCE 512

/* Narrower tiles are done a line at a time. */
#define LEAST_WIDTH 8

/* So many guesses stay in a core's cache. */
#define CACHED_GUESSES 8192

/* A guess, and its entry in the list of the unsure. */
#define GUESS_BYTES ((int64_t)(3 * sizeof(double) + sizeof(int32_t)))

enum {
    X,
    BASE,
    OUT
};

/* A job's result number i is at place i / pitch of its range, in line i % pitch of its tile. */
typedef struct task {
    const lbi_axis_plan *plan;
    bool integers_only;
    lbi_tiling lines;
    int64_t pitch, places, ranges;
    char *workspace;
    int64_t room; /* each worker's, in guesses */
} task;

typedef struct job {
    const task *work;
    int64_t first_place, places;
    int width;
    lbi_line views[3]; /* the tile's first line, along the axis */
    lbi_tile guesses;
    int32_t *unsure;
} job;

/* Indices that lie in a range of places, both counted from a start. */
typedef struct matches {
    int count;
    int32_t places[INDICES_AT_ONCE], positions[INDICES_AT_ONCE];
} matches;

static void find(const lbi_axis_plan *plan, int64_t from, int64_t first_place, int64_t places,
                 matches *found)
{
    const int64_t *indices = plan->indices + from;
    int length = (int)lbi_least(INDICES_AT_ONCE, plan->length - from);
    int count = 0;
    for (int i = 0; i < length; i++) {
        uint64_t place = (uint64_t)(indices[i] - first_place);
        found->places[count] = (int32_t)(place & INT32_MAX);
        found->positions[count] = i;
        count += place < (uint64_t)places;
    }
    found->count = count;
}

/* The elements of a view from `at` along the axis, in a line of the tile. They run across the tile,
 * or along the axis where that is one line. */
static lbi_line run_at(const job *own, int view, int64_t at, int64_t line)
{
    lbi_line along = own->views[view];
    int64_t across = lbi_inner_step(&own->work->lines.walk, view);
    return (lbi_line){lbi_element(along.first, along.type, at * along.step + line * across),
                      along.type, own->work->pitch == 1 ? along.step : across};
}

/* The results that lie in one run, from result number i on. */
static int run_length(const job *own, int64_t i)
{
    return own->work->pitch == 1 ? (int)lbi_least(LBI_TILE_WIDTH, own->places - i) : own->width;
}

static int64_t run_pitch(const job *own)
{
    return own->work->pitch == 1 ? LBI_TILE_WIDTH : own->work->pitch;
}

static lbi_line result_run(const job *own, int view, int64_t i)
{
    return run_at(own, view, own->first_place + i / own->work->pitch, i % own->work->pitch);
}

static void add_run(const job *own, int64_t i, bool fresh, lbi_line run)
{
    lbi_tile tile = lbi_tile_from(&own->guesses, i);
    lbi_terms terms = {.first = {run.first},
                       .sum_steps = {run.step},
                       .term_steps = {1},
                       .width = run_length(own, i),
                       .count = 1,
                       .type = run.type};
    lbi_tile_add(&tile, fresh, LBI_CAREFUL, &terms);
}

static void estimate(const job *own)
{
    const lbi_axis_plan *plan = own->work->plan;
    int64_t pitch = own->work->pitch;
    if (!plan->base)
        lbi_tile_clear(&own->guesses, own->places * pitch);
    for (int64_t i = 0; plan->base && i < own->places * pitch; i += run_pitch(own))
        add_run(own, i, true, result_run(own, BASE, i));
    matches found;
    for (int64_t from = 0; from < plan->length; from += INDICES_AT_ONCE) {
        find(plan, from, own->first_place, own->places, &found);
        if (pitch == 1)
            lbi_tile_scatter(&own->guesses, found.count, found.places, found.positions,
                             run_at(own, X, from, 0));
        for (int i = 0; pitch != 1 && i < found.count; i++)
            add_run(own, found.places[i] * pitch, false,
                    run_at(own, X, from + found.positions[i], 0));
    }
}

/* Lists the unsure results in order, and returns how many they are. */
static int64_t store_estimates(const job *own)
{
    int64_t listed = 0;
    for (int64_t i = 0; i < own->places * own->work->pitch; i += run_pitch(own)) {
        uint16_t unsure[LBI_TILE_WIDTH];
        lbi_tile tile = lbi_tile_from(&own->guesses, i);
        lbi_line run = result_run(own, OUT, i);
        lbi_results out = {(void *)run.first, run.type, run.step, 1};
        bool all = own->work->integers_only;
        int count =
            all ? run_length(own, i) : lbi_loops()->round(&tile, run_length(own, i), &out, unsure);
        for (int k = 0; k < count; k++)
            own->unsure[listed++] = (int32_t)i + (all ? k : unsure[k]);
    }
    return listed;
}

static int64_t first_not_below(const int32_t *sorted, int64_t count, int64_t value)
{
    int64_t first = 0;
    for (; count > 1; count -= count / 2)
        first += sorted[first + count / 2 - 1] < value ? count / 2 : 0;
    return first + (sorted[first] < value);
}

static void store_exact(const job *own, const int32_t *results, int64_t count, lbi_exact *sums)
{
    const lbi_axis_plan *plan = own->work->plan;
    int64_t pitch = own->work->pitch;
    for (int64_t k = 0; k < count; k++) {
        lbi_exact_start(&sums[k], plan->type == LB_F64 || plan->base_type == LB_F64);
        if (plan->base)
            lbi_exact_add(&sums[k], 1, result_run(own, BASE, results[k]));
    }
    int64_t lowest = results[0] / pitch;
    matches found;
    for (int64_t from = 0; from < plan->length; from += INDICES_AT_ONCE) {
        find(plan, from, own->first_place + lowest, results[count - 1] / pitch - lowest + 1,
             &found);
        for (int i = 0; i < found.count; i++) {
            int64_t start = (lowest + found.places[i]) * pitch;
            for (int64_t k = first_not_below(results, count, start);
                 k < count && results[k] < start + pitch; k++)
                lbi_exact_add(&sums[k], 1,
                              run_at(own, X, from + found.positions[i], results[k] - start));
        }
    }
    for (int64_t k = 0; k < count; k++)
        lbi_exact_store(&sums[k], 1, plan->out_type,
                        (void *)result_run(own, OUT, results[k]).first);
}

static void run_job(void *context, unsigned worker, int64_t number)
{
    const task *work = context;
    const lbi_axis_plan *plan = work->plan;
    void *memory = work->workspace + worker * work->room * GUESS_BYTES;
    job own = {.work = work,
               .first_place = number % work->ranges * work->places,
               .guesses = lbi_tile_in(memory, work->room),
               .unsure = (int32_t *)((double *)memory + 3 * work->room)};
    own.places = lbi_least(work->places, plan->out_length - own.first_place);
    int64_t line = lbi_tile_start(&work->lines, number / work->ranges, &own.width);
    const void *data[] = {plan->x, plan->base, plan->out};
    const lb_type types[] = {plan->type, plan->base_type, plan->out_type};
    for (int view = X; view <= OUT; view++)
        if (data[view] && (view != X || plan->length))
            own.views[view] =
                (lbi_line){lbi_element(data[view], types[view],
                                       lbi_walk_offset(&work->lines.walk, view, line)),
                           types[view], plan->steps[view]};

    if (!work->integers_only)
        estimate(&own);
    int64_t unsure = store_estimates(&own);
    int64_t fit = 3 * work->room * (int64_t)sizeof(double) / (int64_t)sizeof(lbi_exact);
    for (int64_t k = 0; k < unsure; k += fit)
        store_exact(&own, own.unsure + k, lbi_least(fit, unsure - k), memory);
}

static lb_status check_indices(const lbi_axis_plan *plan)
{
    for (int64_t i = 0; i < plan->length; i++)
        if ((uint64_t)plan->indices[i] >= (uint64_t)plan->out_length)
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "lb_index_sum: index %" PRId64 " is %" PRId64 ", and out has %" PRId64
                            " places",
                            i, plan->indices[i], plan->out_length);
    return LB_OK;
}

/* With as many guesses as twice the places, a job reads fewer indices than it adds terms. */
static void divide(task *work, unsigned workers)
{
    const lbi_axis_plan *plan = work->plan;
    const lbi_walk *lines = &work->lines.walk;
    bool across = lbi_inner_length(lines) >= LEAST_WIDTH &&
                  (llabs(lbi_inner_step(lines, X)) < llabs(plan->steps[X]) ||
                   plan->length + plan->out_length < 4 * LEAST_WIDTH);
    if (!across)
        lbi_narrow_tiles(&work->lines, 1);
    work->pitch = across ? lbi_whole_lanes(work->lines.width) : 1;
    int64_t most = (int64_t)LBI_CPU_WORKSPACE_BYTES / workers / GUESS_BYTES - LBI_TILE_WIDTH;
    int64_t guesses = lbi_least(most, CACHED_GUESSES + 2 * plan->out_length);
    work->places = lbi_least(guesses / work->pitch,
                             lbi_parts(plan->out_length, lbi_parts(workers, work->lines.tiles)));
    work->ranges = lbi_parts(plan->out_length, work->places);
    /* The rest leaves room for an exact sum, and keeps the three arrays from sharing cache sets. */
    work->room = lbi_whole_lanes(work->places * work->pitch) + 5 * LBI_MOST_LANES;
}

lb_status lbi_cpu_index_sum(const lb_context *context, const lbi_axis_plan *plan)
{
    LBI_TRY(check_indices(plan));
    task work = {.plan = plan,
                 .integers_only = context->estimate == LB_ESTIMATE_NONE,
                 .lines = lbi_tiling_of(&plan->others)};
    unsigned workers = lbi_workers_for(plan->others.count * (plan->length + plan->out_length) / 2);
    divide(&work, workers);
    int64_t jobs = work.lines.tiles * work.ranges;
    size_t bytes = (size_t)(lbi_least(workers, jobs) * work.room * GUESS_BYTES);
    work.workspace = context->workspace ? context->workspace : aligned_alloc(64, bytes);
    if (!work.workspace)
        return lbi_fail(LB_ERROR_MEMORY, "lb_index_sum: no memory for a workspace of %zu bytes",
                        bytes);
    lbi_parallel(jobs, workers, run_job, &work);
    if (!context->workspace)
        free(work.workspace);
    return LB_OK;
}
