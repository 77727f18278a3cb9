/* Formulas on the CPU. Each step is a call on a piece that stays in the first-level cache.
 *
 * A piece is a box: all of a group's inner axes, and a part of the next one. So short rows make no
 * short pieces. The steps work in a view's own memory if its box is dense, and else in a buffer.
 */
#include <string.h>

#include "../backend.h"
#include "../strided.h"
#include "../threads.h"
#include "plain.h"

/* The elements of one job. Each takes about a nanosecond for every four steps. */
#define SHARE 16384
#define BUFFER_BYTES 24576
/* A piece is a multiple of this, even with a buffer of doubles for each step. */
#define GRAIN 16
#define LINE 64
/* With fewer steps, the processor's own prefetching does as well. */
#define MANY_STEPS 8
/* A row that is shorter costs more to start on than to copy. */
#define SHORT_ROW 12
/* A row this long is a piece by itself, which spares a strided view the copy. */
#define LONG_ROW 256

_Static_assert(BUFFER_BYTES / LB_FORMULA_STEPS / sizeof(double) >= GRAIN, "a piece may be empty");

/* How one thread goes through one group. */
typedef struct pass {
    const lb_formula *formula;
    const lbi_group *group;
    const lbi_group_walk *walk;
    bool uniform[LB_FORMULA_STEPS];
    int buffer_of[LB_FORMULA_STEPS]; /* or -1 */
    int result_of[LB_FORMULA_STEPS]; /* the view that first stores a computed value, or -1 */
    unsigned exposed;                /* loads that are still needed when their memory is written */
    int64_t buffer_bytes;

    /* A piece is up to `blocks` blocks of `block` elements, along the axis `split`. */
    int split;
    int64_t block, blocks;
    int computed;    /* the steps that do arithmetic on each piece */
    unsigned ahead;  /* the views that are fetched early */
    unsigned direct; /* the views whose box is dense */

    char *values[LB_FORMULA_STEPS];
    struct {
        const char *start;
        int64_t blocks;
    } held[LB_FORMULA_VIEWS]; /* what a load's buffer has */
    _Alignas(64) char buffers[BUFFER_BYTES];
} pass;

static char *buffer_of(pass *p, int step)
{
    return p->buffers + p->buffer_of[step] * p->buffer_bytes;
}

static void find_results(pass *p)
{
    const lbi_step *steps = p->formula->steps;
    p->exposed = 0;
    for (int i = 0; i < p->formula->count; i++) {
        p->result_of[i] = -1;
        if (steps[i].op != LBI_STEP_store)
            continue;
        int value = steps[i].in[0];
        bool computed = !p->uniform[value] && steps[value].arity && p->result_of[value] < 0;
        if (computed)
            p->result_of[value] = steps[i].place;
        for (int k = 0; k < p->formula->count; k++)
            if (steps[k].op == LBI_STEP_load && steps[k].last_use > (computed ? value : i) &&
                p->group->data[steps[k].place] == p->group->data[steps[i].place])
                p->exposed |= 1U << steps[k].place;
    }
}

static bool is_temporary(const pass *p, int step)
{
    return !p->uniform[step] && p->formula->steps[step].arity;
}

typedef struct buffers {
    int count, spares;
    int64_t width; /* of the widest element */
    int spare[LB_FORMULA_STEPS];
} buffers;

/* Only a temporary can share, since the others are filled before any step runs. */
static void give_buffer(pass *p, buffers *all, int step)
{
    int64_t bytes = lbi_type_bytes(p->formula->steps[step].type);
    all->width = bytes > all->width ? bytes : all->width;
    p->buffer_of[step] =
        is_temporary(p, step) && all->spares ? all->spare[--all->spares] : all->count++;
}

static void share_buffers(pass *p, buffers *all)
{
    const lbi_step *steps = p->formula->steps;
    all->count = all->spares = 0;
    all->width = 0;
    for (int i = 0; i < p->formula->count; i++) {
        const lbi_step *step = &steps[i];
        bool in_memory =
            step->op == LBI_STEP_load ? !(p->exposed >> step->place & 1) : p->result_of[i] >= 0;
        p->buffer_of[i] = -1;
        if (p->uniform[i])
            continue;
        if (!lbi_step_writes(step) && (p->walk || !in_memory))
            give_buffer(p, all, i);
        for (int k = 0; k < step->arity; k++) {
            int in = step->in[k];
            bool ends = steps[in].last_use == i && !memchr(step->in, in, (size_t)k);
            if (p->uniform[in] && p->buffer_of[in] < 0)
                give_buffer(p, all, in);
            else if (is_temporary(p, in) && ends && p->buffer_of[in] >= 0)
                all->spare[all->spares++] = p->buffer_of[in];
        }
    }
}

