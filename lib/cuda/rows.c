/* Launches the layers' formulas. A kernel is compiled for its formula, types and layout. */
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>

#include "cuda/sources/layers/launch.h"

#include "cuda/backend.h"
#include "tensor/rows.h"

#define WARP 32
#define SMALL_BLOCK 128
#define SMALLEST_CREW 4
#define LARGEST_CREW 1024
#define MOST_PIECES 4
#define LOAD_BYTES 16
/* Enough for each multiprocessor to hide its latencies. It leaves a thread 64 registers. */
#define BUSY_THREADS 1024
/* Its crew has a thread for each element of the fringes. */
#define SHORTEST_WITH_FRINGES 1024
#define SHORTEST_PART 32
/* What a kernel keeps for itself, at most. */
#define FIXED_SHARED_BYTES 2200
/* Below this a thread's terms fit its accumulator with no carry, and places fit an int. */
#define LONG_ROW (INT64_C(1) << 29)
#define MOST_BLOCKS (INT64_C(1) << 30)

/* The kernel's settings, which it has in capitals. */
typedef struct layout {
    int lanes;      /* the elements of a piece */
    int crew;       /* the threads on a row, a power of two */
    int pieces;     /* that a thread has in hand */
    bool loops;     /* the row is longer than those */
    bool adjacent;  /* a piece's elements are neighbours, and dense views are aligned for that */
    bool fringes;   /* they are aligned only between the row's two ends */
    unsigned dense; /* the views whose step along the row is 1 */
    unsigned held;  /* those that are loaded ahead */
    int split;
    unsigned shelves; /* the bytes of shared memory for kept pieces */
} layout;

typedef struct job {
    lbi_cu_kernel kernel;
    layout layout;
    lbi_rows_launch launch;
} job;

static int64_t ceiling(int64_t a, int64_t b)
{
    return (a + b - 1) / b;
}

static int block_threads(const layout *l)
{
    return l->crew > WARP ? l->crew : SMALL_BLOCK;
}

/* Whether neighbouring rows lie nearer to each other than a row's elements do. */
static bool lies_across(const lbi_rows_plan *plan)
{
    const lbi_walk *rows = &plan->rows;
    const lbi_walk *along = &plan->along;
    return rows->rank && along->rank &&
           llabs(rows->strides[LBI_X][rows->rank - 1]) <
               llabs(along->strides[LBI_X][along->rank - 1]);
}

static bool is_aligned(const lbi_rows_plan *plan, int view, int lanes)
{
    int type = plan->types[view];
    int64_t size = type == LBI_BOOLEANS ? 1 : lbi_type_bytes((lb_type)type);
    uint64_t all = (uintptr_t)plan->data[view];
    for (int axis = 0; axis < plan->rows.rank; axis++)
        all |= (uint64_t)(plan->rows.strides[view][axis] * size);
    return all % (uint64_t)(lanes * size < LOAD_BYTES ? lanes * size : LOAD_BYTES) == 0;
}

/* Whether each row of the view is as far from aligned as that of x. */
static bool is_like_x(const lbi_rows_plan *plan, int view, int lanes)
{
    bool alike = plan->types[view] == plan->types[LBI_X] &&
                 ((uintptr_t)plan->data[view] - (uintptr_t)plan->data[LBI_X]) % LOAD_BYTES == 0;
    for (int axis = 0; axis < plan->rows.rank; axis++)
        alike &= (plan->rows.strides[view][axis] - plan->rows.strides[LBI_X][axis]) % lanes == 0;
    return alike;
}

