/* The accurate pass of add, sub, mul and fma, for any input. A product of two operands is exact in
 * 64 bits, and a sum is exact or rounded to odd, so ties show as they are. */
#ifndef LBI_ARITHMETIC_F32_ACCURATE_H
#define LBI_ARITHMETIC_F32_ACCURATE_H

#include <lastbit/kernel/number/real_sum.h>

/* a + y, where `sign` is a's sign bit and y is finite. */
LBI_INLINE lbi_u32 lbi_sum_rounded(lbi_u32 sign, lbi_real a, lbi_u32 y, lbi_format format)
{
    if (!LBI_F32_IS_ZERO(y)) {
        lbi_real b = lbi_real_from_f32(y);
        if (sign == (y & LBI_F32_SIGN)) {
            a = lbi_real_add(a, b);
        } else if (a.digits == b.digits && a.exponent == b.exponent) {
            return 0;
        } else {
            int less = lbi_real_less(a, b);
            a = lbi_real_sub(less ? b : a, less ? a : b);
            sign = less ? y & LBI_F32_SIGN : sign;
        }
    }
    return sign | lbi_real_round_to(a, format);
}

/* x + y, where x is zero or either is not finite. */
LBI_INLINE lbi_u32 lbi_sum_special(lbi_u32 x, lbi_u32 y)
{
    if (LBI_F32_IS_NAN(x) || LBI_F32_IS_NAN(y))
        return LBI_F32_NAN;
    if ((x ^ y) == LBI_F32_SIGN)
        return LBI_F32_IS_ZERO(x) ? 0 : LBI_F32_NAN;
    return (x & LBI_F32_ABS) > (y & LBI_F32_ABS) ? x : y;
}

/* x y, where either is zero or not finite. */
LBI_INLINE lbi_u32 lbi_product_special(lbi_u32 x, lbi_u32 y)
{
    int zero = LBI_F32_IS_ZERO(x) || LBI_F32_IS_ZERO(y);
    int infinite = (x & LBI_F32_ABS) == LBI_F32_INF || (y & LBI_F32_ABS) == LBI_F32_INF;
    if (LBI_F32_IS_NAN(x) || LBI_F32_IS_NAN(y) || (zero && infinite))
        return LBI_F32_NAN;
    return ((x ^ y) & LBI_F32_SIGN) | (zero ? 0 : LBI_F32_INF);
}

/* |x y|, for finite operands other than zero. Exact. */
LBI_INLINE lbi_real lbi_real_product(lbi_u32 x, lbi_u32 y)
{
    lbi_real a = lbi_real_from_f32(x);
    lbi_real b = lbi_real_from_f32(y);
    return lbi_real_of((a.digits >> 32) * (b.digits >> 32), a.exponent + b.exponent);
}

LBI_INLINE lbi_u32 lbi_add_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    if (LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS) || (y & LBI_F32_ABS) >= LBI_F32_INF)
        return lbi_sum_special(x, y);
    return lbi_sum_rounded(x & LBI_F32_SIGN, lbi_real_from_f32(x), y, format);
}

LBI_INLINE lbi_u32 lbi_sub_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    return lbi_add_rounded(x, y ^ LBI_F32_SIGN, format);
}

LBI_INLINE lbi_u32 lbi_mul_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    if (LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS) ||
        LBI_F32_NOT_POSITIVE_FINITE(y & LBI_F32_ABS))
        return lbi_product_special(x, y);
    return ((x ^ y) & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_product(x, y), format);
}

LBI_INLINE lbi_u32 lbi_fma_rounded(lbi_u32 x, lbi_u32 y, lbi_u32 z, lbi_format format)
{
    if (LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS) ||
        LBI_F32_NOT_POSITIVE_FINITE(y & LBI_F32_ABS))
        return lbi_sum_special(lbi_product_special(x, y), z);
    if ((z & LBI_F32_ABS) >= LBI_F32_INF)
        return lbi_sum_special(0, z);
    return lbi_sum_rounded((x ^ y) & LBI_F32_SIGN, lbi_real_product(x, y), z, format);
}

#endif
