/* log, log2 and log10 in binary64, estimated in doubles.
 *
 * Method   x = 2^e m with m within a factor of 1.42 of 1. A table of 256 rows gives c near 1/m, so
 *          short that r = m c - 1 is exact, and
 *              log(x) = (e log(2) - log(c)) + r - r^2/2 + r^3 P(r),  |r| < 2^-8.
 *          The high part of the first term is exact. Around 1, c is 1 and that term is 0, which
 *          keeps the error relative.
 * Error    A multiple of 2^-53 |r^3|, and the table's (f64_doubles.sollya, which also checks each
 *          step that is called exact).
 * Edges    f64_edges.h. A subnormal is scaled, and estimated again.
 */
#ifndef LBI_LOG_F64_DOUBLES_H
#define LBI_LOG_F64_DOUBLES_H

#include <lastbit/kernel/generated/constants/log_f64_doubles.h>
#include <lastbit/kernel/math/log/f64_edges.h>

/* log(x) = high + low LBI_LOG_F64_PACKING + log(1 + r) */
typedef struct {
    lbi_wide high, low, r;
    lbi_wide c;
    lbi_bits octave; /* e << 20 */
} lbi_log_terms;

/* Of x 2^k, for a positive normal x, where `scale` is k << 20. Any other x reads some row too. */
LBI_INLINE lbi_log_terms lbi_log_terms_scaled(lbi_wide x, lbi_bits scale)
{
    lbi_bits place = lbi_high_word(x) - LBI_LOG_F64_PIVOT;
    lbi_dd row = lbi_wide_pair_lookup(lbi_log_f64_rows, place >> 12 & 255);
    lbi_log_terms out;
    out.octave = place & 0xfff00000U;
    out.c = lbi_wide_and(row.lo, LBI_LOG_F64_C_MASK);
    out.r = lbi_wide_msub(lbi_wide_add_high(x, 0 - out.octave), out.c, lbi_wide_of(1));

    lbi_wide e = lbi_wide_from_int(out.octave + scale);
    out.high = lbi_wide_mad(e, lbi_wide_of(lbi_log_f64_octave[0]), row.hi);
    out.low = lbi_wide_mad(e, lbi_wide_of(lbi_log_f64_octave[1]), lbi_wide_sub(row.lo, out.c));
    return out;
}

LBI_INLINE lbi_log_terms lbi_log_terms_of_normal(lbi_wide x)
{
    return lbi_log_terms_scaled(x, lbi_bits_of(0));
}

/* For any positive finite x. */
LBI_INLINE lbi_log_terms lbi_log_terms_of_any(lbi_wide x)
{
    lbi_bits scale = lbi_select(lbi_high_word(x) < LBI_HIGH_OF_POWER(-1022), lbi_bits_of(52 << 20),
                                lbi_bits_of(0));
    return lbi_log_terms_scaled(lbi_wide_mul(x, lbi_wide_add_high(lbi_wide_of(1), scale)),
                                0 - scale);
}

LBI_INLINE lbi_wide lbi_log_cube(lbi_wide r)
{
    return lbi_wide_mul(lbi_wide_mul(r, r), r);
}

/* The terms before the cubic one. hi - x.high is exact, and so is r less that, or it is tiny. */
LBI_INLINE lbi_dd lbi_log_leading(lbi_log_terms x)
{
    lbi_wide slope = lbi_wide_mul(x.r, lbi_wide_of(-0.5));
    lbi_wide hi = lbi_wide_add(x.high, lbi_wide_mad(slope, x.r, x.r));
    lbi_wide missed = lbi_wide_mad(slope, x.r, lbi_wide_sub(x.r, lbi_wide_sub(hi, x.high)));
    return lbi_dd_of(hi, lbi_wide_mad(x.low, lbi_wide_of(LBI_LOG_F64_PACKING), missed));
}

/* Adds the cubic term, after which |lo| < 2^-17 |hi|. */
LBI_INLINE lbi_dd lbi_log_completed(lbi_dd leading, lbi_wide r)
{
    lbi_wide p = lbi_horner(r, LBI_POLY(lbi_log_f64_poly), 0, 1);
    return lbi_dd_of(leading.hi, lbi_wide_mad(lbi_log_cube(r), p, leading.lo));
}

LBI_INLINE lbi_dd lbi_log_of_terms(lbi_log_terms x)
{
    return lbi_log_completed(lbi_log_leading(x), x.r);
}

/* 1 / log(base), for base 2 or 10. */
LBI_INLINE lbi_dd lbi_log_factor(int base)
{
    LBI_IN_TABLE double *factor = base == 2 ? lbi_log2_f64_factor : lbi_log10_f64_factor;
    return lbi_dd_of(lbi_wide_of(factor[0]), lbi_wide_of(factor[1]));
}

/* As a base, e. */
#define LBI_NATURAL 0

/* The logarithm of x, from its terms. Other bases multiply by 1 / log(base) as a pair, and their
 * exact results lie far from any midpoint. */
LBI_INLINE lbi_unrounded lbi_logarithm_f64(lbi_wide x, lbi_log_terms terms, int base)
{
    lbi_dd y = lbi_log_of_terms(terms);
    double error = LBI_LOG_F64_ERR;
    if (base != LBI_NATURAL) {
        lbi_dd factor = lbi_log_factor(base);
        lbi_dd top = lbi_dd_product(y.hi, factor.hi);
        y = lbi_dd_of(top.hi, lbi_wide_mad(y.lo, factor.hi, lbi_wide_mad(y.hi, factor.lo, top.lo)));
        error = LBI_LOG_BASE_F64_ERR;
    }
    lbi_unrounded out = {y.hi, y.lo, y.hi, error, lbi_bits_of(0), lbi_wide_not_positive_normal(x)};
    return out;
}

LBI_INLINE lbi_estimate64 lbi_logarithm_f64_edges(lbi_wide x, lbi_estimate64 out, int base)
{
    if (LBI_RARELY(lbi_any(lbi_wide_is_positive_subnormal(x))))
        out = lbi_round_f64(lbi_logarithm_f64(x, lbi_log_terms_of_any(x), base));
    return lbi_log_specials_f64(x, out);
}

LBI_INLINE lbi_unrounded lbi_log_f64_unrounded(lbi_wide x)
{
    return lbi_logarithm_f64(x, lbi_log_terms_of_normal(x), LBI_NATURAL);
}

LBI_INLINE lbi_estimate64 lbi_log_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_log_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_log_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    return lbi_logarithm_f64_edges(x, out, LBI_NATURAL);
}

LBI_INLINE lbi_unrounded lbi_log2_f64_unrounded(lbi_wide x)
{
    return lbi_logarithm_f64(x, lbi_log_terms_of_normal(x), 2);
}

LBI_INLINE lbi_estimate64 lbi_log2_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_log2_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_log2_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    return lbi_logarithm_f64_edges(x, out, 2);
}

LBI_INLINE lbi_unrounded lbi_log10_f64_unrounded(lbi_wide x)
{
    return lbi_logarithm_f64(x, lbi_log_terms_of_normal(x), 10);
}

LBI_INLINE lbi_estimate64 lbi_log10_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_log10_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_log10_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    return lbi_logarithm_f64_edges(x, out, 10);
}

#endif
