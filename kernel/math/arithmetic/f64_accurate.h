/* The accurate pass of add, sub, mul and fma in binary64, for any input. A product of two operands
 * is exact in 128 bits, and a sum is exact or rounded to odd, so ties show as they are. */
#ifndef LBI_ARITHMETIC_F64_ACCURATE_H
#define LBI_ARITHMETIC_F64_ACCURATE_H

#include <lastbit/kernel/number/real_f64.h>
#include <lastbit/kernel/number/u128.h>

/* digits * 2^(exponent - 128). */
typedef struct {
    lbi_u128 digits;
    int exponent;
    lbi_u64 sign; /* the bit */
} lbi_summand;

/* For finite x other than zero. The digits lie in [2^125, 2^126). */
LBI_INLINE lbi_summand lbi_summand_of(lbi_u64 x)
{
    lbi_real a = lbi_real_from_f64(x);
    lbi_summand out = {lbi_u128_of(a.digits >> 2, 0), a.exponent + 2, x & LBI_F64_SIGN};
    return out;
}

/* x y, likewise. Exact: the digits lie in [2^124, 2^126), and end in 20 zeros. */
LBI_INLINE lbi_summand lbi_summand_product(lbi_u64 x, lbi_u64 y)
{
    lbi_real a = lbi_real_from_f64(x);
    lbi_real b = lbi_real_from_f64(y);
    lbi_summand out = {lbi_u128_times(lbi_u128_of(0, a.digits >> 2), b.digits),
                       a.exponent + b.exponent + 2, (x ^ y) & LBI_F64_SIGN};
    return out;
}

/* No digits give +0, as opposite numbers add up to. */
LBI_INLINE lbi_u64 lbi_summand_rounded(lbi_summand a)
{
    if (!a.digits.high)
        return a.digits.low
                   ? a.sign | lbi_real_round_f64(lbi_real_of(a.digits.low, a.exponent - 64))
                   : 0;
    int shift = lbi_leading_zeros(a.digits.high);
    lbi_u128 digits = lbi_u128_shift_up(a.digits, shift);
    lbi_real size = {digits.high | (digits.low != 0), a.exponent - shift};
    return a.sign | lbi_real_round_f64(size);
}

/* Aligning loses digits only across a gap of over 20 bits, where little can cancel. */
LBI_INLINE lbi_u64 lbi_summands_rounded(lbi_summand a, lbi_summand b)
{
    lbi_summand sum = a.exponent < b.exponent ? b : a;
    lbi_summand other = a.exponent < b.exponent ? a : b;
    int gap = sum.exponent - other.exponent < 127 ? sum.exponent - other.exponent : 127;
    lbi_u128 aligned = lbi_u128_shift_down(other.digits, gap);
    lbi_u128 back = lbi_u128_shift_up(aligned, gap);
    aligned.low |= back.high != other.digits.high || back.low != other.digits.low;
    sum.digits = lbi_u128_add(sum.digits, a.sign == b.sign ? aligned : lbi_u128_negate(aligned));
    if (sum.digits.high >> 63) {
        sum.digits = lbi_u128_negate(sum.digits);
        sum.sign = other.sign;
    }
    return lbi_summand_rounded(sum);
}

/* x + y, where either is zero or not finite. */
LBI_INLINE lbi_u64 lbi_sum_special_f64(lbi_u64 x, lbi_u64 y)
{
    lbi_u64 larger = (x & LBI_F64_ABS) > (y & LBI_F64_ABS) ? x : y;
    if ((x ^ y) == LBI_F64_SIGN)
        return x << 1 ? LBI_F64_NAN : 0;
    return (larger & LBI_F64_ABS) > LBI_F64_INF ? LBI_F64_NAN : larger;
}

/* x y, likewise. */
LBI_INLINE lbi_u64 lbi_product_special_f64(lbi_u64 x, lbi_u64 y)
{
    int zero = !(x << 1) || !(y << 1);
    lbi_u64 larger = (x << 1 > y << 1 ? x : y) & LBI_F64_ABS;
    if (larger > LBI_F64_INF || (zero && larger == LBI_F64_INF))
        return LBI_F64_NAN;
    return ((x ^ y) & LBI_F64_SIGN) | (zero ? 0 : LBI_F64_INF);
}

LBI_INLINE lbi_u64 lbi_add_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    if (lbi_has_no_digits(x) || lbi_has_no_digits(y))
        return lbi_sum_special_f64(x, y);
    return lbi_summands_rounded(lbi_summand_of(x), lbi_summand_of(y));
}

LBI_INLINE lbi_u64 lbi_sub_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    return lbi_add_f64_rounded(x, y ^ LBI_F64_SIGN);
}

LBI_INLINE lbi_u64 lbi_mul_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    if (lbi_has_no_digits(x) || lbi_has_no_digits(y))
        return lbi_product_special_f64(x, y);
    return lbi_summand_rounded(lbi_summand_product(x, y));
}

LBI_INLINE lbi_u64 lbi_fma_f64_rounded(lbi_u64 x, lbi_u64 y, lbi_u64 z)
{
    if (lbi_has_no_digits(x) || lbi_has_no_digits(y))
        return lbi_sum_special_f64(lbi_product_special_f64(x, y), z);
    lbi_summand product = lbi_summand_product(x, y);
    if (lbi_has_no_digits(z))
        return z << 1 ? lbi_sum_special_f64(0, z) : lbi_summand_rounded(product);
    return lbi_summands_rounded(product, lbi_summand_of(z));
}

#endif
