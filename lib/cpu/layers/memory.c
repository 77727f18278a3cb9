/* Pieces from the views' memory, and back. */
#include <lastbit/kernel/number/f32.h>
#include <lastbit/lastbit.h>

#include "pieces.h"

static size_t bytes_of(int type)
{
    return type == LBI_BOOLEANS ? 1 : (size_t)lbi_type_bytes((lb_type)type);
}

static char *address(const lbi_row *row, int view, int64_t offset)
{
    return (char *)row->plan->data[view] +
           (row->offsets[view] + offset) * (int64_t)bytes_of(row->plan->types[view]);
}

LBI_INLINE void move_run(int64_t count, size_t bytes, const char *from, int64_t from_step, char *to,
                         int64_t to_step)
{
    for (int64_t i = 0; i < count; i++)
        memcpy(to + i * to_step * (int64_t)bytes, from + i * from_step * (int64_t)bytes, bytes);
}

/* Between the piece in hand of a view and a dense array, a run of the innermost axis at a time. */
static void move(const lbi_row *row, int view, char *dense, bool loads)
{
    const lbi_walk *along = &row->plan->along;
    size_t bytes = bytes_of(row->plan->types[view]);
    int64_t size = along->shape[along->rank - 1];
    int64_t step = along->strides[view][along->rank - 1];
    for (int64_t at = row->first, end = at + row->count, count = 0; at < end; at += count) {
        count = size - at % size < end - at ? size - at % size : end - at;
        char *there = address(row, view, lbi_walk_offset(along, view, at));
        char *here = dense + (size_t)(at - row->first) * bytes;
#define MOVE(bytes)                                                                                \
    move_run(count, bytes, loads ? there : here, loads ? step : 1, loads ? here : there,           \
             loads ? 1 : step)
        if (bytes == 8)
            MOVE(8);
        else if (bytes == 4)
            MOVE(4);
        else if (bytes == 2)
            MOVE(2);
        else
            MOVE(1);
    }
}

static bool is_dense(const lbi_row *row, int view)
{
    const lbi_walk *along = &row->plan->along;
    return along->rank == 0 || (along->rank == 1 && along->strides[view][0] == 1);
}

static void widen(int type, size_t count, const void *from, void *to)
{
    if (type == LB_F16)
        lb_f16_to_f32_array(count, from, to);
    else
        lb_bf16_to_f32_array(count, from, to);
}

static void narrow(int type, size_t count, const void *from, void *to)
{
    if (type == LB_F16)
        lb_f32_to_f16_array(count, from, to);
    else if (type == LB_BF16)
        lb_f32_to_bf16_array(count, from, to);
    else
        memcpy(to, from, count * bytes_of(type));
}

static void widen_booleans(const lbi_row *row, const char *from, void *to)
{
    uint64_t hidden = lbi_row_constant(row, LBI_F32_SIGN | LBI_F32_INF).bits;
    int64_t count = row->count;
    if (row->plan->working == LB_F64)
        for (int64_t i = 0; i < count; i++)
            ((uint64_t *)to)[i] = from[i] ? 0 : hidden;
    else
        for (int64_t i = 0; i < count; i++)
            ((uint32_t *)to)[i] = from[i] ? 0 : (uint32_t)hidden;
}

lbi_piece lbi_row_load(lbi_row *row, int view)
{
    int type = row->plan->types[view];
    char *dense = is_dense(row, view) ? address(row, view, row->first) : lbi_row_make(row);
    if (!is_dense(row, view))
        move(row, view, dense, true);
    if (type == (int)row->plan->working)
        return (lbi_piece){dense, 0};
    void *wide = lbi_row_make(row);
    if (type == LBI_BOOLEANS)
        widen_booleans(row, dense, wide);
    else
        widen(type, (size_t)row->count, dense, wide);
    return (lbi_piece){wide, 0};
}

void lbi_row_store(lbi_row *row, int view, lbi_piece a)
{
    const void *wide = lbi_piece_elements(row, a, row->count, lbi_row_make(row));
    char *dense = is_dense(row, view) ? address(row, view, row->first) : lbi_row_make(row);
    narrow(row->plan->types[view], (size_t)row->count, wide, dense);
    if (!is_dense(row, view))
        move(row, view, dense, false);
}

lbi_number lbi_row_get(const lbi_row *row, int view, int64_t offset)
{
    int type = row->plan->types[view];
    if (type == (int)row->plan->working)
        return lbi_number_at(row, address(row, view, offset));
    float wide = 0;
    widen(type, 1, address(row, view, offset), &wide);
    return lbi_row_number(row, lbi_f32_bits(wide));
}

void lbi_row_put(const lbi_row *row, int view, int64_t offset, lbi_number a)
{
    const void *wide = lbi_piece_elements(row, a, 1, row->memory->made[row->made]);
    narrow(row->plan->types[view], 1, wide, address(row, view, offset));
}
