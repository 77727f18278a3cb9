/* What the bounds need to know of each row of a and each column of b. */
#ifndef LBI_CPU_MATMUL_MEASURES_H
#define LBI_CPU_MATMUL_MEASURES_H

#include <lastbit/kernel/reduce/bound.h>

#include "elements.h"

typedef enum measure {
    SQUARES,    /* their sum */
    MAGNITUDES, /* their sum */
    LARGEST,    /* magnitude */
    GRAIN       /* the smallest */
} measure;

LBI_INLINE lbi_wide of_nothing(measure kind)
{
    return kind == GRAIN ? lbi_grain(lbi_wide_of(0)) : lbi_wide_of(0);
}

LBI_INLINE lbi_wide joined(measure kind, lbi_wide x, lbi_wide y)
{
    return kind == GRAIN     ? lbi_wide_smaller(x, y)
           : kind == LARGEST ? lbi_wide_larger(x, y)
                             : lbi_wide_add(x, y);
}

LBI_INLINE lbi_wide with_element(measure kind, lbi_wide so_far, lbi_wide x)
{
    if (kind == SQUARES)
        return plus_product(so_far, x, x);
    return joined(kind, so_far, kind == GRAIN ? lbi_grain(x) : lbi_wide_abs(x));
}

/* Joins the lanes, and gives the result in all of them. */
LBI_INLINE lbi_wide folded(measure kind, lbi_wide x)
{
    FOR_EACH_PARTNER (distance) {
        x = joined(kind, x, partner(x, distance));
    }
    return x;
}

LBI_INLINE lbi_wide total(lbi_wide x)
{
    return folded(MAGNITUDES, x);
}

LBI_INLINE void join_one(measure kind, double *so_far, lbi_wide x)
{
    *so_far = first_lane(joined(kind, lbi_wide_of(*so_far), x));
}

LBI_INLINE void join_lanes(measure kind, double *so_far, lbi_wide x)
{
    lbi_store_f64(so_far, joined(kind, lbi_load_f64(so_far), x));
}

/* The measure in each lane of `count` vectors of doubles, `pitch` apart. */
LBI_INLINE lbi_wide measure_lanes(measure kind, const double *x, int64_t pitch, int64_t count)
{
    lbi_wide evens = of_nothing(kind);
    lbi_wide odds = count % 2 ? with_element(kind, evens, lbi_load_f64(x)) : evens;
    for (int64_t i = count % 2; i < count; i += 2) {
        evens = with_element(kind, evens, lbi_load_f64(x + i * pitch));
        odds = with_element(kind, odds, lbi_load_f64(x + (i + 1) * pitch));
    }
    return joined(kind, evens, odds);
}

/* Of a row that `widen` wrote. */
LBI_INLINE lbi_wide measure_row(measure kind, const double *x, int64_t count)
{
    return folded(kind, measure_lanes(kind, x, LBI_LANES, lbi_parts(count, LBI_LANES)));
}

/* The grain of some elements so far. For 16-bit ones, the last place of the least that is not zero
 * is a bound, and is quicker to find. `least` is one below the bits of that magnitude as a float.
 */
typedef struct finest {
    lbi_wide grain;
    lbi_bits least;
} finest;

LBI_INLINE finest finest_of_nothing(void)
{
    return (finest){of_nothing(GRAIN), lbi_bits_of(LBI_F32_INF - 1)};
}

LBI_INLINE finest with_finer(lb_type type, finest so_far, const void *from, int64_t step,
                             int64_t count)
{
    if (lbi_type_bytes(type) > 2) {
        so_far.grain = with_element(GRAIN, so_far.grain, load(type, from, step, count));
        return so_far;
    }
    lbi_bits floats = step == 1 ? load_narrow(from, type, lanes_within(count))
                                : lbi_narrow(load(type, from, step, count));
    so_far.least = unsigned_min(so_far.least, (floats & LBI_F32_ABS) - 1);
    return so_far;
}

LBI_INLINE lbi_wide grain_of(lb_type type, finest x)
{
    if (lbi_type_bytes(type) > 2)
        return x.grain;
    return lbi_wide_mul(lbi_wide_binade(lbi_widen(x.least + 1)),
                        lbi_wide_of(type == LB_F16 ? 0x1p-10 : 0x1p-7));
}

LBI_INLINE void find_grains_as(lb_type type, double *grains, lbi_matrix x, int64_t rows, int64_t k)
{
    const int64_t at_a_time = 16;
    x.type = type;
    bool side_by_side = x.row_step == 1 && x.column_step != 1 && rows > 1;
    for (int64_t i = 0; i < rows; i += LBI_LANES)
        lbi_store_f64(grains + i, of_nothing(GRAIN));
    for (int64_t first = 0; side_by_side && first < k; first += at_a_time)
        for (int64_t i = 0; i < rows; i += LBI_LANES) {
            finest so_far = finest_of_nothing();
            for (int64_t p = first; p < lbi_least(first + at_a_time, k); p++)
                so_far = with_finer(type, so_far, lbi_entry(&x, i, p), 1, rows - i);
            join_lanes(GRAIN, grains + i, grain_of(type, so_far));
        }
    for (int64_t i = 0; !side_by_side && i < rows; i++) {
        finest so_far = finest_of_nothing();
        for (int64_t p = 0; p < k; p += LBI_LANES)
            so_far = with_finer(type, so_far, lbi_entry(&x, i, p), x.column_step, k - p);
        grains[i] = first_lane(folded(GRAIN, grain_of(type, so_far)));
    }
}

/* The grain of each row of a matrix. */
LBI_COLD void find_grains(double *grains, lbi_matrix x, int64_t rows, int64_t k)
{
    WITH_TYPE(x.type, find_grains_as, grains, x, rows, k);
}

#endif
