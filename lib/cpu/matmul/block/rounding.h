/* Adding the bias to a block's estimates, and writing the results that they settle. */
#ifndef LBI_CPU_MATMUL_ROUNDING_H
#define LBI_CPU_MATMUL_ROUNDING_H

#include "estimate.h"

/* A vector of results, some of whose lanes are not yet written. */
typedef struct open_vector {
    lbi_u32 lanes[LBI_LANES]; /* 1 or 0 */
    int32_t row, column;
} open_vector;

typedef struct progress {
    estimate estimate;
    double *row_grains, *column_grains;
    bool has_grains;
    open_vector *open;
    int64_t open_vectors, open_results;
} progress;

typedef struct verdict {
    results value;
    lbi_mask unsure;
} verdict;

LBI_INLINE verdict round_pair(lb_type type, lbi_dd sum, lbi_wide error)
{
    verdict out = {{sum.hi, lbi_bits_of(0)}, lbi_bits_of(0) != 0};
    if (type == LB_F64) {
        out.value.doubles = lbi_round_dd_f64(sum, error, &out.unsure);
        return out;
    }
    lbi_estimate rounded = lbi_round_dd(sum, error, (int)type);
    return (verdict){{sum.hi, rounded.value}, rounded.unsure};
}

LBI_INLINE results results_of(lb_type type, lbi_wide x)
{
    return (results){x, type == LB_F64 ? lbi_bits_of(0) : lbi_wide_round(x, (int)type)};
}

/* For SIGNS and SUPPORT. */
LBI_INLINE verdict by_class(lb_type type, method how, lbi_wide sum, lbi_wide bias)
{
    lbi_wide value = lbi_wide_add(sum, bias);
    lbi_wide nan = lbi_wide_from_words(lbi_bits_of(0x7ff80000U), lbi_bits_of(0));
    return (verdict){results_of(type, lbi_wide_select(lbi_wide_differ(value, value), nan, value)),
                     how == SIGNS ? lbi_wide_is_special(value) == 0
                                  : lbi_wide_differ(sum, lbi_wide_of(0))};
}

/* An estimate with its bias. Only PAIRS has a low part. */
typedef struct bounded {
    lbi_dd sum;
    lbi_wide error;
} bounded;

LBI_INLINE lbi_wide bias_at(const lbi_block *block, int64_t row, int64_t column)
{
    const lbi_matrix *bias = &block->bias;
    return bias->data ? load(bias->type, lbi_entry(bias, row, column), bias->column_step,
                             block->columns - column)
                      : lbi_wide_of(0);
}

/* A double holds it exactly. */
LBI_INLINE bool is_one_product(const lbi_block *block)
{
    return block->k == 1 && !block->bias.data;
}

LBI_INLINE bounded bounded_at(method how, const progress *p, const lbi_block *block, int64_t row,
                              int64_t column)
{
    const estimate *e = &p->estimate;
    lbi_wide bias = bias_at(block, row, column);
    lbi_wide depth = lbi_wide_of((double)(e->depth + 1));
    lbi_wide size = lbi_wide_mad(lbi_wide_of(e->row_norms[row]),
                                 lbi_load_f64(e->column_norms + column), lbi_wide_abs(bias));
    size = how == PAIRS ? low_size(size, depth) : size;
    lbi_wide error =
        how == DOUBLES && is_one_product(block) ? lbi_wide_of(0) : lbi_sum_error(size, depth);
    if (p->has_grains) {
        lbi_wide grain =
            lbi_wide_mul(lbi_wide_of(p->row_grains[row]), lbi_load_f64(p->column_grains + column));
        grain = block->bias.data ? with_element(GRAIN, grain, bias) : grain;
        error = lbi_wide_select(lbi_sum_is_exact(size, grain), lbi_wide_of(0), error);
    }
    int64_t at = row * e->pitch + column;
    lbi_wide hi = lbi_load_f64(e->hi + at);
    if (how != PAIRS)
        return (bounded){lbi_dd_of(lbi_wide_add(hi, bias), lbi_wide_of(0)), error};
    lbi_dd sum = lbi_dd_of(hi, lbi_load_f64(e->lo + at));
    return (bounded){pair_sum(sum, lbi_dd_of(bias, lbi_wide_of(0))), error};
}

