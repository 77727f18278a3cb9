/* div and rcp in binary32, estimated in integers.
 *
 * Method   The quotient n / d of the significands, from a checked seed (lbi_fixed_div). Any seed
 *          r = (1 - e) / d will do: e is computed, and the result is unsure unless |e| < 2^-21.
 *          Then n r (1 + e) is within 2^-41.9 of the quotient.
 * Error    LBI_DIV_FIXED_ERR (f32_integers.sollya).
 * Edges    Zeros, infinities and NaNs as in IEEE 754. Subnormal operands go to the accurate pass.
 */
#ifndef LBI_DIVISION_F32_INTEGERS_H
#define LBI_DIVISION_F32_INTEGERS_H

#include <lastbit/kernel/generated/constants/division_f32_integers.h>
#include <lastbit/kernel/math/division/f32_accurate.h>
#include <lastbit/kernel/number/fixed.h>

LBI_INLINE lbi_estimate lbi_div_f32_integers_estimate(lbi_u32 x, lbi_u32 y)
{
    /* The dividend is halved if need be, so that the quotient lies in [1/2, 1). */
    lbi_u32 n = lbi_significand(x);
    lbi_u32 d = lbi_significand(y);
    int smaller = n < d;
    lbi_refined q = lbi_fixed_div((lbi_u64)(n >> (1 - smaller)) << 32, (lbi_u64)d << 32);
    int field = lbi_exponent(x) - lbi_exponent(y) - smaller + 126;
    lbi_estimate out = lbi_round_digits_anywhere(2 * q.digits, field, LBI_DIV_FIXED_ERR);
    out.value |= (x ^ y) & LBI_F32_SIGN;
    out.unsure |= q.unsure;
    return lbi_with_edges(out, LBI_F32_NOT_POSITIVE_NORMAL(x & LBI_F32_ABS) |
                                   LBI_F32_NOT_POSITIVE_NORMAL(y & LBI_F32_ABS));
}

LBI_INLINE lbi_estimate lbi_div_f32_integers_edges(lbi_u32 x, lbi_u32 y, lbi_estimate out)
{
    out.unsure |= out.edge;
    return lbi_override(out, lbi_div_is_special(x, y), lbi_div_special(x, y));
}

LBI_INLINE lbi_estimate lbi_rcp_f32_integers_estimate(lbi_u32 x)
{
    return lbi_div_f32_integers_estimate(LBI_F32_ONE, x);
}

LBI_INLINE lbi_estimate lbi_rcp_f32_integers_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_div_f32_integers_edges(LBI_F32_ONE, x, out);
}

#endif
