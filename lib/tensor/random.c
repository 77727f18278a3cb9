/* Plans for the functions of <lastbit/random.h>. */
#include "random.h"

#include <inttypes.h>

#include <lastbit/kernel/reduce/term.h>
#include <lastbit/lastbit.h>
#include <lastbit/random.h>

#include "../base/sized.h"
#include "rows.h"

typedef struct drawing {
    lbi_layer layer;
    lbi_random_plan plan;
    lb_view key, views[LBI_RANDOM_VIEWS];
    const lb_view *first; /* a result, which gives the shape */
} drawing;

void lb_random_key(uint64_t seed, uint64_t number, uint64_t key[2])
{
    for (unsigned i = 0; i < 2; i++) {
        lbi_random drawn = lbi_philox(seed, i, number);
        key[i] = (uint64_t)drawn.words[0] << 32 | drawn.words[1];
    }
}

static lb_status begin(drawing *d, const char *call, const lb_context *context,
                       lbi_random_kind kind)
{
    *d = (drawing){.layer.call = call, .plan.kind = kind};
    return lbi_context_read(context, &d->layer.context);
}

static lb_status take(drawing *d, int which, const char *name, const lb_view *view, bool written)
{
    const char *call = d->layer.call;
    bool is_mask = which == LBI_RANDOM_MASK;
    if (!view)
        return lbi_view_check(call, name, view);
    lb_view *ours = &d->views[which];
    *ours = *view;
    /* A mask is checked as if its elements were twice as wide, and aligned. */
    ours->type = is_mask ? LB_F16 : d->plan.kind == LBI_RANDOM_INTEGERS ? LB_F64 : view->type;
    ours->data = is_mask && view->data ? ours : view->data;
    LBI_TRY((written ? lbi_result_check : lbi_view_check)(call, name, ours));
    if (!d->first) {
        d->first = ours;
        d->plan.type = ours->type;
        d->layer.working = ours->type == LB_F64 ? LB_F64 : LB_F32;
    }
    if (is_mask)
        ours->type = (lb_type)LBI_BOOLEANS;
    else
        LBI_TRY(lbi_view_check_type(call, name, ours, d->plan.type));
    d->plan.data[which] = ours->data = view->data;
    lb_view whole;
    if (written)
        LBI_TRY(lbi_view_stretch(call, "the result", d->first, ours, &whole));
    LBI_TRY(lbi_view_stretch(call, name, ours, d->first, ours));
    return lbi_layer_take_memory(&d->layer, name, ours, written);
}

static lb_status take_draw(drawing *d, const lb_draw *theirs)
{
    lb_draw draw = {.size = sizeof draw};
    if (!theirs)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the draw is NULL", d->layer.call);
    LBI_TRY(lbi_sized_read(&draw, sizeof draw, theirs, "lb_draw"));
    lb_random_key(draw.seed, draw.number, d->plan.options.key);
    d->plan.options.key_at = draw.key;
    if (!draw.key)
        return LB_OK;
    d->key = lb_dense_view(draw.key, LB_F64, 1, (int64_t[]){2});
    LBI_TRY(lbi_view_check(d->layer.call, "the key", &d->key));
    return lbi_layer_take_memory(&d->layer, "the key", &d->key, false);
}

static lb_status take_chance(drawing *d, double chance)
{
    if (!lbi_is_chance(chance))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the chance is %g, and must be from 0 to 1",
                        d->layer.call, chance);
    d->plan.options.threshold = (uint64_t)lb_mul_f64(chance, 0x1p32);
    return LB_OK;
}

static lb_status run(drawing *d, const lb_draw *draw)
{
    bool draws = d->plan.kind != LBI_DROPOUT_BACKWARD;
    if (draws)
        LBI_TRY(take_draw(d, draw));
    const lb_view *views[LBI_RANDOM_VIEWS];
    for (int i = 0; i < LBI_RANDOM_VIEWS; i++)
        views[i] = d->plan.data[i] ? &d->views[i] : d->first;
    d->plan.walk = lbi_walk_of(views, LBI_RANDOM_VIEWS, ~0U, draws ? -1 : LBI_RANDOM_OUT);
    return d->plan.walk.count ? LBI_RUN(&d->layer.context, random, &d->plan) : LB_OK;
}

/* The numbers of a type, counted from zero in both directions. A NaN lies beyond the infinities. */
static int64_t place_of(double number, lb_type type)
{
    uint64_t bits = type == LB_F64   ? lbi_f64_bits(number)
                    : type == LB_F32 ? lbi_f32_bits(lb_f64_to_f32(number))
                    : type == LB_F16 ? lb_f64_to_f16(number).bits
                                     : lb_f64_to_bf16(number).bits;
    uint64_t sign = UINT64_C(1) << (lbi_type_width(type) - 1);
    return bits & sign ? -(int64_t)(bits ^ sign) : (int64_t)bits;
}

static double number_at(int64_t place, lb_type type)
{
    uint64_t sign = UINT64_C(1) << (lbi_type_width(type) - 1);
    uint64_t bits = place < 0 ? sign | (uint64_t)-place : (uint64_t)place;
    return type == LB_F64   ? lbi_f64_value(bits)
           : type == LB_F32 ? lb_f32_to_f64(lbi_f32_value((uint32_t)bits))
           : type == LB_F16 ? lb_f16_to_f64((lb_f16){(unsigned short)bits})
                            : lb_bf16_to_f64((lb_bf16){(unsigned short)bits});
}

