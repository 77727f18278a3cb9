/* pow, the exponentials and the logarithms in binary32, for a scalar call on usual operands
 * (target/c_modes.h). One lane reads a table as cheaply as it adds a term.
 *
 * Method   2^z = 2^(n/64) (1 + r P(r)), with |r| <= 1/128. x = 2^e m, and a row gives c near 1/m,
 *          so log2(x) = e - log2(c) + r P(r), with r = m c - 1 and |r| <= 2^-8. Around 1, c is 1.
 * Error    f32_scalar.sollya.
 * Edges    Only pow has any: results that may not be normal.
 */
#ifndef LBI_POW_F32_SCALAR_H
#define LBI_POW_F32_SCALAR_H

#include <lastbit/kernel/generated/constants/pow_f32_scalar.h>
#include <lastbit/kernel/number/wide.h>
#include <lastbit/kernel/target/c_modes.h>

/* 2^(a b), for |a b| < 126. */
LBI_INLINE lbi_estimate lbi_scalar_power(double a, double b, lbi_u32 error)
{
    double t = lbi_wide_mad(a, b, LBI_SHIFT / 64);
    double r = lbi_wide_msub(a, b, lbi_wide_sub(t, LBI_SHIFT / 64));
    lbi_u64 n = lbi_double_bits(t);
    double power = lbi_whole_double(lbi_scalar_powers[n & 63] + (n << 46));
    double p = lbi_horner(r, LBI_POLY(lbi_scalar_exp2_poly), 0, 1);
    return lbi_round_normal(lbi_wide_mul(power, lbi_wide_mad(p, r, 1)), error);
}

/* log2(x) for a positive normal x, where c is P. */
LBI_INLINE double lbi_scalar_log2(lbi_bits x, const double *c, int count)
{
    lbi_bits place = x - LBI_SCALAR_LOG_PIVOT;
    const double *row = lbi_scalar_log_rows[place >> 16 & 127];
    double r = lbi_wide_mad(lbi_widen(x - (place & 0xff800000U)), row[0], -1);
    double whole = lbi_wide_add(lbi_wide_from_int(lbi_shift_signed(place, 23)), row[1]);
    return lbi_wide_mad(lbi_horner(r, c, count, 0, 1), r, whole);
}

LBI_INLINE lbi_estimate lbi_exp_f32_scalar_estimate(lbi_bits x)
{
    return lbi_scalar_power(lbi_widen(x), LBI_SCALAR_LOG2_E, LBI_SCALAR_EXP_ERR);
}

LBI_INLINE lbi_estimate lbi_exp2_f32_scalar_estimate(lbi_bits x)
{
    return lbi_scalar_power(lbi_widen(x), 1, LBI_SCALAR_EXP_ERR);
}

LBI_INLINE lbi_estimate lbi_exp10_f32_scalar_estimate(lbi_bits x)
{
    return lbi_scalar_power(lbi_widen(x), LBI_SCALAR_LOG2_10, LBI_SCALAR_EXP_ERR);
}

LBI_INLINE lbi_estimate lbi_log2_f32_scalar_estimate(lbi_bits x)
{
    return lbi_round_normal(lbi_scalar_log2(x, LBI_POLY(lbi_scalar_log_poly)), LBI_SCALAR_LOG_ERR);
}

LBI_INLINE lbi_estimate lbi_scalar_logarithm(lbi_bits x, double factor)
{
    double y = lbi_wide_mul(lbi_scalar_log2(x, LBI_POLY(lbi_scalar_log_poly)), factor);
    return lbi_round_normal(y, LBI_SCALAR_LOG_ERR);
}

LBI_INLINE lbi_estimate lbi_log_f32_scalar_estimate(lbi_bits x)
{
    return lbi_scalar_logarithm(x, LBI_SCALAR_LN_2);
}

LBI_INLINE lbi_estimate lbi_log10_f32_scalar_estimate(lbi_bits x)
{
    return lbi_scalar_logarithm(x, LBI_SCALAR_LOG10_2);
}

LBI_INLINE lbi_estimate lbi_pow_f32_scalar_estimate(lbi_bits x, lbi_bits y)
{
    double z = lbi_wide_mul(lbi_widen(y), lbi_scalar_log2(x, LBI_POLY(lbi_scalar_pow_poly)));
    if (LBI_RARELY(lbi_high_word(z) << 1 >= lbi_high_word(125) << 1))
        return lbi_with_edges(lbi_sure(0), 1);
    return lbi_scalar_power(lbi_double_here(z), 1, LBI_SCALAR_POW_ERR);
}

#endif