LBI_INLINE verdict judge(lb_type type, method how, bounded x)
{
    if (how == PAIRS)
        return round_pair(type, x.sum, x.error);
    lbi_estimate rounded = lbi_round_sum(x.sum.hi, x.error, (int)type);
    return (verdict){{x.sum.hi, rounded.value}, rounded.unsure};
}

/* A shorter test, for a whole vector of ordinary 16-bit results in DOUBLES. It widens the interval
 * by more than narrowing its ends to floats can take back. */
LBI_INLINE bool wrote_shorts(lb_type type, void *to, bounded x)
{
#if LBI_LANES > 1
    lbi_wide reach =
        lbi_wide_mad(lbi_wide_add(lbi_wide_abs(x.sum.hi), x.error), lbi_wide_of(0x1p-22),
                     lbi_wide_add(x.error, lbi_wide_of(0x1p-148)));
    lbi_bits low = lbi_narrow(lbi_wide_sub(x.sum.hi, reach));
    lbi_bits high = lbi_narrow(lbi_wide_add(x.sum.hi, reach));
    lbi_shorts rounded = lbi_narrow_16(low, (lbi_format)type);
    if (lbi_any(lbi_f32_unordered(low, high)) ||
        lbi_shorts_differ(rounded, lbi_narrow_16(high, (lbi_format)type)))
        return false;
    lbi_store_16(to, rounded);
    return true;
#else
    (void)type, (void)to, (void)x;
    return false;
#endif
}

/* The same for f32. */
LBI_INLINE bool wrote_floats(void *to, bounded x)
{
    lbi_bits low = lbi_narrow(lbi_wide_sub(x.sum.hi, x.error));
    lbi_bits high = lbi_narrow(lbi_wide_add(x.sum.hi, x.error));
    if (LBI_RARELY(lbi_any((low != high) | lbi_f32_beyond(low, LBI_F32_INF))))
        return false;
    lbi_store(to, low);
    return true;
}

/* Writes a row's results in DOUBLES from that column on, as long as they are whole vectors of
 * ordinary ones. Returns the column at which it stops. `out` and any bias are dense, and of that
 * type. */
LBI_INLINE int64_t write_ordinary(lb_type type, bool biased, const estimate *e,
                                  const lbi_block *block, int64_t row, int64_t column)
{
    const double *hi = e->hi + row * e->pitch;
    const void *biases = biased ? lbi_entry(&block->bias, row, 0) : NULL;
    void *out = lbi_entry(&block->out, row, 0);
    lbi_wide unit = is_one_product(block)
                        ? lbi_wide_of(0)
                        : lbi_sum_error(lbi_wide_of(1), lbi_wide_of((double)(e->depth + 1)));
    lbi_wide of_row = lbi_wide_mul(unit, lbi_wide_of(e->row_norms[row]));
    for (; column + LBI_LANES <= block->columns; column += LBI_LANES) {
        bounded x = {lbi_dd_of(lbi_load_f64(hi + column), lbi_wide_of(0)),
                     lbi_wide_mul(of_row, lbi_load_f64(e->column_norms + column))};
        if (biased) {
            lbi_wide bias = load_all(type, lbi_element(biases, type, column));
            x.sum.hi = lbi_wide_add(x.sum.hi, bias);
            x.error = plus_product(x.error, unit, lbi_wide_abs(bias));
        }
        void *to = lbi_element(out, type, column);
        if (!(type == LB_F32 ? wrote_floats(to, x) : wrote_shorts(type, to, x)))
            break;
    }
    return column;
}

/* Takes the lanes of `kept` from what `out` holds: a result, or a bias that is still needed. */
LBI_INLINE results keeping(lb_type type, lbi_mask kept, const lbi_block *block, int64_t row,
                           int64_t column, results x)
{
    results old = results_of(type, load(type, lbi_entry(&block->out, row, column),
                                        block->out.column_step, block->columns - column));
    return (results){lbi_wide_select(kept, old.doubles, x.doubles),
                     lbi_select(kept, old.floats, x.floats)};
}

