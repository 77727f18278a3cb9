/* Checks a convolution, and turns it into sums over windows. */
#include <inttypes.h>
#include <stdlib.h>

#include <lastbit/convolution.h>

#include "../base/sized.h"
#include "windows.h"

#define RANK (2 + LBI_TAP_AXES)
/* Of a tensor with its padding, so that sums of a few offsets cannot overflow. */
#define LARGEST_REACH (INT64_C(1) << 58)

/* The views have three axes of places, the first of which may have been added. The windows lie in
 * `wide`, which is x unless the convolution is transposed, and give the places of `narrow`. */
typedef struct convolution {
    const char *call;
    lb_context context;
    lb_convolution_options options;
    lb_view wide, narrow, weight;
} convolution;

static lb_view with_three_axes(const lb_view *view)
{
    lb_view made = *view;
    made.rank = RANK;
    for (int axis = 2, from = 2 + view->rank - RANK; axis < RANK; axis++, from++) {
        made.shape[axis] = from < 2 ? 1 : view->shape[from];
        made.strides[axis] = from < 2 ? 0 : view->strides[from];
    }
    return made;
}

static lb_status read_options(convolution *c, const lb_convolution_options *theirs, int axes)
{
    lb_convolution_options given = {.size = sizeof given};
    if (theirs)
        LBI_TRY(lbi_sized_read(&given, sizeof given, theirs, "lb_convolution_options"));
    lb_convolution_options *ours = &c->options;
    *ours = (lb_convolution_options){.groups = given.groups + !given.groups,
                                     .stride = {1, 1, 1},
                                     .dilation = {1, 1, 1},
                                     .transposed = given.transposed};
    bool negative = given.groups < 0;
    for (int from = 0, axis = LBI_TAP_AXES - axes; from < axes; from++, axis++) {
        negative |= (given.stride[from] | given.padding[from] | given.dilation[from]) < 0;
        ours->stride[axis] = given.stride[from] + !given.stride[from];
        ours->padding[axis] = given.padding[from];
        ours->dilation[axis] = given.dilation[from] + !given.dilation[from];
    }
    return negative ? lbi_fail(LB_ERROR_ARGUMENT, "%s: an option is negative", c->call) : LB_OK;
}

static bool within_reach(int64_t count, int64_t step, int64_t stride)
{
    int64_t reach = 0;
    return !__builtin_mul_overflow(count + 1, step, &reach) &&
           !__builtin_mul_overflow(reach, stride + 1, &reach) && reach < LARGEST_REACH / 4;
}

/* The three views have been checked, each on its own. */
static lb_status begin(convolution *c, const lb_view *x, const lb_view *weight, const lb_view *y,
                       const lb_convolution_options *options)
{
    bool fits = x->rank > 2 && x->rank <= RANK && weight->rank == x->rank && y->rank == x->rank;
    LBI_TRY(read_options(c, options, fits ? x->rank - 2 : 0));
    int64_t groups = c->options.groups;
    const lb_view *wide = c->options.transposed ? y : x;
    const lb_view *narrow = c->options.transposed ? x : y;
    if (!fits || x->shape[0] != y->shape[0] || narrow->shape[1] != weight->shape[0] ||
        narrow->shape[1] % groups || wide->shape[1] % groups ||
        wide->shape[1] / groups != weight->shape[1])
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "%s: the shapes of x, the weight and y, %s, %s and %s, do not fit a "
                        "convolution along 1 to 3 axes in %" PRId64 " groups",
                        c->call, lbi_shape_of(x).text, lbi_shape_of(weight).text,
                        lbi_shape_of(y).text, groups);
    c->wide = with_three_axes(wide);
    c->narrow = with_three_axes(narrow);
    c->weight = with_three_axes(weight);
    for (int axis = 0, at = 2; at < RANK; axis++, at++) {
        int64_t stride = llabs(c->wide.strides[at]) | llabs(c->narrow.strides[at]);
        if (!within_reach(c->narrow.shape[at], c->options.stride[axis], stride) ||
            !within_reach(0, c->options.stride[axis], llabs(c->weight.strides[at])) ||
            !within_reach(c->weight.shape[at], c->options.dilation[axis], stride) ||
            !within_reach(0, c->options.padding[axis], stride))
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: the stride, padding or dilation is too large",
                            c->call);
    }
    return LB_OK;
}

