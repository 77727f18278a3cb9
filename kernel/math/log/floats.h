/* Logarithms in single precision.
 *
 * Method   x = 2^e (1 + f) with 1 + f in [sqrt(1/2), sqrt(2)], so log(x) = e log(2) + f P(f). The
 *          hardware's logarithm will not do for a rounding test: near 1 its error is absolute.
 */
#ifndef LBI_LOG_FLOATS_H
#define LBI_LOG_FLOATS_H

#include <lastbit/kernel/generated/constants/log_floats.h>
#include <lastbit/kernel/number/floats.h>

/* Each base, as the arguments that follow x. */
#define LBI_BASE_E LBI_FLOAT_LN_2, LBI_POLY(lbi_log_floats)
#define LBI_BASE_2 LBI_FLOAT_LOG2_2, LBI_POLY(lbi_log2_floats)
#define LBI_BASE_10 LBI_FLOAT_LOG10_2, LBI_POLY(lbi_log10_floats)

/* e 2^23 */
LBI_INLINE lbi_bits lbi_log_exponent(lbi_bits x)
{
    return (x - LBI_LOG_SINGLE_PIVOT) & 0xff800000U;
}

LBI_INLINE lbi_floats lbi_float_log_from(lbi_bits e, lbi_floats f, float log_2,
                                         LBI_IN_TABLE float *c, int count)
{
    return lbi_float_fma(lbi_float_from_int(e), lbi_float_of(log_2 * 0x1p-23F),
                         lbi_float_mul(f, lbi_float_polynomial(f, c, count)));
}

/* For positive normal x. It is finite for any other. */
LBI_INLINE lbi_floats lbi_float_log(lbi_bits x, float log_2, LBI_IN_TABLE float *c, int count)
{
    lbi_bits e = lbi_log_exponent(x);
    lbi_floats f = lbi_float_sub(lbi_as_floats(x - e), lbi_float_of(1)); /* exact */
    return lbi_float_log_from(e, f, log_2, c, count);
}

/* y where x is positive and normal, and otherwise log(x), with a subnormal read as zero. */
LBI_INLINE lbi_floats lbi_float_log_edges(lbi_bits x, lbi_floats y)
{
    lbi_mask edge = LBI_F32_NOT_POSITIVE_NORMAL(x);
#if LBI_HAS_APPROX
    return lbi_float_select(edge, lbi_approx_log2(lbi_as_floats(x)), y);
#else
    if (LBI_RARELY(lbi_any(edge))) {
        lbi_bits special =
            lbi_select((x & LBI_F32_INF) == 0, lbi_bits_of(LBI_F32_SIGN | LBI_F32_INF),
                       lbi_select(x == LBI_F32_INF, x, lbi_bits_of(LBI_F32_NAN)));
        y = lbi_float_select(edge, lbi_as_floats(special), y);
    }
    return y;
#endif
}

/* log(1 + x), for any x but a finite one from 2^126 up. It loses the sign of a zero. */
LBI_INLINE lbi_floats lbi_float_log1p(lbi_floats x)
{
    lbi_bits sum = lbi_as_bits(lbi_float_add(x, lbi_float_of(1)));
    lbi_bits e = lbi_log_exponent(sum);
    lbi_floats scale = lbi_as_floats(LBI_F32_ONE - e);
    lbi_floats f = lbi_float_fma(x, scale, lbi_float_sub(scale, lbi_float_of(1)));
    return lbi_float_log_edges(sum, lbi_float_log_from(e, f, LBI_BASE_E));
}

#endif