LBI_INLINE void write_results(lb_type type, const lbi_block *block, int64_t row, int64_t column,
                              results x)
{
    store(type, lbi_entry(&block->out, row, column), block->out.column_step,
          block->columns - column, x);
}

/* Adds a vector to the list, if any of its lanes is open. */
LBI_INLINE void leave_open(progress *p, lbi_mask lanes, int64_t row, int64_t column,
                           lbi_bits *counts)
{
    open_vector *vector = p->open + p->open_vectors;
    lbi_bits ones = lbi_select(lanes, lbi_bits_of(1), lbi_bits_of(0));
    lbi_store(vector->lanes, ones);
    vector->row = (int32_t)row;
    vector->column = (int32_t)column;
    p->open_vectors += lbi_any(lanes);
    *counts += ones;
}

LBI_INLINE int64_t count_of(lbi_bits counts)
{
    return (int64_t)first_lane(total(lbi_wide_from_int(counts)));
}

LBI_INLINE lbi_mask first_lanes(int64_t count)
{
#if LBI_LANES == 1
    return count > 0;
#else
    return lane_numbers() < (int32_t)count;
#endif
}

/* The copies are there so that the compiler knows that no store changes them. */
LBI_INLINE void round_all_as(lb_type type, method how, progress *shared)
{
    progress p = *shared;
    lbi_block block = *p.estimate.block;
    block.out.type = type;
    p.open_vectors = 0;
    lbi_bits counts = lbi_bits_of(0);
    bool plain = how == DOUBLES && !p.has_grains && block.out.column_step == 1 &&
                 (!block.bias.data || (block.bias.type == type && block.bias.column_step == 1));
    for (int64_t i = 0; i < block.rows; i++)
        for (int64_t j = 0; j < block.columns; j += LBI_LANES) {
            if (plain)
                j = block.bias.data ? write_ordinary(type, true, &p.estimate, &block, i, j)
                                    : write_ordinary(type, false, &p.estimate, &block, i, j);
            if (j == block.columns)
                break;
            bounded x = bounded_at(how, &p, &block, i, j);
            if (how == DOUBLES && type != LB_F32 &&
                fills_lanes(block.out.column_step, block.columns - j) &&
                wrote_shorts(type, lbi_entry(&block.out, i, j), x))
                continue;
            verdict v = judge(type, how, x);
            if (LBI_RARELY(lbi_any(v.unsure))) {
                leave_open(&p, v.unsure & first_lanes(block.columns - j), i, j, &counts);
                if (block.bias.data == block.out.data)
                    v.value = keeping(type, v.unsure, &block, i, j, v.value);
            }
            write_results(type, &block, i, j, v.value);
        }
    shared->open_vectors = p.open_vectors;
    shared->open_results = count_of(counts);
}

/* After the first estimate. */
LBI_COLD void round_all(progress *p, method how)
{
    if (how == DOUBLES)
        WITH_NARROW_TYPE(p->estimate.block->out.type, round_all_as, DOUBLES, p);
    else
        WITH_TYPE(p->estimate.block->out.type, round_all_as, PAIRS, p);
}

LBI_INLINE void round_open_as(lb_type type, method how, progress *p)
{
    const lbi_block *block = p->estimate.block;
    int64_t count = p->open_vectors;
    p->open_vectors = 0;
    lbi_bits counts = lbi_bits_of(0);
    for (int64_t n = 0; n < count; n++) {
        int64_t i = p->open[n].row;
        int64_t j = p->open[n].column;
        lbi_mask open = lbi_load(p->open[n].lanes) != 0;
        verdict v =
            how == SIGNS || how == SUPPORT
                ? by_class(type, how, lbi_load_f64(p->estimate.hi + i * p->estimate.pitch + j),
                           bias_at(block, i, j))
                : judge(type, how, bounded_at(how, p, block, i, j));
        write_results(type, block, i, j,
                      keeping(type, v.unsure | (open == 0), block, i, j, v.value));
        leave_open(p, open & v.unsure, i, j, &counts);
    }
    p->open_results = count_of(counts);
}

/* After a later estimate, or with the grains. */
LBI_COLD void round_open(progress *p, method how)
{
    WITH_TYPE(p->estimate.block->out.type, round_open_as, how, p);
}

#endif
