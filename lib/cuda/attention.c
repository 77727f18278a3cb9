/* Chooses and launches attention's own kernels. They estimate in doubles, and work in f32. No
 * setting of a kernel is a length, so a growing cache compiles nothing. */
#include "tensor/attention.h"

#include "cuda/backend.h"
#include "cuda/sources/attention/launch.h"

#define LONGEST (1 << 24)    /* places, heads, and their product over 64, so that ints hold them */
#define WIDEST_IN_STRIPS 128 /* whose lines fit a thread's registers */
#define MOST_SPLIT 8
#define TILE_BYTES ((int64_t)sizeof(lbi_u32) * LBI_AT_TILE * LBI_AT_TILE)
/* With fewer blocks than this, the general route is as fast. */
#define FEWEST_STRIPS 32
/* Scores take a share of memory that is small beside a model's other activations. */
#define ROOM_OVER_Q 16
#define LEAST_ROOM (INT64_C(64) << 20)

typedef enum route {
    NONE,
    ROWS,
    STRIPS
} route;

typedef struct job {
    const lbi_gpu *gpu;
    const lbi_attention *a;
    lbi_at_launch launch;
    int features, values, all_heads;
    void *own; /* scratch memory that is not the caller's */
    int split; /* the blocks of a cluster, in the route ROWS */
} job;

static int64_t ceiling(int64_t a, int64_t b)
{
    return (a + b - 1) / b;
}

static int64_t within(int64_t least, int64_t a, int64_t most)
{
    return a < least ? least : a > most ? most : a;
}

static int widest(const job *j)
{
    return j->features > j->values ? j->features : j->values;
}

static int64_t most_room(const job *j)
{
    return (int64_t)lb_workspace_bytes(&j->gpu->backend);
}

static bool measure(job *j)
{
    const lbi_attention *a = j->a;
    const int64_t *shape = a->q.shape;
    int64_t heads = shape[LBI_HEAD_AXIS] * shape[LBI_GROUP_AXIS];
    int64_t all_heads = shape[LBI_BATCH_AXIS] * heads;
    int64_t queries = shape[LBI_PLACE_AXIS];
    int64_t keys = a->k.shape[LBI_PLACE_AXIS];
    int64_t sizes[] = {all_heads, queries, keys, shape[LBI_LAST_AXIS], a->v.shape[LBI_LAST_AXIS]};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        if (sizes[i] < 1 || sizes[i] > LONGEST)
            return false;
    int64_t diagonal =
        a->flags & LBI_CAUSAL ? within(-queries, a->options.first_query, keys) : keys;
    int64_t strips = ceiling(queries, LBI_AT_TILE);
    j->features = (int)shape[LBI_LAST_AXIS];
    j->values = (int)a->v.shape[LBI_LAST_AXIS];
    j->all_heads = (int)all_heads;
    j->launch = (lbi_at_launch){
        .options = a->options,
        .heads = (int)heads,
        .group = (int)shape[LBI_GROUP_AXIS],
        .queries = (int)queries,
        .keys = (int)keys,
        .diagonal = (int)diagonal,
        .head_count = (int)all_heads,
        .strips = (int)strips,
        .key_tiles = (int)ceiling(keys, LBI_AT_TILE),
        .lead = (int)(ceiling(diagonal + strips * LBI_AT_TILE, LBI_AT_TILE) - strips + 1)};
    return all_heads * (queries > keys ? queries : keys) / LBI_AT_TILE <= LONGEST;
}

static int64_t row_shared_bytes(const job *j)
{
    return LBI_AT_ROW_SHARED + 16 * ceiling(j->launch.keys, 4 * (int64_t)j->split);
}

/* In the backward pass: w, dx and the spans of one key head. */
static int64_t key_head_bytes(const job *j)
{
    const lbi_at_launch *l = &j->launch;
    return l->group * (2 * TILE_BYTES * lbi_at_tiles_before(l, l->strips) +
                       l->strips * (int64_t)sizeof(lbi_at_span));
}

