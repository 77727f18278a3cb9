/* Running sums, on the CPU.
 *
 * Each result is rounded from a careful guess. Beside it an exact sum lags behind, and catches up
 * only for a result that is unsure. Neighbouring lines advance together where that reads memory in
 * order; one that meets an unsure result is then done again alone.
 */
#include "../backend.h"
#include "../threads.h"
#include "axes.h"
#include "line.h"
#include "tile.h"

#define SCAN_LENGTH 256

/* A line is done on its own, unless it has this many neighbours or is shorter than this. */
#define ENOUGH 16

typedef struct task {
    const lbi_axis_plan *plan;
    bool integers_only;
    lbi_tiling lines;
} task;

/* A line in shares, and the sum before each. */
typedef struct shared_line {
    const task *work;
    int64_t line, share;
    lbi_tile starts;
} shared_line;

static lbi_line x_from(const task *work, int64_t line, int64_t at)
{
    const lbi_axis_plan *plan = work->plan;
    int64_t offset = lbi_walk_offset(&work->lines.walk, 0, line) + at * plan->steps[0];
    return (lbi_line){lbi_element(plan->x, plan->type, offset), plan->type, plan->steps[0]};
}

static lbi_results out_from(const task *work, int64_t line, int64_t at)
{
    const lbi_axis_plan *plan = work->plan;
    int64_t offset = lbi_walk_offset(&work->lines.walk, 2, line) + at * plan->steps[2];
    return (lbi_results){lbi_element(plan->out, plan->out_type, offset), plan->out_type,
                         plan->steps[2], 1};
}

/* `total` is the guess at what comes before `from`. */
static void scan(const task *work, int64_t line, int64_t from, int64_t to, const lbi_tile *total)
{
    _Alignas(64) double numbers[3 * SCAN_LENGTH];
    lbi_tile tile = LBI_TILE_IN(numbers);
    uint16_t unsure[SCAN_LENGTH];
    lbi_exact exact;
    int64_t added = 0;
    for (int64_t at = from; at < to; at += SCAN_LENGTH) {
        int count = (int)lbi_least(SCAN_LENGTH, to - at);
        lbi_results out = out_from(work, line, at);
        if (!work->integers_only) {
            lbi_tile_scan(&tile, total, count, x_from(work, line, at));
            count = lbi_loops()->round(&tile, count, &out, unsure);
        }
        for (int i = 0; i < count; i++) {
            int64_t place = work->integers_only ? i : unsure[i];
            if (!added)
                lbi_exact_start(&exact, work->plan->type == LB_F64);
            lbi_line_add(&exact, at + place + 1 - added, x_from(work, line, added), NULL);
            added = at + place + 1;
            lbi_exact_store(&exact, 1, out.type,
                            lbi_element(out.first, out.type, place * out.step));
        }
    }
}

static void scan_line(void *context, unsigned worker, int64_t line)
{
    (void)worker;
    const task *work = context;
    double numbers[3] = {0};
    lbi_tile total = LBI_TILE_IN(numbers);
    scan(work, line, 0, work->plan->length, &total);
}

static void scan_tile(void *context, unsigned worker, int64_t job)
{
    const task *work = context;
    int width;
    int64_t first = lbi_tile_start(&work->lines, job, &width);
    lbi_line x = x_from(work, first, 0);
    lbi_results out = out_from(work, first, 0);
    lbi_terms terms = {.sum_steps = {lbi_inner_step(&work->lines.walk, 0)},
                       .width = width,
                       .count = 1,
                       .type = x.type};
    lbi_results row = {
        .type = out.type, .step = lbi_inner_step(&work->lines.walk, 2), .divisor = 1};
    lbi_tile_room room;
    lbi_tile tile = LBI_TILE_IN(room.numbers);
    uint16_t unsure[LBI_TILE_WIDTH];
    bool again[LBI_TILE_WIDTH] = {false};
    for (int64_t at = 0; at < work->plan->length; at++) {
        terms.first[0] = lbi_element(x.first, x.type, at * x.step);
        row.first = lbi_element(out.first, out.type, at * out.step);
        lbi_tile_add(&tile, !at, LBI_CAREFUL, &terms);
        for (int left = lbi_loops()->round(&tile, width, &row, unsure); left > 0; left--)
            again[unsure[left - 1]] = true;
    }
    for (int i = 0; i < width; i++)
        if (again[i])
            scan_line(context, worker, first + i);
}

static void add_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const shared_line *all = context;
    lbi_line x = x_from(all->work, all->line, job * all->share);
    lbi_terms terms = {.first = {x.first},
                       .term_steps = {x.step},
                       .width = 1,
                       .count = all->share,
                       .type = x.type};
    lbi_tile next = lbi_tile_from(&all->starts, job + 1);
    lbi_tile_add(&next, true, LBI_CAREFUL, &terms);
}

static void scan_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const shared_line *all = context;
    lbi_tile start = lbi_tile_from(&all->starts, job);
    scan(all->work, all->line, job * all->share,
         lbi_least((job + 1) * all->share, all->work->plan->length), &start);
}

static void scan_in_shares(const task *work, int64_t line, unsigned workers)
{
    double numbers[3 * LBI_MOST_THREADS] = {0};
    shared_line all = {work, line, lbi_parts(work->plan->length, workers), LBI_TILE_IN(numbers)};
    int64_t shares = lbi_parts(work->plan->length, all.share);
    lbi_parallel(shares - 1, workers, add_share, &all);
    lbi_tile_accumulate(&all.starts, (int)shares);
    lbi_parallel(shares, workers, scan_share, &all);
}

static void scan_each_in_shares(void *context, unsigned worker, int64_t line)
{
    (void)worker;
    const task *work = context;
    scan_in_shares(work, line, lbi_workers_for(work->plan->length));
}

lb_status lbi_cpu_cumsum(const lb_context *context, const lbi_axis_plan *plan)
{
    task work = {plan, context->estimate == LB_ESTIMATE_NONE, lbi_tiling_of(&plan->others)};
    int64_t lines = plan->others.count;
    unsigned workers = lbi_workers_for(lines * plan->length);
    int64_t row = lbi_inner_length(&work.lines.walk);
    bool closer = llabs(lbi_inner_step(&work.lines.walk, 0)) < llabs(plan->steps[0]);
    if (!work.integers_only && row >= ENOUGH && (closer || plan->length < ENOUGH)) {
        lbi_narrow_tiles(&work.lines, lbi_whole_lanes(lbi_parts(lines, workers)));
        lbi_parallel(work.lines.tiles, workers, scan_tile, &work);
    } else if (!work.integers_only && lines < lbi_workers_for(plan->length)) {
        lbi_parallel(lines, 1, scan_each_in_shares, &work);
    } else {
        lbi_parallel(lines, workers, scan_line, &work);
    }
    return LB_OK;
}
