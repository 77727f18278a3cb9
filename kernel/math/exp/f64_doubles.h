/* exp, exp2 and exp10 in binary64, estimated in doubles.
 *
 * Method   x log(base) = (256 k + j) log(2) / 256 + r, with |r| < 2^-9.5. Row j has a double T and
 *          the small b with 2^(j/256) = T e^b, so b joins r and base^x = 2^k T e^r. Of
 *          T (1 + r + r^2 P(r)), only T + T r needs two doubles.
 * Error    LBI_EXP_F64_ERR, relative (f64_doubles.sollya and exp_f64.gappa).
 * Edges    NaN -> NaN; saturated inputs and infinities -> 0 or +inf. Results near the ends of the
 *          range are rounded again.
 */
#ifndef LBI_EXP_F64_DOUBLES_H
#define LBI_EXP_F64_DOUBLES_H

#include <lastbit/kernel/generated/constants/exp_f64_doubles.h>
#include <lastbit/kernel/number/f64_edges.h>

/* 2^k power e^(high + low). Where the argument is reduced to zero, so are high and low. */
typedef struct {
    lbi_wide power; /* in [1, 2) */
    lbi_wide high;
    lbi_wide low;   /* below 2^-45 in size */
    lbi_bits scale; /* k << 20 */
} lbi_exp_parts;

/* The row and scale for t's low word, 256 k + j, with the row's b in `low`. */
LBI_INLINE lbi_exp_parts lbi_exp_row(lbi_wide t, lbi_wide high)
{
    lbi_bits n = lbi_low_word(t);
    lbi_dd row = lbi_wide_pair_lookup(lbi_exp_f64_rows, n & 255);
    lbi_exp_parts out = {row.hi, high, row.lo, lbi_apart(n >> 8) << 20};
    return out;
}

/* Takes whole steps from x. The first subtraction is exact. */
LBI_INLINE lbi_exp_parts lbi_exp_reduce_by(lbi_wide x, double steps, double step, double step_low)
{
    lbi_wide t = lbi_wide_mad(x, lbi_wide_of(steps), lbi_wide_of(LBI_SHIFT));
    lbi_wide n = lbi_wide_sub(t, lbi_wide_of(LBI_SHIFT));
    lbi_exp_parts z = lbi_exp_row(t, lbi_wide_nmad(n, lbi_wide_of(step), x));
    z.low = lbi_wide_nmad(n, lbi_wide_of(step_low), z.low);
    return z;
}

LBI_INLINE lbi_exp_parts lbi_exp_reduce(lbi_wide x)
{
    return lbi_exp_reduce_by(x, lbi_exp_f64_steps, lbi_exp_f64_step_high, lbi_exp_f64_step_low);
}

/* In these two, `high` has yet to be multiplied by the base's logarithm. */
LBI_INLINE lbi_exp_parts lbi_exp2_reduce(lbi_wide x)
{
    lbi_wide shift = lbi_wide_of(LBI_EXP2_F64_SHIFT);
    lbi_wide t = lbi_wide_add(x, shift);
    return lbi_exp_row(t, lbi_wide_sub(x, lbi_wide_sub(t, shift))); /* exact */
}

LBI_INLINE lbi_exp_parts lbi_exp10_reduce(lbi_wide x)
{
    return lbi_exp_reduce_by(x, lbi_exp10_f64_steps, lbi_exp10_f64_step_high,
                             lbi_exp10_f64_step_low);
}

/* Multiplies z.high by a logarithm in two parts. */
LBI_INLINE lbi_exp_parts lbi_exp_rebase(lbi_exp_parts z, double log_high, double log_low)
{
    lbi_dd r = lbi_dd_product(z.high, lbi_wide_of(log_high));
    z.low = lbi_wide_add(lbi_wide_mad(z.high, lbi_wide_of(log_low), r.lo), z.low);
    z.high = r.hi;
    return z;
}

/* The sum of c[i] r^i over four terms, in the order that the Gappa scripts follow. */
LBI_INLINE lbi_wide lbi_cubic(lbi_wide r, lbi_wide square, LBI_IN_TABLE double *c)
{
    return lbi_wide_mad(lbi_horner(r, c, 4, 2, 1), square, lbi_horner(r, c, 2, 0, 1));
}

