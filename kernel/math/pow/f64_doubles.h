/* x^y in binary64, estimated in doubles.
 *
 * Method   |x|^y = e^z with z = y log|x| as a pair (log/f64_doubles.h, exp/f64_doubles.h).
 * Error    The exponential's, relative, and that of z, which is worked out for each pair from
 *          |y r^3| and |z| (log/f64_doubles.sollya). The sum is 2^-69.2 on ordinary inputs. It is
 *          at worst 2^-60.3, where x is about 1.002 and the result is at an end of the range.
 *          Exact results lie far from any midpoint and pass the rounding test.
 * Edges    C Annex F, and the ties of whole exponents (f64_edges.h). A subnormal x, or a result
 *          near the ends of the range or beyond them, is estimated again.
 */
#ifndef LBI_POW_F64_DOUBLES_H
#define LBI_POW_F64_DOUBLES_H

#include <lastbit/kernel/math/exp/f64_doubles.h>
#include <lastbit/kernel/math/log/f64_doubles.h>
#include <lastbit/kernel/math/pow/f64_edges.h>

typedef struct {
    lbi_wide z;
    lbi_unrounded power; /* e^z, with the exponential's edges */
} lbi_pow_stage;

LBI_INLINE lbi_pow_stage lbi_pow_of_terms(lbi_log_terms x, lbi_wide y)
{
    lbi_dd z = lbi_dd_times(y, lbi_log_of_terms(x));
    lbi_wide growth =
        lbi_wide_mad(lbi_wide_abs(z.hi), lbi_wide_of(LBI_POW_F64_PER_Z), lbi_wide_of(1));
    growth = lbi_wide_mad(lbi_wide_abs(lbi_wide_mul(y, lbi_log_cube(x.r))),
                          lbi_wide_of(LBI_POW_F64_PER_CUBE), growth);

    lbi_pow_stage out = {z.hi, lbi_exp_of_pair(z.hi, z.lo)};
    out.power.size = lbi_wide_mul(out.power.size, growth);
    return out;
}

/* |x|^y, for a normal x. */
LBI_INLINE lbi_unrounded lbi_pow_f64_size(lbi_wide x, lbi_wide y)
{
    return lbi_pow_of_terms(lbi_log_terms_of_normal(lbi_wide_and(x, LBI_F64_ABS)), y).power;
}

LBI_INLINE lbi_unrounded lbi_pow_f64_unrounded(lbi_wide x, lbi_wide y)
{
    lbi_unrounded out = lbi_pow_f64_size(x, y);
    out.edge |= lbi_wide_not_positive_normal(x);
    return out;
}

/* The exponential's edges count as unsure, so that a negative x alone needs no second estimate. */
LBI_INLINE lbi_estimate64 lbi_pow_f64_estimate(lbi_wide x, lbi_wide y)
{
    lbi_estimate64 out = lbi_round_f64(lbi_pow_f64_size(x, y));
    return lbi_estimate64_of(out.value, out.unsure | out.edge, lbi_wide_not_positive_normal(x));
}

LBI_INLINE lbi_estimate64 lbi_pow_f64_edges(lbi_wide x, lbi_wide y, lbi_estimate64 out)
{
    out.unsure |= lbi_high_size(x) < LBI_HIGH_OF_POWER(-1022);
    out = lbi_pow_f64_whole_powers(x, y, out);
    if (LBI_RARELY(lbi_any(out.unsure & (lbi_pow_f64_is_special(x, y) == 0)))) {
        lbi_pow_stage size =
            lbi_pow_of_terms(lbi_log_terms_of_any(lbi_wide_and(x, LBI_F64_ABS)), y);
        lbi_estimate64 again = lbi_exp_ends_f64(size.z, size.power, lbi_round_f64(size.power));
        out.value = lbi_wide_select(out.unsure, again.value, out.value);
        out.unsure &= again.unsure;
    }
    return lbi_pow_f64_from_size(x, y, out);
}

#endif
