/* expm1 and tanh in binary64, estimated in doubles. */
#ifndef LBI_HYPERBOLIC_F64_DOUBLES_H
#define LBI_HYPERBOLIC_F64_DOUBLES_H

#include <lastbit/kernel/math/exp/f64_doubles.h>

/* e^x - 1.
 *
 * Method   With S = 2^k T and r from exp/f64_doubles.h, e^x - 1 = (S - 1) + S (e^r - 1). Near 0
 *          only the last factor is left, so its r + r^2 / 2 is kept in two doubles.
 * Error    LBI_EXPM1_F64_ERR, relative (exp/f64_doubles.sollya and exp/expm1_f64.gappa).
 * Edges    NaN -> NaN; tiny x -> x; saturated inputs and infinities -> -1 or +inf. The last 0.004
 *          before overflow is left to the accurate pass.
 */

/* Below this high word, expm1 and tanh round to x. */
#define LBI_EXPM1_F64_TINY LBI_HIGH_OF_POWER(-54)

/* gap + power (e^r - 1), where gap is power - 1. */
LBI_INLINE lbi_dd lbi_expm1_of_parts(lbi_exp_parts z, lbi_wide power, lbi_dd gap)
{
    lbi_wide r = z.high;
    lbi_wide square = lbi_wide_mul(r, r);
    lbi_dd head = lbi_dd_mad(lbi_wide_mul(r, lbi_wide_of(0.5)), r, r);
    lbi_wide low = lbi_wide_add(lbi_wide_mad(z.low, head.hi, z.low), head.lo);
    lbi_wide rest =
        lbi_wide_mad(lbi_cubic(r, square, lbi_expm1_f64_poly), lbi_wide_mul(square, r), low);

    /* One step from 0, hi may be just under half of the gap. They then differ by less than 2^-9, in
     * units of 2^-62, which is still exact. */
    lbi_dd y = lbi_dd_mad(power, head.hi, gap.hi);
    return lbi_dd_of(y.hi, lbi_wide_mad(power, rest, lbi_wide_add(y.lo, gap.lo)));
}

LBI_INLINE lbi_unrounded lbi_expm1_f64_unrounded(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp_reduce(x);
    lbi_wide power = lbi_wide_add_high(z.power, z.scale);
    lbi_dd y = lbi_expm1_of_parts(z, power, lbi_dd_sum(power, lbi_wide_of(-1)));

    /* The limit is that of negative x, where the power stays normal. */
    lbi_mask edge = lbi_high_outside(x, LBI_EXPM1_F64_TINY, LBI_EXP_F64_NORMAL);
    lbi_unrounded out = {y.hi, y.lo, y.hi, LBI_EXPM1_F64_ERR, lbi_bits_of(0), edge};
    return out;
}

LBI_INLINE lbi_estimate64 lbi_expm1_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_expm1_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_expm1_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    /* Of the large x, the positive ones keep their estimates until the power may overflow. */
    lbi_bits high = lbi_high_word(x);
    lbi_mask beyond = (high >= LBI_EXPM1_F64_LIMIT) & (lbi_high_beyond(x, LBI_EXP_F64_NORMAL));
    out.unsure |= high - LBI_EXPM1_F64_NORMAL < LBI_EXPM1_F64_LIMIT - LBI_EXPM1_F64_NORMAL;
    out =
        lbi_level_off_f64(x, out, beyond, lbi_infinity_or(x, LBI_F32_SIGN | LBI_HIGH_OF_POWER(0)));
    return lbi_override64(out, lbi_high_size(x) < LBI_EXPM1_F64_TINY, x);
}

/* The hyperbolic tangent.
 *
 * Method   E / (E + 2) with E = expm1(2x), for either sign: a quotient in one double, and its
 *          remainder.
 * Error    LBI_TANH_F64_ERR, relative (exp/f64_doubles.sollya).
 * Edges    NaN -> NaN; tiny x -> x; large x and infinities -> +-1, or the double before it.
 */
LBI_INLINE lbi_unrounded lbi_tanh_f64_unrounded(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp_reduce(lbi_wide_add(x, x));
    lbi_wide power = lbi_wide_add_high(z.power, z.scale);

    /* The gap is exact up to 2^53. Beyond, an error of 2 in it moves the quotient by 2^-104. */
    lbi_dd e = lbi_expm1_of_parts(z, power, lbi_dd_ordered_sum(lbi_wide_of(-1), power));

    /* The divisor is in [1, 2^54), so taking 2 from it again is exact. */
    lbi_wide two = lbi_wide_of(2);
    lbi_wide dividend = lbi_wide_add(e.hi, e.lo);
    lbi_wide divisor = lbi_wide_add(dividend, two);
    lbi_wide divisor_low = lbi_wide_add(lbi_wide_sub(e.hi, lbi_wide_sub(divisor, two)), e.lo);

    lbi_wide inverse = lbi_wide_div(lbi_wide_of(1), divisor);
    lbi_wide q = lbi_wide_mul(dividend, inverse);
    lbi_wide rest = lbi_wide_add(lbi_wide_nmad(q, divisor, e.hi), e.lo);
    lbi_wide lo = lbi_wide_mul(lbi_wide_nmad(q, divisor_low, rest), inverse);

    lbi_mask edge = lbi_high_outside(x, LBI_EXPM1_F64_TINY, LBI_TANH_F64_LIMIT);
    lbi_unrounded out = {q, lo, q, LBI_TANH_F64_ERR, lbi_bits_of(0), edge};
    return out;
}

LBI_INLINE lbi_estimate64 lbi_tanh_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_tanh_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_tanh_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    lbi_mask whole = lbi_wide_less(lbi_wide_of(LBI_TANH_F64_ONE), lbi_wide_abs(x));
    lbi_wide level = lbi_wide_select(whole, lbi_wide_of(1), lbi_wide_of_bits(LBI_F64_ONE - 1));
    out = lbi_level_off_f64(x, out, lbi_high_beyond(x, LBI_TANH_F64_LIMIT),
                            lbi_wide_times_sign(level, x));
    return lbi_override64(out, lbi_high_size(x) < LBI_EXPM1_F64_TINY, x);
}

#endif
