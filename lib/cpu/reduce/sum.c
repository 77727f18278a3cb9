/* Sums along axes, on the CPU.
 *
 * The results are taken a tile at a time, along the innermost axis that is kept. Those that a pass
 * leaves unsure go on to the next. Threads share the tiles, or where those are few, each tile's
 * terms. Their parts are merged in any order, which can change the pass but not the result.
 */
#include <pthread.h>

#include "../backend.h"
#include "../threads.h"
#include "axes.h"
#include "line.h"
#include "tile.h"

#define JOBS_FOR_A_WORKER 4

typedef struct task {
    const lbi_sum_plan *plan;
    lbi_tiling kept;
    lbi_walk summed;
    int64_t start[3]; /* where the walks begin in x, y and out */
    lbi_terms shape;  /* along the innermost axes */
    lbi_results out;
    bool integers_only, shares_terms;
} task;

/* Neighbouring results, and where the first lies in x, y and out. */
typedef struct span {
    int64_t offsets[3];
    int width;
} span;

/* What the terms of a span are added to: a tile, or in the last pass, one exact sum. */
typedef struct tally {
    lbi_pass pass;
    bool fresh;
    lbi_tile tile;
    lbi_exact *exact;
} tally;

typedef struct shared_tally {
    const task *task;
    span results;
    tally *total;
    int64_t share;
    pthread_mutex_t lock;
} shared_tally;

static unsigned workers_for(const lbi_sum_plan *plan, int64_t results, lbi_pass pass)
{
    int64_t bytes = plan->summed.count * lbi_type_bytes(plan->type) * (plan->y ? 2 : 1);
    return lbi_workers_for(results * (bytes + 64) / (pass == LBI_QUICK ? 64 : 16));
}

static void add_exactly(const task *work, lbi_exact *sum, const lbi_terms *terms)
{
    lbi_line x = {terms->first[0], terms->type, terms->term_steps[0]};
    lbi_line y = {terms->first[1], terms->type, terms->term_steps[1]};
    if (!work->integers_only)
        lbi_line_add(sum, terms->count, x, y.first ? &y : NULL);
    else if (y.first)
        lbi_exact_add_products(sum, terms->count, x, y);
    else
        lbi_exact_add(sum, terms->count, x);
}

static void add_range(const task *work, span results, tally *sums, int64_t from, int64_t to)
{
    const lbi_sum_plan *plan = work->plan;
    const void *const *operands = work->shape.first;
    lbi_terms terms = work->shape;
    terms.width = results.width;
    for (int64_t at = from; at < to; at += terms.count) {
        terms.count = lbi_least(to - at, work->shape.count - at % work->shape.count);
        for (int i = 0; i < 2 && operands[i]; i++)
            terms.first[i] =
                lbi_element(operands[i], plan->type,
                            results.offsets[i] + lbi_walk_offset(&work->summed, i, at));
        if (sums->pass == LBI_EXACTLY)
            add_exactly(work, sums->exact, &terms);
        else
            lbi_tile_add(&sums->tile, sums->fresh, sums->pass, &terms);
        sums->fresh = false;
    }
}

static void add_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    shared_tally *all = context;
    lbi_tile_room room;
    lbi_exact exact;
    lbi_exact_start(&exact, all->task->plan->type == LB_F64);
    tally own = {all->total->pass, true, LBI_TILE_IN(room.numbers), &exact};
    int64_t from = job * all->share;
    add_range(all->task, all->results, &own, from,
              lbi_least(from + all->share, all->task->summed.count));
    pthread_mutex_lock(&all->lock);
    if (own.pass == LBI_EXACTLY)
        lbi_exact_merge(all->total->exact, &exact);
    else
        lbi_loops()->merge(&all->total->tile, &own.tile, all->results.width);
    pthread_mutex_unlock(&all->lock);
}

static void add_all(const task *work, span results, tally *sums)
{
    int64_t count = work->summed.count;
    unsigned workers = work->shares_terms ? workers_for(work->plan, results.width, sums->pass) : 1;
    if (workers == 1 || !count) {
        add_range(work, results, sums, 0, count);
        return;
    }
    if (sums->pass != LBI_EXACTLY)
        lbi_tile_clear(&sums->tile, results.width);
    int64_t share = lbi_whole_lanes(lbi_parts(count, (int64_t)workers * JOBS_FOR_A_WORKER));
    shared_tally all = {work, results, sums, share, PTHREAD_MUTEX_INITIALIZER};
    lbi_parallel(lbi_parts(count, share), workers, add_share, &all);
    pthread_mutex_destroy(&all.lock);
}

