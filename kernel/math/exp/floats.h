/* Exponentials in single precision.
 *
 * Method   z = k + r with |r| <= 1/2, so 2^z = 2^k 2^r. The hardware gives 2^r within 5 units of
 *          2^-24, or a polynomial within 3.5.
 * Edges    NaN -> NaN. Callers keep k in range.
 */
#ifndef LBI_EXP_FLOATS_H
#define LBI_EXP_FLOATS_H

#include <lastbit/kernel/generated/constants/exp_floats.h>
#include <lastbit/kernel/number/floats.h>

/* Adding this leaves k + 127 in the low bits, which a shift makes into 2^k. */
#define LBI_BIASED_SHIFT (LBI_FLOAT_SHIFT + 127)

/* 2^k p. The low bits of t hold k + 127. */
typedef struct {
    lbi_floats p;
    lbi_bits t;
} lbi_float_power;

LBI_INLINE lbi_floats lbi_float_scale(lbi_bits t)
{
    return lbi_as_floats(t << 23);
}

/* For |k| <= 126. Exact. */
LBI_INLINE lbi_floats lbi_float_power_value(lbi_float_power y)
{
    return lbi_float_mul(y.p, lbi_float_scale(y.t));
}

LBI_INLINE lbi_float_power lbi_float_power_from(lbi_floats r, lbi_floats t)
{
#if LBI_HAS_APPROX
    lbi_float_power out = {lbi_approx_exp2(r), lbi_as_bits(t)};
#else
    lbi_float_power out = {lbi_float_polynomial(r, LBI_POLY(lbi_exp2_floats)), lbi_as_bits(t)};
#endif
    return out;
}

/* 2^z */
LBI_INLINE lbi_float_power lbi_float_power_of_two(lbi_floats z)
{
    lbi_floats shift = lbi_float_of(LBI_BIASED_SHIFT);
    lbi_floats t = lbi_float_add(z, shift);
    return lbi_float_power_from(lbi_float_add(z, lbi_float_sub(shift, t)), t);
}

/* 2^(x (high + low)), for |x low| < 2^-10. Rounding r twice costs half a unit. */
LBI_INLINE lbi_float_power lbi_float_power_of_product(lbi_floats x, lbi_floats high, lbi_floats low)
{
    lbi_floats shift = lbi_float_of(LBI_BIASED_SHIFT);
    lbi_floats t = lbi_float_fma(x, high, shift);
    lbi_floats r = lbi_float_fma(x, low, lbi_float_fma(x, high, lbi_float_sub(shift, t)));
    return lbi_float_power_from(r, t);
}

/* 2^z, for |z| <= 126. */
LBI_INLINE lbi_floats lbi_float_exp2(lbi_floats z)
{
#if LBI_HAS_APPROX
    return lbi_approx_exp2(z);
#else
    return lbi_float_power_value(lbi_float_power_of_two(z));
#endif
}

/* e^x - 1 = 2^k (e^r - 1) + (2^k - 1), for |x| < 87. It loses the sign of a zero. */
LBI_INLINE lbi_floats lbi_float_expm1(lbi_floats x)
{
    lbi_floats shift = lbi_float_of(LBI_BIASED_SHIFT);
    lbi_floats t = lbi_float_fma(x, lbi_float_of(LBI_FLOAT_LOG2_E_HIGH), shift);
    lbi_floats k = lbi_float_sub(t, shift);
    lbi_floats r = lbi_float_fma(k, lbi_float_of(LBI_FLOAT_MINUS_LN_2_LOW),
                                 lbi_float_fma(k, lbi_float_of(LBI_FLOAT_MINUS_LN_2_HIGH), x));
    lbi_floats scale = lbi_float_scale(lbi_as_bits(t));
    return lbi_float_fma(lbi_float_mul(r, scale),
                         lbi_float_polynomial(r, LBI_POLY(lbi_expm1_floats)),
                         lbi_float_sub(scale, lbi_float_of(1)));
}

#endif
