/* Sums by index, by lists: for rows of terms, and for few terms among many places.
 *
 * The terms' positions are sorted by index, so each place's terms are a list. A job takes the lists
 * that begin in one part of that order, in one tile of neighbouring lines.
 */
#include "../threads.h"
#include "axes.h"
#include "index_sum.h"
#include "tile.h"

#define DIGIT_BITS 10
#define JOBS_FOR_A_WORKER 8

#define ROWS_AT_ONCE 4
#define ROWS_AHEAD 3
#define CACHE_LINE 64

typedef struct task {
    const lbi_axis_plan *plan;
    bool integers_only;
    lbi_tiling lines;
    const uint32_t *order;
    int64_t part_length;
} task;

/* One place of a tile. The views start there, or at the first term, and run across the tile. */
typedef struct list {
    const uint32_t *positions;
    int64_t count, term_step;
    int64_t rest; /* the terms from here to the end of all the lists */
    int width;
    lbi_line views[3];
} list;

/* A radix sort, from the lowest digit up. It ends in one half of the memory. */
static const uint32_t *sorted(const lbi_axis_plan *plan, uint32_t *memory)
{
    uint32_t *from = memory;
    uint32_t *to = memory + plan->length;
    for (int64_t i = 0; i < plan->length; i++)
        from[i] = (uint32_t)i;
    for (int shift = 0; shift < 64 && (plan->out_length - 1) >> shift; shift += DIGIT_BITS) {
        uint32_t starts[(1 << DIGIT_BITS) + 1] = {0};
        int64_t mask = (1 << DIGIT_BITS) - 1;
        for (int64_t i = 0; i < plan->length; i++)
            starts[(plan->indices[i] >> shift & mask) + 1]++;
        for (int64_t digit = 0; digit < lbi_least(mask, plan->out_length >> shift); digit++)
            starts[digit + 1] += starts[digit];
        for (int64_t i = 0; i < plan->length; i++)
            to[starts[plan->indices[from[i]] >> shift & mask]++] = from[i];
        uint32_t *done = to;
        to = from;
        from = done;
    }
    return from;
}

static lbi_line row_of(const list *own, int64_t term)
{
    lbi_line x = own->views[X];
    x.first = lbi_element(x.first, x.type, own->positions[term] * own->term_step);
    return x;
}

/* The processor cannot foresee the order of the rows. GCC would drop a call that only fetches. */
static inline __attribute__((always_inline)) void fetch(const list *own, int64_t term)
{
    if (term >= own->rest || own->views[X].step != 1)
        return;
    const char *row = row_of(own, term).first;
    for (int64_t at = 0; at < own->width * lbi_type_bytes(own->views[X].type); at += CACHE_LINE)
        __builtin_prefetch(row + at, 0, 2);
}

/* Row -1 is the base. Rows of one type are copied side by side, and added together. */
static void estimate(const list *own, const lbi_tile *tile)
{
    _Alignas(64) double room[ROWS_AT_ONCE * LBI_TILE_WIDTH];
    int64_t first = own->views[BASE].first ? -1 : 0;
    for (int64_t next = first; next < own->count;) {
        lb_type type = own->views[next < 0 ? BASE : X].type;
        int64_t end = type == own->views[X].type ? lbi_least(next + ROWS_AT_ONCE, own->count) : 0;
        lbi_rows rows = {{room}, {own->width}, end - next, own->width, type};
        for (int64_t i = next; i < end; i++) {
            if (i >= 0)
                fetch(own, i + ROWS_AHEAD);
            void *copy = lbi_element(room, type, (i - next) * own->width);
            const void *row =
                lbi_dense_line(i < 0 ? own->views[BASE] : row_of(own, i), own->width, copy);
            if (rows.count == 1)
                rows.first[0] = row;
            else if (row != copy)
                memcpy(copy, row, (size_t)(own->width * lbi_type_bytes(type)));
        }
        lbi_loops()->add_down(tile, next == first, type == LB_F64 ? LBI_CAREFUL : LBI_QUICK, &rows);
        next = end;
    }
}

static void store_exact(const list *own, int line)
{
    lbi_line base = own->views[BASE];
    lbi_exact sum;
    lbi_exact_start(&sum, own->views[X].type == LB_F64 || base.type == LB_F64);
    if (base.first)
        lbi_exact_add(&sum, 1, (lbi_line){lbi_line_at(base, line), base.type, 0});
    for (int64_t i = 0; i < own->count; i++)
        lbi_exact_add(&sum, 1,
                      (lbi_line){lbi_line_at(row_of(own, i), line), own->views[X].type, 0});
    lbi_exact_store(&sum, 1, own->views[OUT].type, lbi_line_at(own->views[OUT], line));
}

static void store(const list *own, bool integers_only)
{
    lbi_tile_room room;
    uint16_t unsure[LBI_TILE_WIDTH];
    int left = own->width;
    if (!integers_only) {
        lbi_tile tile = LBI_TILE_IN(room.numbers);
        lbi_line out = own->views[OUT];
        estimate(own, &tile);
        left = lbi_loops()->round(&tile, own->width,
                                  &(lbi_results){(void *)out.first, out.type, out.step, 1}, unsure);
    }
    for (int i = 0; i < left; i++)
        store_exact(own, integers_only ? i : unsure[i]);
}

static int64_t index_at(const task *work, int64_t at)
{
    return work->plan->indices[work->order[at]];
}

static void run_job(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const task *work = context;
    const lbi_axis_plan *plan = work->plan;
    list own = {.term_step = plan->steps[X]};
    int64_t line = lbi_tile_start(&work->lines, job % work->lines.tiles, &own.width);
    lbi_line along[3];
    for (int view = X; view <= OUT; view++) {
        own.views[view] = along[view] = lbi_axis_line(plan, &work->lines.walk, view, line);
        own.views[view].step = lbi_inner_step(&work->lines.walk, view);
    }
    int64_t at = job / work->lines.tiles * work->part_length;
    int64_t end = lbi_least(at + work->part_length, plan->length);
    while (at && at < end && index_at(work, at) == index_at(work, at - 1))
        at++;
    for (; at < end; at += own.count) {
        int64_t index = index_at(work, at);
        own.positions = work->order + at;
        own.rest = plan->length - at;
        own.count = 1;
        while (at + own.count < plan->length && index_at(work, at + own.count) == index)
            own.count++;
        for (int view = plan->base ? BASE : OUT; view <= OUT; view++)
            own.views[view].first = lbi_line_at(along[view], index);
        store(&own, work->integers_only);
    }
}

void lbi_sum_by_lists(const lbi_axis_plan *plan, bool integers_only, uint32_t *memory)
{
    task work = {plan, integers_only, lbi_tiling_of(&plan->others), .order = sorted(plan, memory)};
    unsigned workers = lbi_workers_for(plan->length * (plan->others.count / 2 + 50));
    /* Short parts keep a row's tiles together, so that its memory is read in one go. */
    work.part_length = lbi_least(lbi_parts(plan->length, workers * JOBS_FOR_A_WORKER), 16);
    int64_t parts = lbi_parts(plan->length, work.part_length);
    lbi_parallel(parts * work.lines.tiles, workers, run_job, &work);
}
