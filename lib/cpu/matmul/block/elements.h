/* Reading elements of any type and step as doubles, and writing results. */
#ifndef LBI_CPU_MATMUL_ELEMENTS_H
#define LBI_CPU_MATMUL_ELEMENTS_H

#include <lastbit/kernel/target/tiles.h>

#include "../../reduce/loops/memory.h"
#include "../block.h"

/* Calls a function with a constant type as its first argument, so that each gets its own loops. */
#define WITH_NARROW_TYPE(type, function, ...)                                                      \
    ((type) == LB_F32   ? function(LB_F32, __VA_ARGS__)                                            \
     : (type) == LB_F16 ? function(LB_F16, __VA_ARGS__)                                            \
                        : function(LB_BF16, __VA_ARGS__))
#define WITH_TYPE(type, function, ...)                                                             \
    ((type) == LB_F64 ? function(LB_F64, __VA_ARGS__)                                              \
                      : WITH_NARROW_TYPE(type, function, __VA_ARGS__))

LBI_INLINE int64_t rounded_up(int64_t count, int64_t multiple)
{
    return lbi_parts(count, multiple) * multiple;
}

#define CACHE_LINE 64

/* Has memory brought to the second cache. The address need not be valid. */
LBI_INLINE void fetch_line(const void *near, int64_t bytes_on)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    __builtin_prefetch((const void *)((uintptr_t)near + (uintptr_t)bytes_on), 0, 2);
}

LBI_INLINE void fetch_early(const void *first, int64_t bytes)
{
    for (int64_t at = 0; at < bytes; at += CACHE_LINE)
        fetch_line(first, at);
    fetch_line(first, bytes - 1);
}

LBI_INLINE void copy_as(lb_type type, void *to, int64_t to_step, const void *from,
                        int64_t from_step, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        memcpy(lbi_element(to, type, i * to_step), lbi_element(from, type, i * from_step),
               (size_t)lbi_type_bytes(type));
}

LBI_INLINE lbi_wide load_all(lb_type type, const void *from)
{
    return load_wide(from, type, LBI_LANES);
}

LBI_INLINE bool fills_lanes(int64_t step, int64_t count)
{
    return count >= LBI_LANES && (step == 1 || LBI_LANES == 1);
}

LBI_COLD void gather(lb_type type, void *lanes, const void *from, int64_t step, int64_t count)
{
    lbi_store_f64(lanes, lbi_wide_of(0));
    WITH_TYPE(type, copy_as, lanes, 1, from, step, lbi_least(count, LBI_LANES));
}

LBI_COLD void scatter(lb_type type, void *to, int64_t step, const void *lanes, int64_t count)
{
    WITH_TYPE(type, copy_as, to, step, lanes, 1, lbi_least(count, LBI_LANES));
}

/* The first of `count` elements, one to a lane. Any other lanes are zero. */
LBI_INLINE lbi_wide load(lb_type type, const void *from, int64_t step, int64_t count)
{
    if (step == 1 || LBI_LANES == 1)
        return load_wide(from, type, lanes_within(count));
    double lanes[LBI_LANES];
    gather(type, lanes, from, step, count);
    return load_all(type, lanes);
}

/* Results for all lanes: doubles for f64, and otherwise floats that the type can hold. */
typedef struct results {
    lbi_wide doubles;
    lbi_bits floats;
} results;

LBI_INLINE void store(lb_type type, void *to, int64_t step, int64_t count, results x)
{
    if (LBI_RARELY(count < LBI_LANES) && step == 1 && type == LB_F32) {
        lbi_store_words(to, x.floats, (int)count);
        return;
    }
    double lanes[LBI_LANES];
    void *place = fills_lanes(step, count) ? to : lanes;
    if (type == LB_F64)
        lbi_store_f64(place, x.doubles);
    else if (type == LB_F32)
        lbi_store(place, x.floats);
    else
        lbi_store_16(place, lbi_narrow_16(x.floats, (lbi_format)type));
    if (LBI_RARELY(!fills_lanes(step, count)))
        scatter(type, to, step, lanes, count);
}

/* LBI_LANES rows, whose columns are each in one piece. */
LBI_INLINE void widen_turning(lb_type type, double *to, int64_t pitch, const void *from,
                              int64_t step, int64_t columns)
{
    for (int64_t j = 0; j < rounded_up(columns, LBI_LANES); j += LBI_TURNED) {
        lbi_wide some[LBI_TURNED];
        LBI_UNROLL
        for (int i = 0; i < LBI_TURNED; i++)
            some[i] = LBI_RARELY(j + i >= columns)
                          ? lbi_wide_of(0)
                          : load_all(type, lbi_element(from, type, (j + i) * step));
        lbi_wide_store_turned(to + j, pitch, some);
    }
}

LBI_INLINE void widen_as(lb_type type, double *to, int64_t pitch, lbi_matrix from, int64_t rows,
                         int64_t columns)
{
    from.type = type;
    int64_t i = 0;
    if (from.row_step == 1 && from.column_step != 1)
        for (; i + LBI_LANES <= rows; i += LBI_LANES)
            widen_turning(type, to + i * pitch, pitch, lbi_entry(&from, i, 0), from.column_step,
                          columns);
    for (; i < rows; i++) {
        int64_t j = 0;
        for (const void *row = lbi_entry(&from, i, 0); fills_lanes(from.column_step, columns - j);
             j += LBI_LANES)
            lbi_store_f64(to + i * pitch + j,
                          load_all(type, lbi_element(row, type, j * from.column_step)));
        for (; j < columns; j += LBI_LANES)
            lbi_store_f64(to + i * pitch + j,
                          load(type, lbi_entry(&from, i, j), from.column_step, columns - j));
    }
}

/* Copies part of a matrix to rows of doubles, `pitch` apart. Zeros fill each row's last lanes. */
LBI_COLD void widen(double *to, int64_t pitch, const lbi_matrix *from, int64_t row, int64_t column,
                    int64_t rows, int64_t columns)
{
    lbi_matrix corner = *from;
    corner.data = lbi_entry(from, row, column);
    WITH_TYPE(from->type, widen_as, to, pitch, corner, rows, columns);
}

#endif
