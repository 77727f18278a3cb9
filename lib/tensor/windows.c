/* Sums over windows as matrix products. y is the left matrix. The right one has a window of x in
 * each column, and is gathered some columns at a time. */
#include "windows.h"

#include <stdlib.h>
#include <string.h>

#define X LBI_WINDOW_X
#define Y LBI_WINDOW_Y
#define OUT LBI_WINDOW_OUT
#define BIAS LBI_WINDOW_BIAS

#define ALIGNMENT 256
/* A piece has this many columns if there is room, and an item with as many is a product itself. */
#define ENOUGH_COLUMNS 640
/* Elements that are no further apart are quicker to copy in a row than a few taps are. */
#define NEAR 32

#define BIT(axis) (1U << (axis))
#define RESULTS (BIT(LBI_AXIS_TAP) - 1)
#define TERMS (BIT(LBI_WINDOW_AXES) - BIT(LBI_AXIS_TAP))

/* Some axes, outermost first. */
typedef struct order {
    int count, axes[LBI_WINDOW_AXES];
} order;

typedef struct product {
    const lb_context *context;
    order terms, columns;
    order cuts;        /* the groups, and then all the columns */
    bool by_item;      /* items are a batch of products, and not among `columns` */
    bool terms_inside; /* a gathered window lies together */
    bool gathers, scatters;
    int64_t column_bytes, most_columns;
    char *piece;
} product;