static layout memory_layout(const lbi_rows_plan *plan)
{
    const lbi_walk *along = &plan->along;
    layout l = {.lanes = LOAD_BYTES / (int)lbi_type_bytes((lb_type)plan->types[LBI_X])};
    bool dense = along->rank == 1 && along->strides[LBI_X][0] == 1 && !lies_across(plan) &&
                 plan->formula != LBI_FORMULA_mend;
    bool aligned = dense && along->count % l.lanes == 0;
    /* Dropout's words come in fours from the row's start. */
    bool alike = dense && along->count >= SHORTEST_WITH_FRINGES && !(plan->flags & LBI_DROPS);
    for (int view = 0; along->rank == 1 && view < LBI_ROW_VIEWS; view++)
        if (along->strides[view][0] == 1) {
            l.dense |= 1U << view;
            aligned &= is_aligned(plan, view, l.lanes);
            alike &= is_like_x(plan, view, l.lanes);
        }
    l.adjacent = aligned || alike;
    l.fringes = !aligned && alike;
    if (!l.adjacent && l.lanes > 4)
        l.lanes = 4;
    l.held = 1U << LBI_X;
    if (plan->formula != LBI_FORMULA_norm && along->strides[LBI_DY][0])
        l.held |= 1U << LBI_DY;
    return l;
}

static bool keeps_pieces(const lbi_rows_plan *plan)
{
    return plan->formula == LBI_FORMULA_softmax ||
           (plan->flags & LBI_ATTENDS && !(plan->flags & LBI_RESUMES));
}

/* Small crews spend least on joining their sums, so a crew grows only to hold its row, or to give
 * the GPU enough threads. */
static void choose_crew(const lbi_gpu *gpu, const lbi_rows_plan *plan, layout *l)
{
    int64_t pieces = ceiling(plan->along.count, l->lanes);
    int64_t enough = (int64_t)gpu->multiprocessors * BUSY_THREADS / 4;
    bool alone = plan->formula == LBI_FORMULA_mend || l->split == LBI_PARTS ||
                 (lies_across(plan) && plan->rows.count >= enough);
    l->crew = 1;
    while (!alone && l->crew < LARGEST_CREW && l->crew < pieces &&
           (l->crew < SMALLEST_CREW || l->crew < ceiling(pieces, MOST_PIECES) ||
            plan->rows.count < enough / l->crew))
        l->crew *= 2;
    l->loops = l->crew < ceiling(pieces, MOST_PIECES) || l->split;
    l->pieces = l->loops ? MOST_PIECES : pieces ? (int)ceiling(pieces, l->crew) : 1;
    if (l->split == LBI_AFTER_PARTS)
        l->crew = WARP;
    if (!l->loops || l->crew < LARGEST_CREW)
        return;
    int64_t bytes = ceiling(pieces, l->crew) * l->crew * l->lanes * lbi_type_bytes(plan->working);
    if (keeps_pieces(plan) && bytes <= gpu->shared_bytes - FIXED_SHARED_BYTES)
        l->shelves = (unsigned)bytes;
    else if (l->adjacent && plan->rows.count > gpu->multiprocessors)
        l->crew /= 2; /* one block then computes while another loads */
}

static lb_status compile(const lbi_gpu_call *call, const lbi_rows_plan *plan, job *j)
{
    const layout *l = &j->layout;
    const int *types = plan->types;
    _Static_assert(LBI_ROW_VIEWS == 7, "each view's type is a setting");
    return lbi_gpu_kernel(
        call, &j->kernel, "layers/rows.cu", "lbi_rows",
        "#define FORMULA %d\n#define FLAGS %d\n#define WORKS_IN_F64 %d\n"
        "#define TYPES %d, %d, %d, %d, %d, %d, %d\n#define ESTIMATES %d\n#define MANY_AXES %d\n"
        "#define LONG_ROWS %d\n#define THREADS %d\n#define BLOCKS %d\n#define LANES %d\n"
        "#define CREW %d\n#define PIECES %d\n#define LOOPS %d\n#define ADJACENT %d\n#define "
        "FRINGES %d\n"
        "#define DENSE %u\n#define HELD %u\n#define SPLIT %d\n#define SHELVES %d\n",
        plan->formula, plan->flags, plan->working == LB_F64, types[0], types[1], types[2], types[3],
        types[4], types[5], types[6], call->estimate != LB_ESTIMATE_NONE, plan->along.rank > 1,
        plan->along.count > LONG_ROW, block_threads(l), BUSY_THREADS / block_threads(l), l->lanes,
        l->crew, l->pieces, l->loops, l->adjacent, l->fringes, l->dense, l->held, l->split,
        l->shelves != 0);
}

