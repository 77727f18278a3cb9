/* Matrix products on the CPU: cutting them into blocks, and sharing those among the cores. */
#include <string.h>

#include "../backend.h"
#include "../threads.h"
#include "block.h"

/* A larger block packs each operand fewer times, and a smaller one stays in the caches. */
#define MOST_ROWS 480
#define MOST_COLUMNS 256
/* A block of few rows is wider, up to this many results, so that it knows which part of b comes
 * next and can fetch that early. */
#define WIDE_RESULTS 49152
#define MOST_WIDE_COLUMNS 4096
#define FEWEST_ROWS 24

#define USUAL_WORKERS 16
#define NANOSECONDS_FOR_A_JOB 10000

#define DECLARE(with, arrays, scalars) extern const lbi_multiplier lbi_##arrays##_multiplier;
#define ENTRY(with, arrays, scalars) &lbi_##arrays##_multiplier,
LBI_PATHS(DECLARE, )
static const lbi_multiplier *const multipliers[] = {LBI_PATHS(ENTRY, )};

typedef struct product {
    const lbi_walk *batch;
    bool transposed;
    lbi_block whole;                  /* the first of the batch */
    const lbi_multiplier *multiplier; /* NULL for the exact pass alone */
    int64_t rows, columns;            /* of a block */
    int64_t down, across;             /* blocks of one matrix */
    int64_t blocks, blocks_per_job;
    char *scratch;
    size_t scratch_bytes; /* for each worker */
} product;

/* Results are computed along rows, so the transposed product may be the quicker one. */
static bool is_better_transposed(const lbi_matmul_plan *plan)
{
    if (lbi_least(plan->m, plan->n) <= LBI_THIN_ROWS)
        return plan->n < plan->m;
    return plan->out.column_step != 1 && plan->out.row_step == 1;
}

static lbi_block whole_of(const lbi_matmul_plan *plan, bool transposed)
{
    lbi_block whole = {plan->m, plan->n, plan->k, plan->a, plan->b, plan->bias, plan->out};
    if (transposed)
        whole = (lbi_block){plan->n,
                            plan->m,
                            plan->k,
                            lbi_transposed(plan->b),
                            lbi_transposed(plan->a),
                            lbi_transposed(plan->bias),
                            lbi_transposed(plan->out)};
    /* Empty operands may have no address. */
    if (!plan->k)
        whole.a = whole.b = (lbi_matrix){plan->out.data, plan->a.type, 0, 0};
    return whole;
}

/* Roughly, for one matrix on one core. The factors are limited so that nothing overflows. */
static int64_t nanoseconds_for(const product *p)
{
    const int64_t most = 1 << 16;
    int64_t terms = (lbi_least(p->whole.rows, most) + 4) * lbi_least(p->whole.columns, most) *
                    (lbi_least(p->whole.k, most) + 16);
    return 100 + (p->multiplier ? terms / 40 : terms);
}

/* A thin block has no panels, and only needs whole vectors. */
static int64_t column_step(const product *p)
{
    return p->whole.rows <= LBI_THIN_ROWS ? LBI_MOST_LANES : LBI_BLOCK_COLUMNS;
}

/* Cuts each matrix into blocks of about one size, and no larger than this. */
static void cut(product *p, int64_t rows, int64_t columns)
{
    int64_t m = p->whole.rows;
    int64_t n = p->whole.columns;
    p->rows = m <= rows ? m : lbi_parts(m, lbi_parts(m, rows) * LBI_BLOCK_ROWS) * LBI_BLOCK_ROWS;
    int64_t step = column_step(p);
    p->columns = n <= columns ? n : lbi_parts(n, lbi_parts(n, columns) * step) * step;
    p->down = lbi_parts(m, p->rows);
    p->across = lbi_parts(n, p->columns);
    p->blocks = p->batch->count * p->down * p->across;
    lbi_block largest = lbi_block_within(&p->whole, 0, 0, p->rows, p->columns);
    p->scratch_bytes = p->multiplier ? p->multiplier->scratch_bytes(&largest) : 0;
}

/* For over an eighth of the time. Smaller blocks would cost about as much in packing. */
static bool leaves_workers_idle(const product *p, unsigned workers)
{
    return p->blocks < 8 * workers && 8 * p->blocks < 7 * lbi_parts(p->blocks, workers) * workers;
}

/* Makes the blocks small enough to keep the workers busy, and to fit the workspace. Returns the
 * number of workers that can then be used. */
