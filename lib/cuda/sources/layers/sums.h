/* The sums of a row. The first attempt estimates them all. Each that it leaves unsettled gets
 * another, in which every thread adds its terms to an accumulator in local memory. The attempts are
 * unrolled, so that the first has no trace of the others. */
#ifndef LBI_GPU_LAYERS_SUMS_H
#define LBI_GPU_LAYERS_SUMS_H

#include "interval.h"
#include "layers/exact.h"
#include "layers/pieces.h"

typedef lbi_adder<WORKS_IN_F64, false>::sum lbi_row_estimate;

static_assert(2 * sizeof(lbi_row_estimate) <= LBI_PART_BYTES, "a part must hold two estimates");

struct lbi_sums {
    lbi_number values[2];
    lbi_row_estimate estimates[2];
    bool settled[2];
    int attempt;
};

LBI_INLINE lbi_row_estimate &lbi_part_estimate(const lbi_row *row, lbi_i64 part, int which)
{
    const lbi_rows_launch *launch = row->launch;
    return ((lbi_row_estimate *)
                launch->estimates)[(2 * part + which) * launch->rows.count + row->index];
}

/* An interval that holds the mean, which is quicker than dividing, but not exact at a tie. */
LBI_INLINE bool lbi_mean_round(const lbi_row *row, lbi_interval sum, lbi_u64 &bits)
{
    double below = lbi_f64_value(row->launch->inverse[0]);
    double above = lbi_f64_value(row->launch->inverse[1]);
    lbi_interval mean = {lbi_mul_rm(sum.low, (int)lbi_high_word(sum.low) < 0 ? above : below),
                         lbi_mul_rp(sum.high, (int)lbi_high_word(sum.high) < 0 ? below : above)};
    return mean.round(1, WORKING, bits);
}

LBI_INLINE bool lbi_mean_round(const lbi_row *, lbi_long_interval<double>, lbi_u64 &)
{
    return false;
}

LBI_INLINE void lbi_sums_round(lbi_row *row, lbi_sums &sums, int which, bool averages)
{
    auto join = [](lbi_row_estimate a, lbi_row_estimate b) { return a += b, a; };
    lbi_row_estimate all = lbi_crew_join(row->crew, sums.estimates[which], join);
    lbi_u64 bits = 0;
    int settled = averages ? lbi_mean_round(row, all, bits) : all.round(1, WORKING, bits);
    if (averages && LBI_RARELY(!settled))
        settled = all.round(row->length, WORKING, bits);
    /* An overflow within a two-sum depends on its order, so members may disagree. */
    if (WORKS_IN_F64)
        settled = lbi_crew_join(row->crew, settled, [](int a, int b) { return a & b; });
    sums.settled[which] = settled;
    sums.values[which].bits = (lbi_word)bits;
}

/* Whether this attempt has a pass over the row to make. */
LBI_INLINE bool lbi_sums_begin(lbi_row *row, lbi_sums &sums, int attempt, int count, bool averages)
{
    sums.attempt = attempt;
    row->reloads = false;
    if (attempt) {
        if (SPLIT == LBI_PARTS || attempt > count || !LBI_RARELY(!sums.settled[attempt - 1]))
            return false;
        lbi_exact_clear(row->words);
        return row->reloads = true;
    }
    LBI_UNROLLED(i, 2)
    {
        sums.estimates[i] = {};
        sums.settled[i] = false;
        if (SPLIT == LBI_AFTER_PARTS && i < count) {
            for (lbi_i64 part = row->crew.member; part < row->launch->parts; part += CREW)
                sums.estimates[i] += lbi_part_estimate(row, part, i);
            lbi_sums_round(row, sums, i, averages);
        }
    }
    return ESTIMATES && SPLIT != LBI_AFTER_PARTS;
}

LBI_INLINE bool lbi_sums_end(lbi_row *row, lbi_sums &sums, int attempt, int count, bool averages)
{
    row->reloads = false;
    LBI_UNROLLED(i, 2)
    {
        if (attempt == i + 1)
            sums.values[i].bits =
                lbi_exact_finish(row->crew, row->words, averages ? row->length : 1);
        else if (!attempt && i < count && SPLIT == LBI_PARTS)
            lbi_part_estimate(row, blockIdx.y, i) = sums.estimates[i];
        else if (!attempt && i < count)
            lbi_sums_round(row, sums, i, averages);
    }
    return false;
}

#define LBI_SUM_PIECES(sums, count, averages)                                                      \
    LBI_UNROLLED(attempt, 3)                                                                       \
    for (bool passes = lbi_sums_begin(row, sums, attempt, count, averages); passes;                \
         passes = lbi_sums_end(row, sums, attempt, count, averages))                               \
    LBI_PIECES

LBI_INLINE void lbi_sums_add_terms(const lbi_row *row, lbi_sums *sums, int which, lbi_piece a,
                                   lbi_piece b, bool products)
{
    LBI_UNROLLED(i, LANES)
    {
        lbi_word x = lbi_lane_exists(row, i) ? a.lanes[i] : 0;
        lbi_word y = lbi_lane_exists(row, i) ? b.lanes[i] : 0;
        if (sums->attempt == which + 1)
            lbi_exact_add(row->words, x, y);
        else if (!sums->attempt && products)
            sums->estimates[which].add_product(x, y, WORKING);
        else if (!sums->attempt)
            sums->estimates[which].add(x, WORKING);
    }
}

LBI_INLINE void lbi_sums_add(const lbi_row *row, lbi_sums *sums, int which, lbi_piece a)
{
    lbi_sums_add_terms(row, sums, which, a, lbi_row_constant(row, LBI_F32_ONE), false);
}

LBI_INLINE void lbi_sums_add_products(const lbi_row *row, lbi_sums *sums, int which, lbi_piece a,
                                      lbi_piece b)
{
    lbi_sums_add_terms(row, sums, which, a, b, true);
}

#endif