static void fill_launch(const lbi_rows_plan *plan, lbi_rows_launch *launch)
{
    *launch = (lbi_rows_launch){.options = plan->options, .parts = 1};
    memcpy(launch->data, plan->data, sizeof launch->data);
    lbi_gpu_walk_of(&plan->rows, &launch->rows);
    lbi_gpu_walk_of(&plan->along, &launch->along);
    int64_t length = plan->along.count;
    double inverse = lb_rcp_f64((double)length);
    uint64_t bits;
    memcpy(&bits, &inverse, sizeof bits);
    bool inexact = length & (length - 1);
    launch->inverse[0] = bits - inexact;
    launch->inverse[1] = bits + inexact;
}

/* The parts of each row, to keep the GPU busy with a thread on each. */
static int64_t part_length(const lbi_gpu_call *call, const lbi_rows_plan *plan)
{
    int64_t length = plan->along.count;
    if (plan->formula != LBI_FORMULA_norm_weights || call->estimate == LB_ESTIMATE_NONE ||
        !lies_across(plan))
        return length;
    int64_t busy = (int64_t)call->gpu->multiprocessors * BUSY_THREADS;
    int64_t parts = ceiling(busy, ceiling(plan->rows.count, SMALL_BLOCK) * SMALL_BLOCK);
    return ceiling(ceiling(length, parts), SHORTEST_PART) * SHORTEST_PART;
}

/* Adds a plan's one or two jobs. */
static lb_status prepare(lbi_gpu_call *call, const lbi_rows_plan *plan, job *jobs, int *count)
{
    job *j = jobs + (*count)++;
    fill_launch(plan, &j->launch);
    j->layout = memory_layout(plan);
    j->launch.part_length = part_length(call, plan);
    if (j->launch.part_length < plan->along.count) {
        j->launch.parts = ceiling(plan->along.count, j->launch.part_length);
        LBI_TRY(lbi_gpu_workspace(call,
                                  (size_t)(j->launch.parts * plan->rows.count * LBI_PART_BYTES),
                                  &j->launch.estimates));
        j[1] = *j;
        j->layout.split = LBI_PARTS;
        choose_crew(call->gpu, plan, &j->layout);
        LBI_TRY(compile(call, plan, j));
        j = jobs + (*count)++;
        j->layout.split = LBI_AFTER_PARTS;
    }
    choose_crew(call->gpu, plan, &j->layout);
    return compile(call, plan, j);
}

static lb_status launch(const lbi_gpu_call *call, job *j)
{
    int threads = block_threads(&j->layout);
    int64_t block_rows = threads / j->layout.crew;
    lbi_rows_launch *l = &j->launch;
    for (; l->first_row < l->rows.count; l->first_row += MOST_BLOCKS * block_rows) {
        int64_t blocks = ceiling(l->rows.count - l->first_row, block_rows);
        lbi_gpu_grid grid = {{(unsigned)(blocks < MOST_BLOCKS ? blocks : MOST_BLOCKS),
                              j->layout.split == LBI_PARTS ? (unsigned)l->parts : 1},
                             {(unsigned)threads},
                             j->layout.shelves};
        LBI_TRY(lbi_gpu_launch(call, j->kernel, grid, (void *[]){l}));
    }
    return LB_OK;
}

lb_status lbi_gpu_rows(lbi_gpu_call *call, const lbi_rows_plan *plan)
{
    job jobs[2 * LBI_MOST_ROW_PLANS];
    int count = 0;
    for (; plan; plan = plan->next)
        LBI_TRY(prepare(call, plan, jobs, &count));
    for (int i = 0; i < count; i++)
        LBI_TRY(launch(call, jobs + i));
    return LB_OK;
}