static void choose_box(pass *p, int64_t most)
{
    const lbi_group_walk *walk = p->walk;
    p->split = 0;
    p->block = 1;
    p->blocks = most;
    p->direct = ~p->exposed;
    if (!walk)
        return;
    for (p->split = walk->rank - 1; p->split > 0; p->block *= walk->shape[p->split--]) {
        int64_t size = walk->shape[p->split];
        if (size > most / p->block / 2 || size >= LONG_ROW)
            break;
    }
    p->blocks = most / p->block;
    for (int k = 0; k < p->formula->views; k++) {
        int64_t step = 1;
        for (int axis = walk->rank - 1; axis >= p->split; step *= walk->shape[axis--])
            p->direct &= ~((unsigned)(walk->strides[k][axis] != step) << k);
    }
}

/* Computes what is the same for all elements, and spreads it over its buffer. */
static void compute_uniform(pass *p, int64_t length)
{
    uint64_t bits[LB_FORMULA_STEPS];
    for (int i = 0; i < p->formula->count; i++) {
        const lbi_step *step = &p->formula->steps[i];
        intptr_t size = lbi_type_bytes(step->type);
        if (!p->uniform[i])
            continue;
        bits[i] = step->known == LBI_FROM_HOST && step->last_use ? p->group->scalars[step->scalar]
                                                                 : step->bits;
        if (step->op == LBI_STEP_load)
            memcpy(&bits[i], p->group->data[step->place], (size_t)size);
        else if (step->known == LBI_ON_DEVICE)
            bits[i] = lbi_cpu_step_once(step, bits);
        if (p->buffer_of[i] >= 0) {
            p->values[i] = buffer_of(p, i);
            lbi_copy_strided(p->values[i], size, (const char *)&bits[i], 0, length, size);
        }
    }
}

typedef struct box {
    const lbi_group_walk *walk;
    const int64_t *strides;
    intptr_t size;
    bool stores;
} box;

static void move_line(const box *b, char *buffer, intptr_t gap, char *at, int axis, int64_t count)
{
    intptr_t stride = b->strides[axis] * b->size;
    if (b->stores)
        lbi_copy_strided(at, stride, buffer, gap, count, b->size);
    else
        lbi_copy_strided(buffer, gap, at, stride, count, b->size);
}

/* Copies `count` blocks of `block` elements along an axis, to or from a buffer. */
static void move(const box *b, char *buffer, char *at, int axis, int64_t count, int64_t block)
{
    if (axis == b->walk->rank - 1) {
        move_line(b, buffer, b->size, at, axis, count);
    } else if (axis == b->walk->rank - 2 && block < SHORT_ROW && block < count) {
        for (int64_t i = 0; i < block; i++)
            move_line(b, buffer + i * b->size, block * b->size,
                      at + i * b->strides[axis + 1] * b->size, axis, count);
    } else {
        int64_t next = b->walk->shape[axis + 1];
        int64_t inner = block / next;
        for (int64_t i = 0; i < count; i++)
            move(b, buffer + i * block * b->size, at + i * b->strides[axis] * b->size, axis + 1,
                 next, inner);
    }
}

static void move_piece(const pass *p, const lbi_step *step, char *buffer, char *at, int64_t blocks)
{
    intptr_t size = lbi_type_bytes(step->type);
    bool stores = step->op == LBI_STEP_store;
    if (p->walk)
        move(&(box){p->walk, p->walk->strides[step->place], size, stores}, buffer, at, p->split,
             blocks, p->block);
    else
        memcpy(stores ? at : buffer, stores ? buffer : at, (size_t)(blocks * size));
}

/* A broadcast operand often has the same box again. */
static void load(pass *p, int i, char *at, int64_t blocks)
{
    const lbi_step *step = &p->formula->steps[i];
    int k = step->place;
    p->values[i] = p->direct >> k & 1 ? at : buffer_of(p, i);
    if (p->values[i] == at || (p->held[k].start == at && p->held[k].blocks >= blocks))
        return;
    move_piece(p, step, p->values[i], at, blocks);
    p->held[k].start = at;
    p->held[k].blocks = blocks;
}

static void raise_flag(const char *conditions, size_t n, const char *value, void *flag)
{
    char any = 0;
    for (size_t i = 0; i < n; i++)
        any = (char)(any | conditions[i]);
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    if (any)
        __atomic_store_n((uint32_t *)flag, bits, __ATOMIC_RELAXED);
}

/* Only a piece's first and last steps touch memory, which would idle during the others. So each
 * step asks for its part of the next piece. */
static void fetch_ahead(const pass *p, char *const *starts, size_t n, int step)
{
    const lb_formula *formula = p->formula;
    for (unsigned left = p->ahead; left; left &= left - 1) {
        int k = __builtin_ctz(left);
        size_t bytes = n * (size_t)lbi_type_bytes(formula->types[k]);
        for (size_t at = (size_t)step * LINE; at < bytes; at += (size_t)p->computed * LINE)
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the end */
            __builtin_prefetch((const void *)((uintptr_t)starts[k] + bytes + at), 0, 2);
    }
}

