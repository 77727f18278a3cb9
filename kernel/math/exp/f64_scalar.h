/* exp and exp2 in binary64, roughly (number/rough.h). About one result in 100 is left unsure.
 *
 * Method   2^(n/256 + r) = T (1 + b + r P(r)), with T and b from a row, in plain doubles.
 * Error    f64_scalar.sollya.
 * Edges    None among usual operands.
 */
#ifndef LBI_EXP_F64_SCALAR_H
#define LBI_EXP_F64_SCALAR_H

#include <lastbit/kernel/number/rough.h>

#if LBI_HAS_ROUGH

#include <lastbit/kernel/generated/constants/exp_f64_scalar.h>

/* n is in t's low bits, and is under 256 * 900 in size. c is P. */
LBI_INLINE lbi_rough lbi_rough_power(double t, double r, const double *c, int count)
{
    lbi_u64 n = lbi_double_bits(t);
    double power = lbi_whole_double(lbi_rough_powers[n & 255] + (n << 44));
    double b = lbi_whole_double(lbi_rough_powers[256 + (n & 255)]);
    lbi_rough out = {power, lbi_wide_mad(lbi_horner(r, c, count, 0, 1), r, b),
                     LBI_ROUGH_POWER_WIDTH, 1, 0};
    return out;
}

LBI_INLINE lbi_rough lbi_exp_f64_rough(double x)
{
    x = lbi_double_here(x);
    double t = lbi_wide_mad(x, LBI_ROUGH_STEPS, LBI_SHIFT);
    double n = lbi_wide_sub(t, LBI_SHIFT);
    double r = lbi_wide_nmad(n, LBI_ROUGH_STEP_LOW, lbi_wide_nmad(n, LBI_ROUGH_STEP, x));
    return lbi_rough_power(t, r, LBI_POLY(lbi_rough_exp_poly));
}

LBI_INLINE lbi_rough lbi_exp2_f64_rough(double x)
{
    x = lbi_double_here(x);
    double t = lbi_wide_add(x, LBI_SHIFT / 256);
    double r = lbi_wide_sub(x, lbi_wide_sub(t, LBI_SHIFT / 256)); /* exact */
    return lbi_rough_power(t, r, LBI_POLY(lbi_rough_exp2_poly));
}

#endif

#endif
