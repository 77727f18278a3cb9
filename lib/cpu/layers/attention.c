/* Attention, with its heads shared among the cores.
 *
 * A job is some key heads, and in the forward pass some of their queries. One core takes it through
 * all the products and formulas, as a small device of its own, in tiles that stay in its cache.
 */
#include "../../tensor/attention.h"

#include "../backend.h"
#include "../reduce/loops.h"
#include "../threads.h"

/* For each core: the workspace of its products and formulas, and the room for its tiles. Where the
 * cores are many, they get half of that. */
#define CORE_WORKSPACE_BYTES ((size_t)2 << 20)
#define FORWARD_TILE_BYTES ((size_t)2 << 20)
#define BACKWARD_TILE_BYTES ((size_t)4 << 20)

/* The rows of a job's scores. Fewer would pack the keys more often, but with `causal` they leave
 * out more of the hidden ones. */
#define JOB_ROWS 192
#define FEWEST_CAUSAL_ROWS 48

/* Checking a job's products and formulas takes about a tenth of this. */
#define JOB_NANOSECONDS 50000

typedef struct task {
    const lbi_attention *whole;
    lb_backend core;
    unsigned workers;
    int64_t batch, heads, queries; /* of one job */
    int64_t head_parts, query_parts, jobs;
    char *memory;
    _Atomic lb_status status;
} task;

static int64_t size_of(const lbi_attention *a, int axis)
{
    return a->q.shape[axis];
}

/* Roughly, for one key head. Widening the keys counts as eight more rows. */
static int64_t nanoseconds_for(const lbi_attention *a, int64_t queries)
{
    const int64_t most = 1 << 15;
    int64_t rows = lbi_least(queries * size_of(a, LBI_GROUP_AXIS), most);
    int64_t width = lbi_least(size_of(a, LBI_LAST_AXIS), most) +
                    lbi_least(a->v.shape[LBI_LAST_AXIS], most) + 64;
    int64_t keys = lbi_least(a->k.shape[LBI_PLACE_AXIS], most) + 32;
    return (rows + 8) * keys * width / (a->dy.rank ? 20 : 50);
}

/* The sums for dk and dv need all of the queries. */
static int64_t queries_of_a_job(const lbi_attention *a)
{
    int64_t queries = size_of(a, LBI_PLACE_AXIS);
    if (a->dy.rank)
        return queries;
    int64_t rows = JOB_ROWS;
    if (a->flags & LBI_CAUSAL && a->k.shape[LBI_PLACE_AXIS] < 8 * JOB_ROWS)
        rows = a->k.shape[LBI_PLACE_AXIS] < 8 * FEWEST_CAUSAL_ROWS ? FEWEST_CAUSAL_ROWS : rows / 2;
    return lbi_least(lbi_parts(rows, size_of(a, LBI_GROUP_AXIS)), queries);
}

/* The list ends in NULL. */
static void narrow(lb_view *const *views, int axis, int64_t first, int64_t most)
{
    for (lb_view *view = *views; view; view = *++views)
        if (view->rank)
            *view = lbi_view_slice(*view, axis, first, lbi_least(most, view->shape[axis] - first));
}

/* A job that lacks some of the heads has only one item of the batch. */
static lbi_attention part_of(const task *t, int64_t job)
{
    lbi_attention a = *t->whole;
    int64_t query = (t->query_parts - 1 - job % t->query_parts) * t->queries; /* longest first */
    int64_t head = job / t->query_parts % t->head_parts * t->heads;
    int64_t item = job / t->query_parts / t->head_parts * t->batch;
    a.options.first_head +=
        (item * size_of(&a, LBI_HEAD_AXIS) + head) * size_of(&a, LBI_GROUP_AXIS);
    a.options.first_query += query;
    lb_view *of_queries[] = {&a.q, &a.mask, &a.y, &a.dy, &a.dq, &a.dmask, NULL};
    lb_view *all[] = {&a.q, &a.mask, &a.y, &a.dy, &a.dq, &a.dmask, &a.k, &a.v, &a.dk, &a.dv, NULL};
    narrow(of_queries, LBI_PLACE_AXIS, query, t->queries);
    narrow(all, LBI_BATCH_AXIS, item, t->batch);
    narrow(all, LBI_HEAD_AXIS, head, t->heads);
    a.layer.context.backend = &t->core;
    return a;
}