LBI_INLINE lbi_unrounded lbi_exp_of_parts(lbi_exp_parts z, double error, lbi_mask edge)
{
    lbi_wide r = lbi_wide_add(z.high, z.low);
    lbi_wide square = lbi_wide_mul(r, r);
    lbi_wide q = lbi_wide_mad(lbi_cubic(r, square, lbi_exp_f64_poly), square, z.low);
    lbi_dd y = lbi_dd_mad(z.power, z.high, z.power);
    lbi_unrounded out = {y.hi, lbi_wide_mad(z.power, q, y.lo), y.hi, error, z.scale, edge};
    return out;
}

/* e^(hi + lo), for |lo| <= 2^-40. */
LBI_INLINE lbi_unrounded lbi_exp_of_pair(lbi_wide hi, lbi_wide lo)
{
    lbi_exp_parts z = lbi_exp_reduce(hi);
    z.low = lbi_wide_add(z.low, lo);
    return lbi_exp_of_parts(z, LBI_EXP_F64_PAIR_ERR, lbi_high_beyond(hi, LBI_EXP_F64_NORMAL));
}

/* Whether any edge lane is short of the high word `limit`, from which x saturates. */
LBI_INLINE int lbi_any_near_end(lbi_wide x, lbi_mask edge, lbi_u32 limit)
{
    return lbi_any(edge & (lbi_high_beyond(x, limit) == 0));
}

LBI_INLINE lbi_estimate64 lbi_saturate_f64(lbi_wide x, lbi_estimate64 out, lbi_u32 limit)
{
    return lbi_level_off_f64(x, out, lbi_high_beyond(x, limit), lbi_infinity_or(x, 0));
}

/* Settles the edges of y = lbi_exp_of_pair(hi, lo). */
LBI_INLINE lbi_estimate64 lbi_exp_ends_f64(lbi_wide hi, lbi_unrounded y, lbi_estimate64 out)
{
    if (LBI_RARELY(lbi_any_near_end(hi, y.edge, LBI_EXP_F64_LIMIT)))
        out = lbi_round_ends_f64(y, out);
    return lbi_saturate_f64(hi, out, LBI_EXP_F64_LIMIT);
}

LBI_INLINE lbi_unrounded lbi_exp_f64_unrounded(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp_reduce(x);
    return lbi_exp_of_parts(z, LBI_EXP_F64_ERR, lbi_high_beyond(x, LBI_EXP_F64_NORMAL));
}

LBI_INLINE lbi_estimate64 lbi_exp_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_exp_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_exp_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    if (LBI_RARELY(lbi_any_near_end(x, out.edge, LBI_EXP_F64_LIMIT)))
        out = lbi_round_ends_f64(lbi_exp_f64_unrounded(x), out);
    return lbi_saturate_f64(x, out, LBI_EXP_F64_LIMIT);
}

LBI_INLINE lbi_unrounded lbi_exp2_f64_unrounded(lbi_wide x)
{
    lbi_exp_parts z =
        lbi_exp_rebase(lbi_exp2_reduce(x), lbi_exp2_f64_log_high, lbi_exp2_f64_log_low);
    return lbi_exp_of_parts(z, LBI_EXP_F64_ERR, lbi_high_beyond(x, LBI_EXP2_F64_NORMAL));
}

LBI_INLINE lbi_estimate64 lbi_exp2_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_exp2_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_exp2_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    if (LBI_RARELY(lbi_any_near_end(x, out.edge, LBI_EXP2_F64_LIMIT)))
        out = lbi_round_ends_f64(lbi_exp2_f64_unrounded(x), out);
    return lbi_saturate_f64(x, out, LBI_EXP2_F64_LIMIT);
}

LBI_INLINE lbi_unrounded lbi_exp10_f64_unrounded(lbi_wide x)
{
    lbi_exp_parts z =
        lbi_exp_rebase(lbi_exp10_reduce(x), lbi_exp10_f64_log_high, lbi_exp10_f64_log_low);
    return lbi_exp_of_parts(z, LBI_EXP_F64_ERR, lbi_high_beyond(x, LBI_EXP10_F64_NORMAL));
}

LBI_INLINE lbi_estimate64 lbi_exp10_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_exp10_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_exp10_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    if (LBI_RARELY(lbi_any_near_end(x, out.edge, LBI_EXP10_F64_LIMIT)))
        out = lbi_round_ends_f64(lbi_exp10_f64_unrounded(x), out);
    return lbi_saturate_f64(x, out, LBI_EXP10_F64_LIMIT);
}

#endif
