/* The accurate passes of expm1 and tanh in binary64, for any input.
 *
 * Method   e^t - 1 comes from exp/f64_accurate.h, and has a series of its own for |t| < 0.347.
 *          tanh(x) = m / (m + 2) with m = e^(2x) - 1.
 * Error    Relative, in the long run (number/big.sollya): under 2^-241 for expm1, and 2^-246 for
 *          tanh. The short run's is 2^128 times that.
 * Ties     None: the results are transcendental.
 */
#ifndef LBI_HYPERBOLIC_F64_ACCURATE_H
#define LBI_HYPERBOLIC_F64_ACCURATE_H

#include <lastbit/kernel/math/exp/f64_accurate.h>

/* t = e^t - 1, likewise. */
LBI_INLINE void lbi_big_expm1(lbi_big *t, int limbs)
{
    if (t->exponent > -2) { /* |t| >= 1/4 */
        lbi_big_exp(t, limbs);
        lbi_big_add_int(t, -1, limbs);
        return;
    }
    lbi_big *series = t + 1;
    lbi_big_copy(series, t, limbs);
    lbi_big_series(series, lbi_big_inverse_factorials + 1, 1, LBI_BIG_TERMS(LBI_BIG_EXPM1, limbs),
                   limbs);
    lbi_big_mul(t, t, series, limbs);
}

/* These take any x but 0 and NaN; tanh takes a positive x under LBI_BIG_TANH_FLAT. */
LBI_INLINE void lbi_expm1_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    lbi_big_expm1(out, limbs);
}

LBI_INLINE void lbi_tanh_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    out->exponent = out->exponent + 1;
    lbi_big_expm1(out, limbs);
    lbi_big *divisor = out + 1;
    lbi_big_copy(divisor, out, limbs);
    lbi_big_add_int(divisor, 2, limbs);
    lbi_big_div(out, limbs);
}

LBI_BIG_SETTLED(lbi_expm1, LBI_BIG_EXPM1_ERR)
LBI_BIG_SETTLED(lbi_tanh, LBI_BIG_TANH_ERR)

LBI_INLINE lbi_u64 lbi_expm1_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) > LBI_F64_INF)
        return LBI_F64_NAN;
    return x << 1 ? lbi_expm1_f64_settled(x) : x;
}

LBI_INLINE lbi_u64 lbi_tanh_f64_rounded(lbi_u64 x)
{
    lbi_u64 size = x & LBI_F64_ABS;
    if (size > LBI_F64_INF)
        return LBI_F64_NAN;
    if (size >= LBI_BIG_TANH_FLAT)
        return (x & LBI_F64_SIGN) | LBI_F64_ONE;
    return size ? (x & LBI_F64_SIGN) | lbi_tanh_f64_settled(size) : x;
}

#endif
