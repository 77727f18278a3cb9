/* x^y in binary32, estimated in integers.
 *
 * Method   |x|^y = 2^z with z = y log2|x| (log/f32_integers.h, exp/f32_integers.h).
 * Error    That of the exponential, and |y| times the logarithm's: at most 2^-39.4 + 2^-40.3 |y|,
 *          relative. It is worked out for each pair, so a large y is unsure more often, and never
 *          wrong.
 * Edges    C Annex F (f32_edges.h).
 */
#ifndef LBI_POW_F32_INTEGERS_H
#define LBI_POW_F32_INTEGERS_H

#include <lastbit/kernel/math/exp/f32_integers.h>
#include <lastbit/kernel/math/log/f32_integers.h>
#include <lastbit/kernel/math/pow/f32_accurate.h>
#include <lastbit/kernel/math/pow/f32_edges.h>

/* x^y, for a positive normal x or what lbi_unbounded gives. */
LBI_INLINE lbi_estimate lbi_fixed_pow(lbi_u32 x, lbi_u32 y)
{
    lbi_refined size = lbi_fixed_log(x, LBI_U64(1) << 56, LBI_LOG2_FIXED);
    int shift = lbi_leading_zeros(size.digits | 1);
    lbi_u64 z = lbi_fixed_scale(size.digits << shift, lbi_significand(y));
    /* To Q48. Stopping the shift at 4 leaves 2^10 <= z < 2^12, which still saturates. */
    z >>= lbi_clamp(7 + shift - lbi_exponent(y), 4, 63);
    lbi_real power = lbi_fixed_exp2(z, ((x - LBI_F32_ONE) ^ y) >> 31);

    /* The logarithm is off by this many units of 2^-56: its relative error applies to at most 1/2.
     */
    lbi_u32 off = (LBI_LOG2_FIXED_ERR >> lbi_clamp(shift - 8, 1, 31)) + (1U << LBI_LOG_FIXED_SLACK);
    lbi_u64 error = LBI_EXP_FIXED_ERR + ((lbi_u64)off << lbi_clamp(lbi_exponent(y) + 1, 0, 32));
    lbi_estimate out =
        lbi_round_digits_anywhere(power.digits, power.exponent + 124, (lbi_u32)error);
    out.unsure = (out.unsure | (error >> 29 != 0)) & (z >> 48 < 160);
    out.unsure |= size.unsure;
    return out;
}

LBI_INLINE lbi_estimate lbi_pow_f32_integers_estimate(lbi_u32 x, lbi_u32 y)
{
    return lbi_with_edges(lbi_fixed_pow(x & LBI_F32_ABS, y),
                          lbi_pow_is_edge(x, y) | (x == LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_pow_f32_integers_edges(lbi_u32 x, lbi_u32 y, lbi_estimate out)
{
    if (LBI_RARELY(LBI_F32_IS_SUBNORMAL(x)))
        out = lbi_fixed_pow(lbi_unbounded(x & LBI_F32_ABS), y);
    out.unsure &= (x & LBI_F32_ABS) != LBI_F32_ONE;
    return lbi_pow_signs_and_specials(x, y, out);
}

#endif