static route choose(job *j)
{
    const lbi_gpu *gpu = j->gpu;
    const lbi_at_launch *l = &j->launch;
    if (j->a->layer.working != LB_F32 || j->a->dmask.rank || !measure(j))
        return NONE;
    int64_t room = most_room(j);
    bool fits = widest(j) <= WIDEST_IN_STRIPS && LBI_AT_TILE_SHARED(widest(j)) <= gpu->shared_bytes;
    if (j->a->dy.rank)
        return fits && key_head_bytes(j) <= room ? STRIPS : NONE;

    /* A strip takes about as long as 8 rows, and alone it leaves a multiprocessor mostly idle. */
    int64_t rows = (int64_t)j->all_heads * l->queries;
    bool few = l->queries <= 8 || rows <= 8 * (int64_t)gpu->multiprocessors;
    bool clusters = gpu->architecture == 90 && gpu->nvrtc.major >= 12;
    j->split = clusters ? MOST_SPLIT : 1;
    while (j->split > 1 && rows * j->split > 2 * (int64_t)gpu->multiprocessors)
        j->split /= 2;
    if (few && widest(j) <= LBI_AT_ROW_THREADS && row_shared_bytes(j) <= gpu->shared_bytes)
        return ROWS;
    return fits && FEWEST_STRIPS * TILE_BYTES * l->key_tiles <= room ? STRIPS : NONE;
}

bool lbi_gpu_fuses(const lb_context *context, const lbi_attention *a)
{
    job j = {.gpu = (const lbi_gpu *)context->backend, .a = a};
    bool doubles =
        context->estimate ? context->estimate == LB_ESTIMATE_DOUBLES : j.gpu->fast_doubles;
    return doubles && choose(&j) != NONE;
}

/* Says whether its lines are made of aligned runs of four. */
static bool describe(const lb_view *view, lbi_at_tensor *tensor)
{
    int64_t bytes = (int)view->type == LBI_BOOLEANS ? 1 : lbi_type_bytes(view->type);
    const int64_t *strides = view->strides;
    *tensor = (lbi_at_tensor){view->data, strides[LBI_BATCH_AXIS] * bytes,
                              strides[LBI_GROUP_AXIS] * bytes, strides[LBI_PLACE_AXIS] * bytes,
                              strides[LBI_LAST_AXIS] * bytes};
    uint64_t starts =
        (uintptr_t)view->data | (uint64_t)(tensor->batch_step | tensor->head_step |
                                           tensor->place_step | view->shape[LBI_LAST_AXIS] * bytes);
    return view->rank && strides[LBI_LAST_AXIS] == 1 && starts % (uint64_t)(4 * bytes) == 0;
}

/* That a multiprocessor holds at once. */
static int resident_blocks(const job *j)
{
    return widest(j) <= WIDEST_IN_STRIPS / 2 ? 3 : 2;
}

static lb_status compile(const lbi_gpu_call *call, job *j, route chosen, const char *file,
                         const char *name, lbi_cu_kernel *kernel)
{
    const lbi_attention *a = j->a;
    const lb_view *views[LBI_AT_TENSORS] = {&a->q,  &a->k,  &a->v,  &a->mask, &a->y,
                                            &a->dy, &a->dq, &a->dk, &a->dv};
    int types[LBI_AT_TENSORS];
    unsigned packed = 0;
    for (int i = 0; i < LBI_AT_TENSORS; i++) {
        types[i] = views[i]->rank ? (int)views[i]->type : LBI_ABSENT;
        packed |= (unsigned)describe(views[i], j->launch.tensors + i) << i;
    }
    if (chosen == ROWS)
        packed &= ~(1U << LBI_AT_MASK);
    return lbi_gpu_kernel(
        call, kernel, file, name,
        "#define FLAGS %d\n#define FEATURES %d\n#define VALUES %d\n"
        "#define TYPES %d,%d,%d,%d,%d,%d,%d,%d,%d\n#define PACKED %u\n#define %s %d\n",
        a->flags & LBI_DROPS, j->features, j->values, types[0], types[1], types[2], types[3],
        types[4], types[5], types[6], types[7], types[8], packed,
        chosen == ROWS ? "SPLIT" : "BLOCKS", chosen == ROWS ? j->split : resident_blocks(j));
}

