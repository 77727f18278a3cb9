/* exp, exp2 and exp10 in binary64, in fast mode. catalog/fast.tsv has the bounds.
 *
 * Method   The reduction of f64_doubles.h, then a polynomial in one double.
 */
#ifndef LBI_EXP_F64_FAST_H
#define LBI_EXP_F64_FAST_H

#include <lastbit/kernel/math/exp/f64_doubles.h>

/* base^x = 2^k power e^r. The limits are high words of |x|, as for the estimates. */
LBI_INLINE lbi_wide lbi_exp_fast_of_parts(lbi_wide x, lbi_exp_parts z, lbi_wide r, lbi_u32 normal,
                                          lbi_u32 limit)
{
    lbi_wide p = lbi_horner(r, LBI_POLY(lbi_exp_f64_fast_poly), 0, 1);
    lbi_wide y = lbi_wide_mad(z.power, lbi_wide_mad(p, lbi_wide_mul(r, r), r), z.power);
    lbi_wide out = lbi_wide_add_high(y, z.scale);
    lbi_mask edge = lbi_high_beyond(x, normal);
    if (LBI_RARELY(lbi_any(edge))) {
        out = lbi_wide_select(edge, lbi_wide_nan_or(x, lbi_infinity_or(x, 0)), out);
        if (lbi_any_near_end(x, edge, limit)) {
            /* Half of the scale is a product, which underflows or overflows as it should. */
            lbi_bits part = lbi_shift_signed(z.scale, 21) << 20;
            lbi_wide rest = lbi_wide_add_high(lbi_wide_of(1), z.scale - part);
            out = lbi_wide_select(lbi_high_beyond(x, limit), out,
                                  lbi_wide_mul(lbi_wide_add_high(y, part), rest));
        }
    }
    return out;
}

/* e^(hi + lo), for |lo| <= 2^-17. */
LBI_INLINE lbi_wide lbi_exp_fast_of_pair(lbi_wide hi, lbi_wide lo)
{
    lbi_exp_parts z = lbi_exp_reduce(hi);
    return lbi_exp_fast_of_parts(hi, z, lbi_wide_add(z.high, lbi_wide_add(z.low, lo)),
                                 LBI_EXP_F64_NORMAL, LBI_EXP_F64_LIMIT);
}

#define LBI_FAST_EXP_F64

LBI_INLINE lbi_wide lbi_exp_f64_fast(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp_reduce(x);
    return lbi_exp_fast_of_parts(x, z, lbi_wide_add(z.high, z.low), LBI_EXP_F64_NORMAL,
                                 LBI_EXP_F64_LIMIT);
}

#define LBI_FAST_EXP2_F64

LBI_INLINE lbi_wide lbi_exp2_f64_fast(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp2_reduce(x);
    lbi_wide r = lbi_wide_mad(z.high, lbi_wide_of(lbi_exp2_f64_log_high), z.low);
    return lbi_exp_fast_of_parts(x, z, r, LBI_EXP2_F64_NORMAL, LBI_EXP2_F64_LIMIT);
}

#define LBI_FAST_EXP10_F64

LBI_INLINE lbi_wide lbi_exp10_f64_fast(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp10_reduce(x);
    lbi_wide r = lbi_wide_mad(z.high, lbi_wide_of(lbi_exp10_f64_log_high), z.low);
    return lbi_exp_fast_of_parts(x, z, r, LBI_EXP10_F64_NORMAL, LBI_EXP10_F64_LIMIT);
}

#endif