static unsigned share(product *p, unsigned workers, size_t room)
{
    int64_t wide = lbi_least(WIDE_RESULTS / p->whole.rows, MOST_WIDE_COLUMNS);
    cut(p, MOST_ROWS, wide > MOST_COLUMNS ? wide - wide % MOST_COLUMNS : MOST_COLUMNS);
    while (leaves_workers_idle(p, workers) || p->scratch_bytes * workers > room) {
        bool narrowest = p->columns <= LBI_BLOCK_COLUMNS;
        if (p->rows > FEWEST_ROWS && (narrowest || p->rows > p->columns))
            cut(p, (p->rows - 1) / LBI_BLOCK_ROWS * LBI_BLOCK_ROWS, p->columns);
        else if (!narrowest)
            cut(p, p->rows, (p->columns - 1) / column_step(p) * column_step(p));
        else
            break;
    }
    if (p->scratch_bytes * workers > room)
        workers = (unsigned)(room / p->scratch_bytes);
    return (unsigned)lbi_least(workers, p->blocks);
}

static lbi_block block_of(const product *p, int64_t index)
{
    int64_t item = index / (p->down * p->across);
    int64_t place = index % (p->down * p->across);
    lbi_block whole = p->whole;
    lbi_matrix *views[] = {p->transposed ? &whole.b : &whole.a, p->transposed ? &whole.a : &whole.b,
                           &whole.bias, &whole.out};
    for (int view = whole.k ? 0 : 2; view < 4; view++)
        if (views[view]->data)
            views[view]->data = lbi_element(views[view]->data, views[view]->type,
                                            lbi_walk_offset(p->batch, view, item));
    return lbi_block_within(&whole, place / p->across * p->rows, place % p->across * p->columns,
                            p->rows, p->columns);
}

static void run(void *context, unsigned worker, int64_t job)
{
    const product *p = context;
    int64_t end = lbi_least((job + 1) * p->blocks_per_job, p->blocks);
    for (int64_t index = job * p->blocks_per_job; index < end; index++) {
        lbi_block block = block_of(p, index);
        if (p->multiplier)
            p->multiplier->multiply(&block, p->scratch + worker * p->scratch_bytes);
        else
            for (int64_t i = 0; i < block.rows * block.columns; i++)
                lbi_multiply_one(&block, i % block.rows, i / block.rows, LBI_EXACTLY);
    }
}

/* A row times a column is a dot product, whose terms the cores can share. */
static lb_status as_dots(const lb_context *context, const lbi_matmul_plan *plan)
{
    lbi_sum_plan dots = {.x = plan->a.data,
                         .y = plan->b.data,
                         .out = plan->out.data,
                         .type = plan->a.type,
                         .out_type = plan->out.type,
                         .divisor = 1,
                         .kept = plan->batch,
                         .summed = {.rank = 1,
                                    .count = plan->k,
                                    .shape = {plan->k},
                                    .strides = {{plan->a.column_step}, {plan->b.row_step}}}};
    memcpy(dots.kept.strides[2], plan->batch.strides[3], sizeof dots.kept.strides[2]);
    return lbi_cpu_sum(context, &dots);
}

lb_status lbi_cpu_matmul(const lb_context *context, const lbi_matmul_plan *plan)
{
    if (plan->m == 1 && plan->n == 1 && plan->k > 1 && !plan->bias.data)
        return as_dots(context, plan);
    product p = {.batch = &plan->batch, .transposed = is_better_transposed(plan)};
    p.whole = whole_of(plan, p.transposed);
    if (context->estimate != LB_ESTIMATE_NONE && plan->k <= LBI_LONGEST_ESTIMATE)
        p.multiplier = multipliers[lbi_current_path()];
    int64_t nanoseconds = nanoseconds_for(&p);
    unsigned workers =
        share(&p, lbi_workers_for(nanoseconds * lbi_least(plan->batch.count, 1 << 14)),
              context->backend->workspace_bytes);
    p.blocks_per_job = 1 + NANOSECONDS_FOR_A_JOB / nanoseconds;

    /* From one call to the next, a core then finds its scratch memory in its own cache. */
    size_t usual = context->backend->workspace_bytes / USUAL_WORKERS;
    if (workers > 1 && workers <= USUAL_WORKERS && p.scratch_bytes < usual)
        p.scratch_bytes = usual;
    void *memory = context->workspace;
    if (!memory)
        LBI_TRY(lbi_cpu_allocate(context, workers * p.scratch_bytes, &memory));
    p.scratch = memory;
    lbi_parallel(lbi_parts(p.blocks, p.blocks_per_job), workers, run, &p);
    if (!context->workspace)
        lbi_cpu_release(context, memory);
    return LB_OK;
}
