/* The estimates of a block's results, before the bias.
 *
 * Method   Each takes k in stretches, sums a stretch from zero, and adds that to the result so far.
 *          So its depth, in the sense of kernel/reduce/bound.h, is far below k.
 *
 *          In DOUBLES the products of floats are exact, and the size of a sum is bounded by the
 *          2-norms of its row and column.
 *
 *          In PAIRS a stretch of d terms has a size of at most S, the 1-norm of its row times the
 *          largest magnitude in its column. With 2^e <= S < 2^(e+1), the high part starts at
 *          12 * 2^e, and so stays between 8 and 16 times 2^e, where the spacing is 16 u 2^e. Each
 *          change in it is therefore an exact difference, and so is its distance from the start.
 *          The rest of a product, at most 9 u S, is rounded once and added to the low part.
 *          Stretches and the bias are joined by exact sums, each of which adds at most u times
 *          the size to the low part. So only the low part has an error. It is a sum of doubles
 *          whose depth D is below d + 2 stretches + 8, and whose size is below 9 D u times that of
 *          the whole. Its terms keep the grain of the products: if that exceeds the spacing, the
 *          rests are zero.
 * Error    Proved, by bound.h. In PAIRS, a product that underflows loses less than 2^-1072, which
 *          LOW_SIZE_FLOOR covers for any k. An overflow leaves a result that is not finite.
 */
#ifndef LBI_CPU_MATMUL_ESTIMATE_H
#define LBI_CPU_MATMUL_ESTIMATE_H

#include "measures.h"

#define LOW_SIZE_FLOOR 0x1p-960

typedef enum method {
    DOUBLES,
    PAIRS,
    /* These two put +-1 in place of each finite element but 0, and sum in doubles. */
    SIGNS,  /* has the infinities and NaNs of the exact product, and no others */
    SUPPORT /* without signs, is zero only if every term is */
} method;

/* The tables of columns and the rows of `hi` and `lo` have `pitch` entries. Those of rows also have
 * whole vectors. */
typedef struct estimate {
    const lbi_block *block;
    int64_t pitch, depth;
    double *hi, *lo;
    double *row_norms, *column_norms;
    double *a, *b; /* room for widened operands */
} estimate;

LBI_INLINE void clear(double *x, int64_t count)
{
    for (int64_t i = 0; i < count; i += LBI_LANES)
        lbi_store_f64(x + i, lbi_wide_of(0));
}

LBI_INLINE int64_t depth_in_pairs(int64_t k, int64_t stretch)
{
    return lbi_least(k, stretch) + 2 * lbi_parts(k, stretch) + 8;
}

/* The size of a pair's low part, from that of the whole sum. */
LBI_INLINE lbi_wide low_size(lbi_wide size, lbi_wide depth)
{
    return lbi_wide_mad(size, lbi_wide_mul(depth, lbi_wide_of(9 * LBI_UNIT)),
                        lbi_wide_of(LOW_SIZE_FLOOR));
}

LBI_INLINE lbi_wide start_of_pair(lbi_wide magnitudes, lbi_wide largest)
{
    return lbi_wide_mul(lbi_wide_binade(lbi_wide_mul(magnitudes, largest)), lbi_wide_of(12));
}

#if LBI_HAS_FUSED

/* a b - (after - before), rounded once, since plus_product is fused here. */
LBI_INLINE lbi_wide rest_of_product(lbi_wide a, lbi_wide b, lbi_wide before, lbi_wide after)
{
    return plus_product(lbi_wide_sub(before, after), a, b);
}

#else

/* Two parts of 26 bits (Veltkamp). */
LBI_INLINE lbi_dd split(lbi_wide x)
{
    lbi_wide scaled = lbi_wide_mul(x, lbi_wide_of(0x1p27 + 1));
    lbi_wide head = lbi_wide_sub(scaled, lbi_wide_sub(scaled, x));
    return lbi_dd_of(head, lbi_wide_sub(x, head));
}

/* The same from Dekker's product. The error of adding its high part to `before` is a double. */
LBI_INLINE lbi_wide rest_of_product(lbi_wide a, lbi_wide b, lbi_wide before, lbi_wide after)
{
    lbi_dd x = split(a);
    lbi_dd y = split(b);
    lbi_wide product = lbi_wide_mul(a, b);
    lbi_wide rest = lbi_wide_mad(x.hi, y.lo, lbi_wide_msub(x.hi, y.hi, product));
    rest = lbi_wide_mad(x.lo, y.lo, lbi_wide_mad(x.lo, y.hi, rest));
    return lbi_wide_add(lbi_wide_sub(product, lbi_wide_sub(after, before)), rest);
}

#endif

LBI_INLINE lbi_dd with_product(lbi_dd sum, lbi_wide a, lbi_wide b)
{
    lbi_wide hi = plus_product(sum.hi, a, b);
    return lbi_dd_of(hi, lbi_wide_add(sum.lo, rest_of_product(a, b, sum.hi, hi)));
}

LBI_INLINE lbi_dd pair_sum(lbi_dd x, lbi_dd y)
{
    lbi_dd sum = lbi_dd_sum(x.hi, y.hi);
    return lbi_dd_of(sum.hi, lbi_wide_add(x.lo, lbi_wide_add(y.lo, sum.lo)));
}

#endif