static int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t aligned(int64_t bytes)
{
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static order one(int axis)
{
    return (order){1, {axis}};
}

static order three(int axis)
{
    return (order){3, {axis, axis + 1, axis + 2}};
}

static order joined(order outer, order inner)
{
    memcpy(outer.axes + outer.count, inner.axes, (size_t)inner.count * sizeof *inner.axes);
    outer.count += inner.count;
    return outer;
}

static int64_t count_of(const lbi_windows *w, order along)
{
    int64_t count = 1;
    for (int i = 0; i < along.count; i++)
        count *= w->shape[along.axes[i]];
    return count;
}

/* The stride of the innermost axis that is longer than 1. */
static int64_t step_of(const lbi_windows *w, int view, order along)
{
    for (int i = along.count - 1; i >= 0; i--)
        if (w->shape[along.axes[i]] > 1)
            return w->views[view].strides[along.axes[i]];
    return 0;
}

/* Whether the view could have one axis in place of these. */
static bool merges(const lbi_windows *w, int view, order along)
{
    int64_t step = step_of(w, view, along);
    for (int i = along.count - 1; i >= 0; i--) {
        int64_t size = w->shape[along.axes[i]];
        if ((size > 1 && w->views[view].strides[along.axes[i]] != step) ||
            __builtin_mul_overflow(step, size, &step))
            return false;
    }
    return true;
}

/* With the axes that are not among `axes` at size 1. */
static lb_view view_of(const lbi_windows *w, int view, unsigned axes)
{
    const lbi_window_view *from = w->views + view;
    lb_view made = {.type = from->type, .rank = LBI_WINDOW_AXES};
    for (int axis = 0; axis < LBI_WINDOW_AXES; axis++) {
        made.shape[axis] = axes >> axis & 1 ? w->shape[axis] : 1;
        made.strides[axis] = from->strides[axis];
    }
    return made;
}

static lbi_walk walk_of(const lbi_windows *w, unsigned axes, int count, int leader)
{
    lb_view views[LBI_WINDOW_VIEWS];
    const lb_view *all[LBI_WINDOW_VIEWS];
    for (int i = 0; i < count; i++) {
        views[i] = view_of(w, i, axes);
        all[i] = views + i;
    }
    return lbi_walk_of(all, count, axes, leader);
}

static void *first_of(const lbi_window_view *view)
{
    return view->data ? (char *)view->data + view->start * lbi_type_bytes(view->type) : NULL;
}

static bool leaves_x(const lbi_windows *w, int axis)
{
    const lbi_window_view *place = w->views + LBI_WINDOW_PLACE + axis;
    int64_t last = place->start;
    for (int at = LBI_AXIS_PLACE + axis; at < LBI_AXIS_CHANNEL; at += LBI_TAP_AXES)
        last += (w->shape[at] - 1) * place->strides[at];
    return place->start < 0 || last >= w->places[axis];
}

static bool is_padded(const lbi_windows *w)
{
    return leaves_x(w, 0) || leaves_x(w, 1) || leaves_x(w, 2);
}

static lb_status one_by_one(const lb_context *context, const lbi_windows *w, bool mends)
{
    const lbi_window_view *views = w->views;
    int leader = w->shape[LBI_AXIS_OUTPUT] == 1 && !mends ? X : OUT;
    lbi_windows_plan plan = {.x = views[X].data,
                             .y = views[Y].data,
                             .bias = views[BIAS].data,
                             .out = views[OUT].data,
                             .type = views[X].type,
                             .bias_type = views[BIAS].type,
                             .out_type = views[OUT].type,
                             .mends = mends,
                             .all_of_y =
                                 view_of(w, Y, TERMS | BIT(LBI_AXIS_GROUP) | BIT(LBI_AXIS_OUTPUT)),
                             .results = walk_of(w, RESULTS, LBI_WINDOW_VIEWS, leader)};
    plan.all_of_y.data = first_of(views + Y);
    for (int view = 0; view < LBI_WINDOW_VIEWS; view++)
        plan.starts[view] = views[view].start;
    for (int axis = 0; axis <= LBI_TAP_AXES; axis++) {
        plan.taps.counts[axis] = w->shape[LBI_AXIS_TAP + axis];
        plan.taps.x_steps[axis] = views[X].strides[LBI_AXIS_TAP + axis];
        plan.taps.y_steps[axis] = views[Y].strides[LBI_AXIS_TAP + axis];
    }
    for (int axis = 0; axis < LBI_TAP_AXES; axis++) {
        plan.taps.place_steps[axis] = views[LBI_WINDOW_PLACE + axis].strides[LBI_AXIS_TAP + axis];
        plan.taps.places[axis] = w->places[axis];
    }
    return LBI_RUN(context, windows, &plan);
}

/* `padded` says that `from` is x, parts of whose windows may lie outside it. */
static lb_status copy(const lb_context *context, const lbi_windows *w, order along,
                      const lbi_window_view *from, const lbi_window_view *to, bool padded)
{
    lbi_windows both = *w;
    both.views[X] = *from;
    both.views[OUT] = *to;
    lbi_gather_plan plan = {.x = from->data, .out = to->data, .type = to->type};
    for (int axis = 0; axis < LBI_TAP_AXES; axis++) {
        bool bounded = padded && leaves_x(w, axis);
        plan.places[axis] = bounded ? w->places[axis] : 1;
        if (!bounded)
            both.views[LBI_WINDOW_PLACE + axis] = (lbi_window_view){0};
    }
    for (int view = 0; view < Y; view++)
        plan.starts[view] = both.views[view].start;
    unsigned axes = 0;
    for (int i = 0; i < along.count; i++)
        axes |= BIT(along.axes[i]);
    plan.walk = walk_of(&both, axes, Y, OUT);
    return LBI_RUN(context, gather, &plan);
}

/* Moves a view to new memory, which it fills in that order. Returns what it was. */
static lbi_window_view move(lbi_windows *w, int view, order along, void *memory)
{
    lbi_window_view old = w->views[view];
    w->views[view] = (lbi_window_view){.data = memory, .type = old.type};
    int64_t step = 1;
    for (int i = along.count - 1; i >= 0; i--) {
        w->views[view].strides[along.axes[i]] = step;
        step *= w->shape[along.axes[i]];
    }
    return old;
}

static lb_view matrices(const product *p, const lbi_windows *w, int view, order rows, order columns)
{
    const lbi_window_view *from = w->views + view;
    return (lb_view){first_of(from),
                     from->type,
                     4,
                     {w->shape[LBI_AXIS_GROUP], p->by_item ? w->shape[LBI_AXIS_ITEM] : 1,
                      count_of(w, rows), count_of(w, columns)},
                     {from->strides[LBI_AXIS_GROUP], from->strides[LBI_AXIS_ITEM],
                      step_of(w, view, rows), step_of(w, view, columns)}};
}

static lb_status multiply(const product *p, lbi_windows w)
{
    order outputs = one(LBI_AXIS_OUTPUT);
    order batch = p->cuts;
    batch.count -= p->columns.count;
    char *memory = p->piece;
    if (p->gathers) {
        order along = p->terms_inside ? joined(p->cuts, p->terms)
                                      : joined(joined(batch, p->terms), p->columns);
        lbi_window_view x = move(&w, X, along, memory);
        LBI_TRY(copy(p->context, &w, along, &x, w.views + X, true));
        memory += aligned(count_of(&w, along) * lbi_type_bytes(x.type));
    }
    bool outputs_inside = llabs(step_of(&w, OUT, outputs)) == 1;
    order results =
        outputs_inside ? joined(p->cuts, outputs) : joined(joined(batch, outputs), p->columns);
    lbi_window_view out = p->scatters ? move(&w, OUT, results, memory) : w.views[OUT];
    lb_view a = matrices(p, &w, Y, outputs, p->terms);
    lb_view b = matrices(p, &w, X, p->terms, p->columns);
    lb_view bias = matrices(p, &w, BIAS, outputs, p->columns);
    lb_view sums = matrices(p, &w, OUT, outputs, p->columns);
    LBI_TRY(lb_matmul(p->context, &a, &b, bias.data ? &bias : NULL, &sums));
    return p->scatters ? copy(p->context, &w, results, w.views + OUT, &out, false) : LB_OK;
}

/* Cuts the columns along the axes from `depth` on, until they fit. */
// NOLINTNEXTLINE(misc-no-recursion)
static lb_status in_pieces(const product *p, const lbi_windows *w, int depth)
{
    int64_t columns = count_of(w, p->cuts);
    if (columns <= p->most_columns)
        return multiply(p, *w);
    int axis = p->cuts.axes[depth];
    int64_t size = w->shape[axis];
    int64_t fitting = most(p->most_columns / (columns / size), 1);
    int64_t each = lbi_steps_over(size, lbi_steps_over(size, fitting));
    for (int64_t first = 0; first < size; first += each) {
        lbi_windows part = *w;
        part.shape[axis] = least(each, size - first);
        for (int view = 0; view < LBI_WINDOW_VIEWS; view++)
            part.views[view].start += first * part.views[view].strides[axis];
        LBI_TRY(in_pieces(p, &part, depth + 1));
    }
    return LB_OK;
}

/* The orders follow the memory of x, so that the gather reads and writes runs. */
static product product_for(const lb_context *context, const lbi_windows *w)
{
    order taps = three(LBI_AXIS_TAP);
    order places = three(LBI_AXIS_PLACE);
    order channels = one(LBI_AXIS_CHANNEL);
    order items = one(LBI_AXIS_ITEM);
    bool channels_inside = step_of(w, X, channels) == 1;
    bool items_inside = step_of(w, X, items) == 1;
    int last = LBI_TAP_AXES - 1;
    product p = {.context = context,
                 .terms = channels_inside ? joined(taps, channels) : joined(channels, taps),
                 .columns = items_inside ? joined(places, items) : joined(items, places),
                 .terms_inside = channels_inside ||
                                 (!items_inside &&
                                  w->shape[LBI_AXIS_TAP + last] > w->shape[LBI_AXIS_PLACE + last])};
    p.cuts = joined(one(LBI_AXIS_GROUP), p.columns);
    p.by_item = !items_inside && count_of(w, places) >= ENOUGH_COLUMNS &&
                !(merges(w, OUT, p.columns) && (is_padded(w) || merges(w, X, p.columns)));
    if (p.by_item)
        p.columns = places;
    int64_t terms = count_of(w, p.terms);
    p.gathers = terms && (is_padded(w) || !merges(w, X, p.terms) || !merges(w, X, p.columns));
    p.scatters = !merges(w, OUT, p.columns);
    p.column_bytes = p.gathers * terms * lbi_type_bytes(w->views[X].type) +
                     p.scatters * w->shape[LBI_AXIS_OUTPUT] * lbi_type_bytes(w->views[OUT].type);
    return p;
}

/* The scratch memory has a copy of y, if that is no matrix, and then one piece. A piece is no
 * larger than the backend's tiles, unless y is. */
static lb_status by_products(const lb_context *context, lbi_windows w)
{
    const lb_backend *backend = context->backend;
    product p = product_for(context, &w);
    order outputs = one(LBI_AXIS_OUTPUT);
    bool outputs_inside = llabs(step_of(&w, Y, outputs)) <= NEAR;
    order of_y = joined(one(LBI_AXIS_GROUP),
                        outputs_inside ? joined(p.terms, outputs) : joined(outputs, p.terms));
    int64_t y_bytes = aligned(count_of(&w, of_y) * lbi_type_bytes(w.views[Y].type));
    int64_t copied = y_bytes && !merges(&w, Y, p.terms) ? y_bytes : 0;
    int64_t tiles = (int64_t)backend->tile_bytes - ALIGNMENT;
    int64_t room = most(tiles, y_bytes / w.shape[LBI_AXIS_GROUP]);
    p.most_columns = count_of(&w, p.cuts);
    if (p.column_bytes) {
        /* A smaller piece stays in the caches. */
        int64_t in_group = p.most_columns / w.shape[LBI_AXIS_GROUP];
        int64_t wanted = most(tiles / 4 / p.column_bytes, least(in_group, ENOUGH_COLUMNS));
        p.most_columns = most(least(least(wanted, room / p.column_bytes), p.most_columns), 1);
    }
    size_t bytes = (size_t)(copied + p.most_columns * p.column_bytes) + ALIGNMENT;
    void *own = NULL;
    if (!context->workspace || bytes > backend->tile_bytes)
        LBI_TRY(backend->allocate(context, bytes, &own));
    char *memory = own ? own : (char *)context->workspace + backend->workspace_bytes;
    p.piece = memory + copied;
    lb_status status = LB_OK;
    if (copied) {
        lbi_window_view y = move(&w, Y, of_y, memory);
        status = copy(context, &w, of_y, &y, w.views + Y, false);
    }
    if (status == LB_OK)
        status = in_pieces(&p, &w, 0);
    if (own)
        backend->release(context, own);
    return status;
}

lb_status lbi_windows_run(const lb_context *context, const lbi_windows *windows)
{
    lbi_windows w = *windows;
    order results = joined(three(LBI_AXIS_GROUP), three(LBI_AXIS_PLACE));
    if (!count_of(&w, results))
        return LB_OK;
    bool has_terms = w.places[0] && w.places[1] && w.places[2] && w.shape[LBI_AXIS_CHANNEL] &&
                     count_of(&w, three(LBI_AXIS_TAP));
    if (!has_terms) {
        /* One tap of no channels, which falls outside x. The operands may have no address. */
        w.views[X] = w.views[Y] = (lbi_window_view){.type = w.views[X].type};
        w.shape[LBI_AXIS_CHANNEL] = w.places[0] = 0;
        for (int axis = 0; axis < LBI_TAP_AXES; axis++)
            w.shape[LBI_AXIS_TAP + axis] = 1;
        if (!w.views[BIAS].data)
            return copy(context, &w, results, w.views + X, w.views + OUT, true);
    }
    if (w.shape[LBI_AXIS_OUTPUT] <= context->backend->few_outputs)
        return one_by_one(context, &w, false);
    LBI_TRY(by_products(context, w));
    return has_terms && is_padded(&w) ? one_by_one(context, &w, true) : LB_OK;
}