/* Gives the first two axes of a tensor their roles, and the rest those from `rest` on. The groups
 * divide axis `grouped`. */
static void take(lbi_windows *w, int view, const lb_view *from, int grouped, int first, int second,
                 int rest)
{
    lbi_window_view *to = w->views + view;
    *to = (lbi_window_view){.data = from->data, .type = from->type};
    for (int axis = 0; axis < from->rank; axis++) {
        int role = axis == 0 ? first : axis == 1 ? second : rest + axis - 2;
        w->shape[role] = from->shape[axis] / (axis == grouped ? w->shape[LBI_AXIS_GROUP] : 1);
        to->strides[role] = from->strides[axis];
        if (axis == grouped)
            to->strides[LBI_AXIS_GROUP] = w->shape[role] * from->strides[axis];
    }
}

/* Says where the windows lie along one axis of x. */
static void aim(lbi_windows *w, const lb_view *x, int axis, int64_t first, int64_t place_step,
                int64_t tap_step)
{
    lbi_window_view *place = w->views + LBI_WINDOW_PLACE + axis;
    lbi_window_view *view = w->views + LBI_WINDOW_X;
    int64_t stride = x->strides[2 + axis];
    w->places[axis] = x->shape[2 + axis];
    place->start = first;
    place->strides[LBI_AXIS_PLACE + axis] = place_step;
    place->strides[LBI_AXIS_TAP + axis] = tap_step;
    view->start += first * stride;
    view->strides[LBI_AXIS_PLACE + axis] = place_step * stride;
    view->strides[LBI_AXIS_TAP + axis] = tap_step * stride;
}

/* Narrows a transposed convolution to the places of y that are `phase` modulo the stride. They all
 * have the same taps, which meet x in a window when they are taken from the last. */
static void keep_phase(const convolution *c, lbi_windows *w, int axis, int64_t phase)
{
    int64_t stride = c->options.stride[axis];
    int64_t dilation = c->options.dilation[axis];
    int64_t padded = phase + c->options.padding[axis];
    int64_t *taps = w->shape + LBI_AXIS_TAP + axis;
    int64_t last = *taps - 1;
    while (last >= 0 && (padded - last * dilation) % stride)
        last--;
    int64_t apart = 1;
    while (apart <= last && apart * dilation % stride)
        apart++;
    *taps = last < 0 ? 0 : last / apart + 1;
    aim(w, &c->narrow, axis, (padded - last * dilation) / stride, 1,
        *taps > 1 ? apart * dilation / stride : 1);

    lbi_window_view *weight = w->views + LBI_WINDOW_Y;
    weight->start += last * weight->strides[LBI_AXIS_TAP + axis];
    weight->strides[LBI_AXIS_TAP + axis] *= -apart;
    lbi_window_view *y = w->views + LBI_WINDOW_OUT;
    int64_t *places = w->shape + LBI_AXIS_PLACE + axis;
    *places = lbi_steps_over(*places - phase, stride);
    y->start += phase * y->strides[LBI_AXIS_PLACE + axis];
    y->strides[LBI_AXIS_PLACE + axis] *= stride;
}

static lb_status in_phases(const convolution *c, const lbi_windows *all)
{
    int64_t phases[LBI_TAP_AXES];
    int64_t count = 1;
    for (int axis = 0; axis < LBI_TAP_AXES; axis++) {
        int64_t places = all->shape[LBI_AXIS_PLACE + axis];
        phases[axis] = places < c->options.stride[axis] ? places : c->options.stride[axis];
        count *= phases[axis];
    }
    for (int64_t turn = 0; turn < count; turn++) {
        lbi_windows w = *all;
        int64_t rest = turn;
        for (int axis = 0; axis < LBI_TAP_AXES; rest /= phases[axis++])
            keep_phase(c, &w, axis, rest % phases[axis]);
        LBI_TRY(lbi_windows_run(&c->context, &w));
    }
    return LB_OK;
}

