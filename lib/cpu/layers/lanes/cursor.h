/* Where the rows in hand lie, and moving their elements from and to lanes. It follows f32.h or
 * f64.h. */
#ifndef LBI_CPU_LAYERS_LANES_CURSOR_H
#define LBI_CPU_LAYERS_LANES_CURSOR_H

#include <lastbit/kernel/reduce/layers/row.h>

#include "../../reduce/axes.h"
#include "../work.h"

#define WORKING_BYTES (WORKING == LB_F64 ? 8 : 4)

/* The ways to read a whole piece that need no call. Each has a bit for each view. */
enum {
    DENSE,
    DENSE_BF16,
    DENSE_F16,
    REPEATED
};
#define WAY(way, view) (1U << (8 * (way) + (view)))

typedef struct cursor {
    const lbi_rows_plan *plan;
    bool across, estimates;
    int rows; /* in hand: 1, unless the lanes run across them */
    unsigned ways;
    int64_t offsets[LBI_ROW_VIEWS]; /* of the first row, in elements */
    int64_t lane_steps[LBI_ROW_VIEWS];
    char *first[LBI_ROW_VIEWS];
    int64_t place_bytes[LBI_ROW_VIEWS]; /* along the innermost axis */
    char *kept;
    int64_t kept_places, kept_place_bytes;
} cursor;

LBI_INLINE int64_t bytes_of(int type)
{
    return type == LBI_BOOLEANS ? 1 : lbi_type_bytes((lb_type)type);
}

LBI_INLINE void copy_each(char *to, int64_t to_step, const char *from, int64_t from_step, int count,
                          int64_t bytes)
{
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        memcpy(to + i * to_step * bytes, from + i * from_step * bytes, (size_t)bytes);
}

LBI_INLINE void copy_elements(void *to, int64_t to_step, const void *from, int64_t from_step,
                              int count, int type)
{
    if (type == WORKING)
        copy_each(to, to_step, from, from_step, count, WORKING_BYTES);
    else if (type == LBI_BOOLEANS)
        copy_each(to, to_step, from, from_step, count, 1);
    else
        copy_each(to, to_step, from, from_step, count, 2);
}

LBI_INLINE lbi_number read_one(const void *from)
{
    uint64_t wide = 0;
    uint32_t narrow = 0;
    memcpy(WORKING == LB_F64 ? (void *)&wide : &narrow, from, WORKING_BYTES);
    return from_bits(wide | narrow);
}

LBI_INLINE lbi_piece read_booleans(const unsigned char *from)
{
    lbi_u32 words[LBI_LANES];
    for (int i = 0; i < LBI_LANES; i++)
        words[i] = from[i] ? 0 : LBI_F32_SIGN | LBI_F32_INF;
    return from_floats(lbi_load(words));
}

/* `count` elements, `step` apart. The other lanes may hold anything. */
LBI_COLD lbi_piece gathered(const void *from, int type, int64_t step, int count)
{
    if (type == WORKING && step == 1)
        return read_lanes(from, WORKING, count);
    if (type == WORKING && step == 0)
        return read_one(from);
    lbi_u64 room[LBI_LANES];
    if (step != 1 || count < LBI_LANES) {
        lbi_store_f64(room, lbi_wide_of(0));
        copy_elements(room, 1, from, step, count, type);
        from = room;
    }
    return type == LBI_BOOLEANS ? read_booleans(from) : read_lanes(from, (lb_type)type, LBI_LANES);
}

LBI_COLD void scatter(void *to, int type, int64_t step, int count, lbi_piece a)
{
    lbi_u64 room[LBI_LANES];
    write_lanes(room, (lb_type)type, a);
    if (type == LB_F32 && step == 1)
        lbi_store_words(to, lbi_load(room), count);
    else
        copy_elements(to, step, room, 1, count, type);
}

LBI_INLINE char *address(const cursor *c, int view, int64_t offset)
{
    return c->first[view] + offset * bytes_of(c->plan->types[view]);
}

LBI_INLINE char *place_address(const cursor *c, int view, int64_t place)
{
    return address(c, view, lbi_walk_offset(&c->plan->along, view, place));
}

/* Whether the lanes lie one step apart: in a row of several axes, they may span two runs. */
LBI_INLINE bool has_one_step(const cursor *c, int64_t place, int count)
{
    const lbi_walk *along = &c->plan->along;
    return c->across || along->rank <= 1 ||
           place % along->shape[along->rank - 1] + count <= along->shape[along->rank - 1];
}

/* These two move any piece of any view. */
LBI_COLD lbi_piece load_piece(const cursor *c, int view, int64_t place, int count)
{
    int type = c->plan->types[view];
    if (has_one_step(c, place, count))
        return gathered(place_address(c, view, place), type, c->lane_steps[view], count);
    lbi_u64 room[LBI_LANES] = {0};
    for (int i = 0; i < count; i++)
        copy_elements((char *)room + i * bytes_of(type), 1, place_address(c, view, place + i), 1, 1,
                      type);
    return gathered(room, type, 1, LBI_LANES);
}

LBI_COLD void store_piece(const cursor *c, int view, int64_t place, int count, lbi_piece a)
{
    int type = c->plan->types[view];
    if (has_one_step(c, place, count)) {
        scatter(place_address(c, view, place), type, c->lane_steps[view], count, a);
        return;
    }
    lbi_u64 room[LBI_LANES];
    write_lanes(room, (lb_type)type, a);
    for (int i = 0; i < count; i++)
        copy_elements(place_address(c, view, place + i), 1, (char *)room + i * bytes_of(type), 1, 1,
                      type);
}

LBI_INLINE unsigned way_of(int type, int64_t step, int view)
{
    if (type == WORKING)
        return step == 1 ? WAY(DENSE, view) : step == 0 ? WAY(REPEATED, view) : 0;
    if (step != 1)
        return 0;
    return type == LB_BF16 ? WAY(DENSE_BF16, view) : type == LB_F16 ? WAY(DENSE_F16, view) : 0;
}

LBI_INLINE void start_cursor(cursor *c, const lbi_row_work *work, void *kept)
{
    const lbi_rows_plan *plan = work->plan;
    c->plan = plan;
    c->across = work->across;
    c->estimates = work->estimates;
    c->rows = 0;
    c->ways = 0;
    for (int view = 0; view < LBI_ROW_VIEWS; view++) {
        int type = plan->types[view];
        c->first[view] = NULL;
        c->lane_steps[view] = lbi_inner_step(c->across ? &plan->rows : &plan->along, view);
        c->place_bytes[view] = lbi_inner_step(&plan->along, view) * bytes_of(type);
        c->ways |= plan->along.rank <= 1 ? way_of(type, c->lane_steps[view], view) : 0;
    }
    c->kept = kept;
    c->kept_place_bytes = (c->across ? LBI_LANES : 1) * WORKING_BYTES;
    c->kept_places = (int64_t)work->kept_bytes / c->kept_place_bytes;
}

#endif