static int64_t infinite_place(lb_type type)
{
    return (int64_t)lbi_special_bits(LBI_PLUS_INFINITY, type);
}

static bool is_finite(double number, lb_type type)
{
    return imaxabs(place_of(number, type)) < infinite_place(type);
}

/* Whether it is from `least` to +inf, in the places of f64. */
static bool is_at_least(double number, int64_t least)
{
    return place_of(number, LB_F64) >= least && place_of(number, LB_F64) <= infinite_place(LB_F64);
}

static void set_numbers(drawing *d, double scale, double shift)
{
    d->plan.options.scale = lbi_layer_number(&d->layer, scale);
    d->plan.options.shift = lbi_layer_number(&d->layer, shift);
}

static void set_bounds(drawing *d, int64_t least, int64_t greatest)
{
    d->plan.options.least = lbi_layer_number(&d->layer, number_at(least, d->plan.type));
    d->plan.options.greatest = lbi_layer_number(&d->layer, number_at(greatest, d->plan.type));
}

lb_status lb_uniform(const lb_context *context, const lb_draw *draw, double low, double high,
                     const lb_view *out)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_UNIFORM));
    LBI_TRY(take(&d, LBI_RANDOM_OUT, "out", out, true));
    lb_type type = out->type;
    double width = lb_sub_f64(high, low);
    if (!is_finite(low, type) || !is_finite(high, type) || !is_finite(width, type) ||
        !is_at_least(width, 0))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: from %g to %g is no range in the type of out",
                        __func__, low, high);
    int64_t nearest = place_of(low, type);
    int64_t least = nearest + (place_of(number_at(nearest, type), LB_F64) < place_of(low, LB_F64));
    int64_t greatest = place_of(high, type) - 1;
    set_numbers(&d, width, low);
    set_bounds(&d, least > greatest ? nearest : least, least > greatest ? nearest : greatest);
    return run(&d, draw);
}

lb_status lb_normal(const lb_context *context, const lb_draw *draw, double mean, double deviation,
                    const lb_view *out)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_NORMAL));
    LBI_TRY(take(&d, LBI_RANDOM_OUT, "out", out, true));
    if (!is_at_least(deviation, 0))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the deviation is %g, and must be at least 0",
                        __func__, deviation);
    set_numbers(&d, deviation, mean);
    return run(&d, draw);
}

lb_status lb_exponential(const lb_context *context, const lb_draw *draw, double rate,
                         const lb_view *out)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_EXPONENTIAL));
    LBI_TRY(take(&d, LBI_RANDOM_OUT, "out", out, true));
    if (!is_at_least(rate, 1))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the rate is %g, and must be above 0", __func__,
                        rate);
    set_numbers(&d, lb_sub_f64(0, rate), 0);
    set_bounds(&d, 1, infinite_place(out->type));
    return run(&d, draw);
}

lb_status lb_random_integers(const lb_context *context, const lb_draw *draw, int64_t least,
                             int64_t greatest, const lb_view *out)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_RANDOM_INTEGERS));
    LBI_TRY(take(&d, LBI_RANDOM_OUT, "out", out, true));
    if (least > greatest)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: there is no integer from %" PRId64 " to %" PRId64,
                        __func__, least, greatest);
    d.plan.options.scale = (uint64_t)greatest - (uint64_t)least + 1;
    d.plan.options.shift = (uint64_t)least;
    return run(&d, draw);
}

lb_status lb_bernoulli(const lb_context *context, const lb_draw *draw, double chance,
                       const lb_view *mask)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_BERNOULLI));
    LBI_TRY(take(&d, LBI_RANDOM_MASK, "the mask", mask, true));
    LBI_TRY(take_chance(&d, chance));
    return run(&d, draw);
}

lb_status lb_dropout(const lb_context *context, const lb_draw *draw, const lb_view *x,
                     double chance, const lb_view *y, const lb_view *mask)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_DROPOUT));
    LBI_TRY(take(&d, LBI_RANDOM_OUT, "y", y, true));
    LBI_TRY(take(&d, LBI_RANDOM_X, "x", x, false));
    LBI_TRY(take(&d, LBI_RANDOM_MASK, "the mask", mask, true));
    LBI_TRY(take_chance(&d, chance));
    set_numbers(&d, lb_rcp_f64(lb_sub_f64(1, chance)), 0);
    return run(&d, draw);
}

lb_status lb_dropout_backward(const lb_context *context, const lb_view *dy, const lb_view *mask,
                              double scale, const lb_view *dx)
{
    drawing d;
    LBI_TRY(begin(&d, __func__, context, LBI_DROPOUT_BACKWARD));
    LBI_TRY(take(&d, LBI_RANDOM_OUT, "dx", dx, true));
    LBI_TRY(take(&d, LBI_RANDOM_X, "dy", dy, false));
    LBI_TRY(take(&d, LBI_RANDOM_MASK, "the mask", mask, false));
    set_numbers(&d, scale, 0);
    return run(&d, NULL);
}