static lb_status check_operand(const convolution *c, const char *name, const lb_view *view,
                               const lb_view *x, const lb_view *out)
{
    LBI_TRY(x ? lbi_view_check_type(c->call, name, view, x->type)
              : lbi_view_check(c->call, name, view));
    return lbi_result_apart(c->call, name, view, out, false);
}

lb_status lb_convolution(const lb_context *context, const lb_view *x, const lb_view *weight,
                         const lb_view *bias, const lb_convolution_options *options,
                         const lb_view *y)
{
    convolution c = {.call = __func__};
    LBI_TRY(lbi_context_read(context, &c.context));
    LBI_TRY(lbi_result_check(c.call, "y", y));
    LBI_TRY(check_operand(&c, "x", x, NULL, y));
    LBI_TRY(check_operand(&c, "the weight", weight, x, y));
    LBI_TRY(begin(&c, x, weight, y, options));
    lbi_windows w = {.shape = {c.options.groups}};
    if (bias) {
        LBI_TRY(check_operand(&c, "the bias", bias, bias->type == y->type ? y : x, y));
        if (bias->rank != 1 || bias->shape[0] != y->shape[1])
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "%s: the shape of the bias is %s, and y has %" PRId64 " channels",
                            c.call, lbi_shape_of(bias).text, y->shape[1]);
        take(&w, LBI_WINDOW_BIAS, bias, 0, LBI_AXIS_OUTPUT, 0, 0);
    }
    bool turned = c.options.transposed;
    take(&w, LBI_WINDOW_X, turned ? &c.narrow : &c.wide, 1, LBI_AXIS_ITEM, LBI_AXIS_CHANNEL,
         LBI_AXIS_PLACE);
    take(&w, LBI_WINDOW_OUT, turned ? &c.wide : &c.narrow, 1, LBI_AXIS_ITEM, LBI_AXIS_OUTPUT,
         LBI_AXIS_PLACE);
    take(&w, LBI_WINDOW_Y, &c.weight, 0, turned ? LBI_AXIS_CHANNEL : LBI_AXIS_OUTPUT,
         turned ? LBI_AXIS_OUTPUT : LBI_AXIS_CHANNEL, LBI_AXIS_TAP);
    if (turned)
        return in_phases(&c, &w);
    for (int axis = 0; axis < LBI_TAP_AXES; axis++)
        aim(&w, &c.wide, axis, -c.options.padding[axis], c.options.stride[axis],
            c.options.dilation[axis]);
    return lbi_windows_run(&c.context, &w);
}

/* The same sums, in which the batch and the channels trade roles, and so do taps and places. */
lb_status lb_convolution_weight_gradient(const lb_context *context, const lb_view *x,
                                         const lb_view *dy, const lb_convolution_options *options,
                                         const lb_view *dweight)
{
    convolution c = {.call = __func__};
    LBI_TRY(lbi_context_read(context, &c.context));
    LBI_TRY(lbi_result_check(c.call, "dweight", dweight));
    LBI_TRY(check_operand(&c, "x", x, NULL, dweight));
    LBI_TRY(check_operand(&c, "dy", dy, x, dweight));
    LBI_TRY(begin(&c, x, dweight, dy, options));
    lbi_windows w = {.shape = {c.options.groups}};
    take(&w, LBI_WINDOW_X, &c.wide, 1, LBI_AXIS_CHANNEL, LBI_AXIS_ITEM, LBI_AXIS_PLACE);
    take(&w, LBI_WINDOW_Y, &c.narrow, 1, LBI_AXIS_CHANNEL, LBI_AXIS_OUTPUT, LBI_AXIS_TAP);
    take(&w, LBI_WINDOW_OUT, &c.weight, 0, LBI_AXIS_OUTPUT, LBI_AXIS_ITEM, LBI_AXIS_PLACE);
    for (int axis = 0; axis < LBI_TAP_AXES; axis++)
        aim(&w, &c.wide, axis, -c.options.padding[axis], c.options.dilation[axis],
            c.options.stride[axis]);
    return lbi_windows_run(&c.context, &w);
}