static void run_piece(pass *p, char *const *starts, int64_t blocks)
{
    const lbi_step *steps = p->formula->steps;
    size_t n = (size_t)(blocks * p->block);
    int computed = 0;
    for (int i = 0; i < p->formula->count; i++)
        if (steps[i].op == LBI_STEP_load && !p->uniform[i])
            load(p, i, starts[steps[i].place], blocks);
    for (int i = 0; i < p->formula->count; i++) {
        const lbi_step *step = &steps[i];
        if (!is_temporary(p, i))
            continue;
        char *arrays[LBI_MOST_OPERANDS + 1] = {NULL};
        for (int k = 0; k < step->arity; k++)
            arrays[k] = p->values[step->in[k]];
        if (step->op == LBI_STEP_flag) {
            raise_flag(arrays[0], n, arrays[1], p->group->data[step->place]);
        } else if (step->op != LBI_STEP_store) {
            fetch_ahead(p, starts, n, computed++);
            int result = p->result_of[i];
            p->values[i] =
                result >= 0 && p->direct >> result & 1 ? starts[result] : buffer_of(p, i);
            arrays[step->arity] = p->values[i];
            lbi_cpu_step(step, n, arrays);
        } else if (arrays[0] != starts[step->place]) {
            move_piece(p, step, arrays[0], starts[step->place], blocks);
        }
    }
}

/* Returns how many blocks are left along the split axis. */
static int64_t locate(const pass *p, int64_t block, char **starts)
{
    const lb_formula *formula = p->formula;
    int64_t places[LB_VIEW_RANK];
    for (int axis = p->split; axis > 0; block /= p->walk->shape[axis--])
        places[axis] = block % p->walk->shape[axis];
    places[0] = block;
    for (int k = 0; k < formula->views; k++) {
        if (!(((formula->loads & ~p->group->singles) | formula->stores) >> k & 1))
            continue;
        int64_t offset = p->walk ? 0 : block;
        for (int axis = 0; p->walk && axis <= p->split; axis++)
            offset += places[axis] * p->walk->strides[k][axis];
        starts[k] = p->group->data[k] + offset * lbi_type_bytes(formula->types[k]);
    }
    return p->walk ? p->walk->shape[p->split] - places[p->split] : INT64_MAX;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Does the blocks that begin among those elements. Every job of a group chooses the same box. */
static void run_range(const lb_formula *formula, const lbi_group *group, int64_t from, int64_t to)
{
    pass p;
    p.formula = formula;
    p.group = group;
    p.walk = group->walk;
    lbi_formula_uniform(formula, group->singles, p.uniform);
    find_results(&p);
    buffers all;
    share_buffers(&p, &all);
    int64_t most = all.count ? BUFFER_BYTES / (all.count * all.width) : SHARE;
    most -= most % (most > LBI_GROUP_ALIGNED ? LBI_GROUP_ALIGNED : GRAIN);
    p.buffer_bytes = most * all.width;
    choose_box(&p, most);
    p.computed = 0;
    for (int i = 0; i < formula->count; i++)
        p.computed += is_temporary(&p, i) && !lbi_step_writes(&formula->steps[i]);
    p.ahead = p.computed >= MANY_STEPS
                  ? p.direct & ((formula->loads & ~group->singles) | formula->stores)
                  : 0;
    compute_uniform(&p, least(most, group->count));
    memset(p.held, 0, (size_t)formula->views * sizeof *p.held);

    int64_t end = (to + p.block - 1) / p.block;
    for (int64_t at = (from + p.block - 1) / p.block, blocks = 0; at < end; at += blocks) {
        char *starts[LB_FORMULA_VIEWS] = {NULL};
        blocks = least(least(p.blocks, end - at), locate(&p, at, starts));
        run_piece(&p, starts, blocks);
    }
}

static void run_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const lbi_formula_plan *plan = context;
    const lbi_group *group = plan->groups;
    int64_t from = group->first + job * SHARE;
    for (size_t left = plan->count; left > 1; left -= left / 2)
        group += group[left / 2].first <= from ? left / 2 : 0;
    for (; group < plan->groups + plan->count && group->first < from + SHARE; group++)
        if (from < group->first + group->count)
            run_range(plan->formula, group, from > group->first ? from - group->first : 0,
                      least(group->count, from + SHARE - group->first));
}

lb_status lbi_cpu_formula(const lb_context *context, const lbi_formula_plan *plan)
{
    (void)context;
    lbi_formula_plan part = *plan;
    part.count = plan->in_order ? 1 : plan->count;
    for (; part.groups < plan->groups + plan->count; part.groups += part.count) {
        const lbi_group *last = &part.groups[part.count - 1];
        int64_t count = last->first + last->count - part.groups->first;
        unsigned workers = lbi_workers_for(count * ((plan->formula->count + 3) / 4));
        lbi_parallel((count + SHARE - 1) / SHARE, workers, run_share, &part);
    }
    return LB_OK;
}