static void run(void *context, unsigned worker, int64_t job)
{
    task *t = context;
    lbi_attention a = part_of(t, job);
    lb_context *own = &a.layer.context;
    own->workspace_bytes = lb_workspace_bytes(&t->core);
    own->workspace = t->memory + worker * own->workspace_bytes;
    own->estimate = own->estimate ? own->estimate : LB_ESTIMATE_DOUBLES;
    lb_status status = lbi_attention_in_tiles(&a);
    if (status != LB_OK)
        t->status = status;
}

static void cut(task *t)
{
    const lbi_attention *a = t->whole;
    int64_t batch = size_of(a, LBI_BATCH_AXIS);
    int64_t heads = size_of(a, LBI_HEAD_AXIS);
    t->queries = queries_of_a_job(a);
    t->query_parts = lbi_parts(size_of(a, LBI_PLACE_AXIS), t->queries);
    int64_t parts = batch * heads * t->query_parts;
    int64_t nanoseconds = nanoseconds_for(a, t->queries);
    t->workers = lbi_workers_for(nanoseconds * lbi_least(parts, 1 << 16));
    int64_t together = lbi_least(JOB_NANOSECONDS / nanoseconds + 1, lbi_parts(parts, t->workers));
    t->head_parts = lbi_parts(heads, together);
    t->heads = lbi_parts(heads, t->head_parts);
    t->batch = together > heads ? together / heads : 1;
    t->jobs = lbi_parts(batch, t->batch) * t->head_parts * t->query_parts;
}

/* Whether jobs keep most of the cores busy, within one workspace. */
static bool plan(task *t, const lbi_attention *a)
{
    if (!size_of(a, LBI_PLACE_AXIS) || !size_of(a, LBI_GROUP_AXIS))
        return false;
    t->whole = a;
    cut(t);
    const size_t room = lb_workspace_bytes(NULL);
    const int64_t wanted = t->workers;
    size_t tile_bytes = a->dy.rank ? BACKWARD_TILE_BYTES : FORWARD_TILE_BYTES;
    bool crowded = t->workers * (CORE_WORKSPACE_BYTES + tile_bytes) > room;
    t->core = lbi_cpu_backend;
    t->core.workspace_bytes = CORE_WORKSPACE_BYTES >> crowded;
    t->core.tile_bytes = tile_bytes >> crowded;
    /* No job is larger than the one that starts at the first query. */
    lbi_attention largest = part_of(t, t->query_parts - 1);
    while (t->core.tile_bytes < room && lbi_attention_tile_bytes(&largest) > t->core.tile_bytes)
        t->core.tile_bytes *= 2;
    int64_t fitting = (int64_t)(room / lb_workspace_bytes(&t->core));
    t->workers = (unsigned)lbi_least(lbi_least(wanted, fitting), t->jobs);
    return t->workers && (4 * t->workers >= wanted || nanoseconds_for(a, t->queries) < 1000000);
}

bool lbi_cpu_fuses(const lb_context *context, const lbi_attention *attention)
{
    (void)context;
    task t;
    return plan(&t, attention);
}

lb_status lbi_cpu_attention(const lb_context *context, const lbi_attention *attention)
{
    task t = {.status = LB_OK};
    plan(&t, attention);
    void *memory = context->workspace;
    if (!memory)
        LBI_TRY(lbi_cpu_allocate(context, t.workers * lb_workspace_bytes(&t.core), &memory));
    t.memory = memory;
    lbi_parallel(t.jobs, t.workers, run, &t);
    if (!context->workspace)
        lbi_cpu_release(context, memory);
    return t.status;
}