static lb_status in_rows(const lbi_gpu_call *call, job *j)
{
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(compile(call, j, ROWS, "attention/rows.cu", "lbi_attend_rows", &kernel));
    lbi_gpu_grid grid = {{(unsigned)(j->all_heads * j->launch.queries * j->split)},
                         {LBI_AT_ROW_THREADS},
                         (unsigned)row_shared_bytes(j)};
    return lbi_gpu_launch(call, kernel, grid, (void *[]){&j->launch});
}

static lb_status launch_strips(const lbi_gpu_call *call, job *j, lbi_cu_kernel kernel,
                               int64_t blocks)
{
    lbi_gpu_grid grid = {
        {(unsigned)blocks}, {LBI_AT_TILE_THREADS}, (unsigned)LBI_AT_TILE_SHARED(widest(j))};
    return lbi_gpu_launch(call, kernel, grid, (void *[]){&j->launch});
}

/* How many of `count` things to hold at once, where each takes so many bytes. */
static int64_t affordable(const job *j, int64_t bytes, int64_t least, int64_t count)
{
    int64_t of_q =
        (int64_t)j->all_heads * j->launch.queries * j->features * lbi_type_bytes(j->a->q.type);
    int64_t room = within(LEAST_ROOM, ROOM_OVER_Q * of_q, most_room(j));
    return within(1, within(least, room / bytes, INT64_MAX), count);
}

/* The scores may take all of the workspace, with its room for tiles. */
static lb_status take_room(const lbi_gpu_call *call, job *j, int64_t bytes)
{
    if (!call->context->workspace)
        LBI_TRY(lbi_gpu_allocate(call, (size_t)bytes, &j->own));
    j->launch.planes[0] = j->own ? j->own : call->context->workspace;
    return LB_OK;
}

static lb_status forward(lbi_gpu_call *call, job *j, lbi_cu_kernel kernel)
{
    lbi_at_launch *l = &j->launch;
    int64_t strip_bytes = l->key_tiles * TILE_BYTES;
    int64_t resident = (int64_t)resident_blocks(j) * j->gpu->multiprocessors;
    int64_t blocks = affordable(j, strip_bytes, FEWEST_STRIPS,
                                within(1, (int64_t)j->all_heads * l->strips, resident));
    LBI_TRY(take_room(call, j, blocks * strip_bytes));
    return launch_strips(call, j, kernel, blocks);
}

/* A few key heads at a time, in equal rounds. */
static lb_status backward(lbi_gpu_call *call, job *j, lbi_cu_kernel for_queries)
{
    lbi_at_launch *l = &j->launch;
    lbi_cu_kernel for_keys = NULL;
    if (j->a->dk.rank || j->a->dv.rank)
        LBI_TRY(compile(call, j, STRIPS, "attention/keys.cu", "lbi_attend_keys", &for_keys));
    int64_t key_heads = j->all_heads / l->group;
    int64_t held =
        ceiling(key_heads, ceiling(key_heads, affordable(j, key_head_bytes(j), 1, key_heads)));
    LBI_TRY(take_room(call, j, held * key_head_bytes(j)));
    int64_t plane = held * l->group * lbi_at_tiles_before(l, l->strips) * LBI_AT_TILE * LBI_AT_TILE;
    l->planes[1] = l->planes[0] + plane;
    l->spans = (void *)(l->planes[1] + plane);
    for (int64_t first = 0; first < key_heads; first += held) {
        int64_t count = within(1, key_heads - first, held);
        l->first_head = (int)(first * l->group);
        l->head_count = (int)(count * l->group);
        LBI_TRY(launch_strips(call, j, for_queries, (int64_t)l->head_count * l->strips));
        if (for_keys)
            LBI_TRY(launch_strips(call, j, for_keys, 2 * count * l->key_tiles));
    }
    return LB_OK;
}

lb_status lbi_gpu_attention(lbi_gpu_call *call, const lbi_attention *a)
{
    job j = {.gpu = call->gpu, .a = a};
    if (choose(&j) == ROWS)
        return in_rows(call, &j);
    lbi_cu_kernel kernel = NULL;
    LBI_TRY(compile(call, &j, STRIPS, "attention/queries.cu", "lbi_attend_queries", &kernel));
    lb_status status = (a->dy.rank ? backward : forward)(call, &j, kernel);
    if (j.own)
        lbi_gpu_free(call, j.own);
    return status;
}
