/* erf in binary64, estimated in doubles.
 *
 * Method   |x| = a + z, where a is a multiple of 1/32 whose row has erf(a) and erf'(a). The rest of
 *          Taylor's series is the same in every row, as a polynomial in w = a z and s = z^2:
 *          erf(|x|) = erf(a) + erf'(a) (z - s (a + z / 3) + z R(w, s)).
 * Error    LBI_ERF_F64_ERR, relative (f64_doubles.sollya).
 * Edges    NaN -> NaN; large x and infinities -> +-1. Tiny x are scaled up, and rounded again.
 */
#ifndef LBI_ERF_F64_DOUBLES_H
#define LBI_ERF_F64_DOUBLES_H

#include <lastbit/kernel/generated/constants/erf_f64_doubles.h>
#include <lastbit/kernel/number/f64_edges.h>

/* From this high word up, what underflows is far below the error. */
#define LBI_ERF_F64_TINY LBI_HIGH_OF_POWER(-900)

typedef struct {
    lbi_wide a, z;
    lbi_dd value, slope;
} lbi_erf_f64_row;

/* Beyond the table, the last row is read. */
LBI_INLINE lbi_erf_f64_row lbi_erf_f64_reduce(lbi_wide x)
{
    lbi_wide size = lbi_wide_abs(x);
    lbi_wide t = lbi_wide_add(size, lbi_wide_of(LBI_ERF_F64_SHIFT));
    lbi_bits n = lbi_low_word(t);
    n = lbi_select(n < LBI_ERF_F64_LAST, n, lbi_bits_of(LBI_ERF_F64_LAST));
    lbi_erf_f64_row row;
    row.a = lbi_wide_sub(t, lbi_wide_of(LBI_ERF_F64_SHIFT));
    row.z = lbi_wide_sub(size, row.a); /* exact */
    row.value = lbi_wide_pair_lookup(lbi_erf_f64_rows, 2 * n);
    row.slope = lbi_wide_pair_lookup(lbi_erf_f64_rows + 1, 2 * n);
    return row;
}

/* R, up to z^order. The order is 7 or 9. */
LBI_INLINE lbi_wide lbi_erf_f64_rest(lbi_wide w, lbi_wide s, int order)
{
    lbi_wide sum = lbi_horner(w, lbi_erf_f64_poly3, order - 5, 0, 1);
    if (order > 7)
        sum = lbi_wide_mad(lbi_horner(w, lbi_erf_f64_poly4, 2, 0, 1), s, sum);
    sum = lbi_wide_mad(sum, s, lbi_horner(w, lbi_erf_f64_poly2, order - 3, 0, 1));
    sum = lbi_wide_mad(sum, s, lbi_horner(w, lbi_erf_f64_poly1, order - 1, 0, 1));
    lbi_wide first = lbi_horner(w, lbi_erf_f64_poly0, order - 1, 0, 1);
    return lbi_wide_mad(first, lbi_wide_mul(w, w), lbi_wide_mul(sum, s));
}

LBI_INLINE lbi_unrounded lbi_erf_f64_unrounded(lbi_wide x)
{
    lbi_erf_f64_row row = lbi_erf_f64_reduce(x);
    lbi_wide z = row.z;
    lbi_wide w = lbi_wide_mul(row.a, z); /* exact: z lacks as many bits as a has */
    lbi_dd s = lbi_dd_product(z, z);

    /* What erf'(a) multiplies is head.hi + low. */
    lbi_dd bend = lbi_dd_mad(z, lbi_wide_of(lbi_erf_f64_third), row.a);
    lbi_dd head = lbi_dd_mad(lbi_wide_negate(s.hi), bend.hi, z);
    lbi_wide low = lbi_wide_nmad(s.hi, bend.lo, lbi_wide_nmad(s.lo, bend.hi, head.lo));
    low = lbi_wide_mad(lbi_erf_f64_rest(w, s.hi, 9), z, low);

    /* erf is concave, so the sum is at least half of erf(a). */
    lbi_dd y = lbi_dd_mad(row.slope.hi, head.hi, row.value.hi);
    lbi_wide lo = lbi_wide_add(y.lo, lbi_wide_mad(row.slope.lo, head.hi, row.value.lo));
    lo = lbi_wide_mad(row.slope.hi, low, lo);

    lbi_mask edge = lbi_high_outside(x, LBI_ERF_F64_TINY, LBI_ERF_F64_LIMIT);
    lbi_unrounded out = {y.hi, lo, y.hi, LBI_ERF_F64_ERR, lbi_high_word(x) & LBI_F32_SIGN, edge};
    return out;
}

LBI_INLINE lbi_estimate64 lbi_erf_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_erf_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_erf_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    lbi_mask tiny = lbi_high_size(x) < LBI_ERF_F64_TINY;
    if (lbi_any(tiny)) {
        /* Only erf'(0) x is left. */
        lbi_wide scaled = lbi_wide_mul(lbi_wide_abs(x), lbi_wide_of(0x1p256));
        lbi_dd y = lbi_dd_product(scaled, lbi_wide_of(lbi_erf_f64_rows[1][0]));
        y.lo = lbi_wide_mad(scaled, lbi_wide_of(lbi_erf_f64_rows[1][1]), y.lo);
        lbi_bits scale = lbi_bits_of(0U - (256U << 20));
        lbi_unrounded small = {y.hi, y.lo, y.hi, LBI_ERF_F64_ERR, scale, tiny};
        out = lbi_round_ends_f64(small, out);
        out.value = lbi_wide_times_sign(lbi_wide_abs(out.value), x);
    }
    return lbi_level_off_f64(x, out, lbi_high_beyond(x, LBI_ERF_F64_LIMIT),
                             lbi_wide_times_sign(lbi_wide_of(1), x));
}

#endif
