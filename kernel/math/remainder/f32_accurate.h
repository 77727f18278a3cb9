/* The accurate pass of fmod, mod and floordiv, for any input. Exact: long division of the
 * significands, in seven steps at most. */
#ifndef LBI_REMAINDER_F32_ACCURATE_H
#define LBI_REMAINDER_F32_ACCURATE_H

#include <lastbit/kernel/math/arithmetic/f32_accurate.h>
#include <lastbit/kernel/math/remainder/f32_edges.h>

typedef struct {
    lbi_u64 quotient; /* its low 64 bits */
    lbi_u32 rest;
} lbi_division;

/* Divides a's 24-bit significand times 2^gap by b's. */
LBI_INLINE lbi_division lbi_long_divide(lbi_real a, lbi_real b, int gap)
{
    lbi_u32 divisor = (lbi_u32)(b.digits >> 40);
    lbi_division out = {0, (lbi_u32)(a.digits >> 40)};
    LBI_LOOP
    do {
        int step = gap < 40 ? gap : 40;
        lbi_u64 dividend = (lbi_u64)out.rest << step;
        lbi_u64 digit = dividend / divisor;
        out.rest = (lbi_u32)dividend - (lbi_u32)digit * divisor;
        out.quotient = (out.quotient << step) + digit;
        gap -= step;
    } while (gap);
    return out;
}

/* The remainder is a number of the operands' format. */
LBI_INLINE lbi_u32 lbi_fmod_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    (void)format;
    if (LBI_F32_IS_NAN(y) || LBI_F32_IS_ZERO(y) || (x & LBI_F32_ABS) >= LBI_F32_INF)
        return LBI_F32_NAN;
    if ((x & LBI_F32_ABS) < (y & LBI_F32_ABS))
        return x;
    lbi_real a = lbi_real_from_f32(x);
    lbi_real b = lbi_real_from_f32(y);
    lbi_u32 rest = lbi_long_divide(a, b, a.exponent - b.exponent).rest;
    return (x & LBI_F32_SIGN) | (rest ? lbi_real_round(lbi_real_of(rest, b.exponent + 40)) : 0);
}

LBI_INLINE lbi_u32 lbi_mod_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    lbi_u32 rest = lbi_fmod_rounded(x, y, format);
    if (LBI_F32_IS_ZERO(rest))
        return y & LBI_F32_SIGN;
    if (rest == LBI_F32_NAN || !((rest ^ y) & LBI_F32_SIGN))
        return rest;
    if ((y & LBI_F32_ABS) == LBI_F32_INF)
        return y;
    lbi_real size = lbi_real_sub(lbi_real_from_f32(y), lbi_real_from_f32(rest));
    return (y & LBI_F32_SIGN) | lbi_real_round_to(size, format);
}

LBI_INLINE lbi_u32 lbi_floordiv_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    lbi_u32 sign = (x ^ y) & LBI_F32_SIGN;
    if (LBI_F32_IS_NAN(x) || LBI_F32_IS_NAN(y))
        return LBI_F32_NAN;
    if (LBI_F32_IS_ZERO(y))
        return LBI_F32_IS_ZERO(x) ? LBI_F32_NAN : sign | LBI_F32_INF;
    if ((x & LBI_F32_ABS) == LBI_F32_INF)
        return LBI_F32_NAN;
    if ((x & LBI_F32_ABS) < (y & LBI_F32_ABS))
        return sign && !LBI_F32_IS_ZERO(x) ? sign | LBI_F32_ONE : sign;

    /* A quotient is at least 2^-50 of itself from any midpoint, or on it. So beyond 62 bits the
     * floor no longer matters, and may be taken sooner. */
    lbi_real a = lbi_real_from_f32(x);
    lbi_real b = lbi_real_from_f32(y);
    int gap = a.exponent - b.exponent;
    int kept = gap < 62 ? gap : 62;
    lbi_division parts = lbi_long_divide(a, b, kept);
    lbi_real size = lbi_real_of(parts.quotient + (sign && parts.rest), 64 + gap - kept);
    return sign | lbi_real_round_to(size, format);
}

#endif