static span part_of(const task *work, span results, int from, int width)
{
    for (int view = 0; view < 3; view++)
        results.offsets[view] += from * lbi_inner_step(&work->kept.walk, view);
    results.width = width;
    return results;
}

static void store_exact(const task *work, span result)
{
    lbi_exact sum;
    lbi_exact_start(&sum, work->plan->type == LB_F64);
    add_all(work, result, &(tally){.pass = LBI_EXACTLY, .exact = &sum});
    lbi_exact_store(&sum, work->out.divisor, work->out.type,
                    lbi_element(work->out.first, work->out.type, result.offsets[2]));
}

LBI_COLD int store_estimates(const task *work, span results, lbi_pass pass, uint16_t *unsure)
{
    lbi_tile_room room;
    tally sums = {pass, true, LBI_TILE_IN(room.numbers), NULL};
    add_all(work, results, &sums);
    lbi_results out = work->out;
    out.first = lbi_element(out.first, out.type, results.offsets[2]);
    return lbi_loops()->round(&sums.tile, results.width, &out, unsure);
}

static void store_carefully(const task *work, span results)
{
    uint16_t unsure[LBI_TILE_WIDTH];
    int count = store_estimates(work, results, LBI_CAREFUL, unsure);
    for (int i = 0; i < count; i++)
        store_exact(work, part_of(work, results, unsure[i], 1));
}

/* Unsure results that lie close are done again together, with those between them. */
static void store_quickly(const task *work, span results)
{
    uint16_t unsure[LBI_TILE_WIDTH];
    int count = store_estimates(work, results, LBI_QUICK, unsure);
    int close = count && lbi_reads_along(&work->shape) ? 1 : LBI_MOST_LANES;
    for (int first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && unsure[last + 1] - unsure[last] <= close)
            last++;
        store_carefully(work,
                        part_of(work, results, unsure[first], unsure[last] - unsure[first] + 1));
    }
}

static void store_tile(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const task *work = context;
    const lbi_sum_plan *plan = work->plan;
    span results;
    int64_t first = lbi_tile_start(&work->kept, job, &results.width);
    for (int view = 0; view < 3; view++)
        results.offsets[view] = work->start[view] + lbi_walk_offset(&work->kept.walk, view, first);
    lbi_pass pass = lbi_first_pass(plan->type, plan->y, plan->summed.count, &work->out);
    if (work->integers_only || pass == LBI_EXACTLY)
        for (int i = 0; i < results.width; i++)
            store_exact(work, part_of(work, results, i, 1));
    else if (pass == LBI_QUICK)
        store_quickly(work, results);
    else
        store_carefully(work, results);
}

/* Makes x go forwards along the innermost axis. */
static void turn_forwards(lbi_walk *walk, int64_t start[3])
{
    if (lbi_inner_step(walk, 0) >= 0)
        return;
    for (int view = 0; view < 3; view++) {
        start[view] += (lbi_inner_length(walk) - 1) * lbi_inner_step(walk, view);
        walk->strides[view][walk->rank - 1] *= -1;
    }
}

lb_status lbi_cpu_sum(const lb_context *context, const lbi_sum_plan *plan)
{
    task work = {.plan = plan,
                 .kept = lbi_tiling_of(&plan->kept),
                 .summed = plan->summed,
                 .integers_only = context->estimate == LB_ESTIMATE_NONE};
    lbi_walk *kept = &work.kept.walk;
    lbi_walk *summed = &work.summed;
    lbi_lengthen_inner(summed);
    turn_forwards(kept, work.start);
    turn_forwards(summed, work.start);
    work.shape = (lbi_terms){{plan->x, plan->y},
                             {lbi_inner_step(kept, 0), lbi_inner_step(kept, 1)},
                             {lbi_inner_step(summed, 0), lbi_inner_step(summed, 1)},
                             lbi_inner_length(kept),
                             lbi_inner_length(summed),
                             plan->type};
    work.out = (lbi_results){plan->out, plan->out_type, lbi_inner_step(kept, 2), plan->divisor};

    /* Sums that are read across want wide tiles. The others may be shared out finely. */
    int64_t workers = workers_for(plan, kept->count, LBI_QUICK);
    if (workers > 1 && work.shape.width >= 4 && lbi_reads_along(&work.shape))
        lbi_narrow_tiles(&work.kept, lbi_parts(kept->count, workers * JOBS_FOR_A_WORKER));
    int64_t tiles = work.kept.tiles;
    work.shares_terms = tiles < 2 * workers && summed->count >= 4 * LBI_MOST_LANES &&
                        workers_for(plan, work.kept.width, LBI_QUICK) >= lbi_least(tiles, workers);
    lbi_parallel(tiles, work.shares_terms ? 1 : (unsigned)workers, store_tile, &work);
    return LB_OK;
}
