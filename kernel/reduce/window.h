/* The terms of one result of a convolution, on every device. Scalar.
 *
 * They are products of x and y, along three axes of taps and one of channels. Each tap falls on a
 * place of x. Those that fall outside it are left out, so the rest are a box.
 */
#ifndef LBI_REDUCE_WINDOW_H
#define LBI_REDUCE_WINDOW_H

#include <lastbit/kernel/reduce/term.h>

#define LBI_TAP_AXES 3

/* The views of a walk through the results. Those from LBI_WINDOW_PLACE have no memory: the offset
 * in each is the place, along one axis of x, on which the first tap falls. */
enum {
    LBI_WINDOW_X,
    LBI_WINDOW_OUT,
    LBI_WINDOW_PLACE,
    LBI_WINDOW_Y = LBI_WINDOW_PLACE + LBI_TAP_AXES,
    LBI_WINDOW_BIAS,
    LBI_WINDOW_VIEWS
};

typedef struct {
    /* The axes of taps, and then that of the channels. */
    lbi_i64 counts[LBI_TAP_AXES + 1], x_steps[LBI_TAP_AXES + 1], y_steps[LBI_TAP_AXES + 1];
    lbi_i64 place_steps[LBI_TAP_AXES]; /* at least 1 */
    lbi_i64 places[LBI_TAP_AXES];      /* that x has */
} lbi_taps;

/* The taps that fall within x, and where the first lies in x and in y. */
typedef struct {
    lbi_i64 x, y, counts[LBI_TAP_AXES];
    int whole;
} lbi_box;

/* The steps that it takes to cover a distance above 0. */
LBI_INLINE lbi_i64 lbi_steps_over(lbi_i64 distance, lbi_i64 step)
{
    return distance <= step ? 1 : step == 1 ? distance : (distance + step - 1) / step;
}

/* `offsets` are a result's, in each view. */
LBI_INLINE lbi_box lbi_box_of(const lbi_taps *taps, const lbi_i64 *offsets)
{
    lbi_box box = {offsets[LBI_WINDOW_X], offsets[LBI_WINDOW_Y], {0}, 1};
    LBI_UNROLL
    for (int axis = 0; axis < LBI_TAP_AXES; axis++) {
        lbi_i64 count = taps->counts[axis];
        lbi_i64 step = taps->place_steps[axis];
        lbi_i64 place = offsets[LBI_WINDOW_PLACE + axis];
        lbi_i64 excess = place + (count - 1) * step + 1 - taps->places[axis];
        if (place < 0) {
            lbi_i64 before = lbi_steps_over(-place, step);
            box.x += before * taps->x_steps[axis];
            box.y += (before < count ? before : 0) * taps->y_steps[axis];
            count -= before;
        }
        if (excess > 0)
            count -= lbi_steps_over(excess, step);
        box.counts[axis] = count > 0 ? count : 0;
        box.whole &= count == taps->counts[axis];
    }
    return box;
}

#endif
