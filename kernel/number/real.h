/* Positive numbers with 64 significant bits, in integers, and their final rounding. Scalar. */
#ifndef LBI_NUMBER_REAL_H
#define LBI_NUMBER_REAL_H

#include <lastbit/kernel/number/f32.h>

/* digits * 2^(exponent - 64), with the top bit of digits set: so in [1/2, 1) * 2^exponent. */
typedef struct {
    lbi_u64 digits;
    int exponent;
} lbi_real;

#define LBI_TOP_BIT (LBI_U64(1) << 63)

/* digits * 2^(exponent - 64), for any digits but zero. Exact. */
LBI_INLINE lbi_real lbi_real_of(lbi_u64 digits, int exponent)
{
    int shift = lbi_leading_zeros(digits);
    lbi_real out = {digits << shift, exponent - shift};
    return out;
}

/* |x|, for finite x other than zero. Exact. */
LBI_INLINE lbi_real lbi_real_from_f32(lbi_u32 x)
{
    int field = (int)((x & LBI_F32_ABS) >> 23);
    lbi_u32 fraction = x & 0x007fffffU;
    return field ? lbi_real_of(fraction | 0x00800000U, field - 86) : lbi_real_of(fraction, -85);
}

/* a * 2^-count, truncated, for any count >= 0. */
LBI_INLINE lbi_u64 lbi_shift_down(lbi_u64 a, int count)
{
    return count >= 0 && count < 64 ? a >> count : 0;
}

/* Truncated: too small by less than 2^-63 of itself. */
LBI_INLINE lbi_real lbi_real_mul(lbi_real a, lbi_real b)
{
    lbi_real out = {lbi_mul_high(a.digits, b.digits), a.exponent + b.exponent};
    if (out.digits < LBI_TOP_BIT) {
        out.digits = out.digits << 1 | (a.digits * b.digits) >> 63;
        out.exponent--;
    }
    return out;
}

/* Off by less than 2^-60 of itself. If a and b end in two zero bits, it is the quotient truncated
 * to 63 bits or more. Long division, with digits that may fall one short and catch up later. */
LBI_INLINE lbi_real lbi_real_div(lbi_real a, lbi_real b)
{
    lbi_u64 divisor = b.digits >> 2;
    lbi_u64 rest = a.digits >> 2; /* stays under twice the divisor */
    lbi_u32 inverse = 0xffffffffU / ((lbi_u32)(divisor >> 46) + 1);
    lbi_u64 quotient = 0;
    LBI_LOOP
    for (int bits = 0; bits < 63; bits += 9) {
        lbi_u32 digit = lbi_mul_high32((lbi_u32)(rest >> 32), inverse) >> 5;
        quotient = (quotient << 9) + digit;
        rest = (rest << 9) - digit * divisor;
    }
    return lbi_real_of(quotient + (rest >= divisor), a.exponent - b.exponent + 1);
}

/* The nearest binary32 number, ties to even, with subnormals and overflow. An inexact `a` that
 * could pass for a tie must have its lowest bit set. */
LBI_INLINE lbi_u32 lbi_real_round(lbi_real a)
{
    if (a.exponent > 128)
        return LBI_F32_INF;
    if (a.exponent < -149)
        return 0;
    /* The significand's leading bit, and any carry, add to the exponent field. */
    int field = a.exponent + 125;
    int kept = field < 0 ? 24 + field : 24;
    lbi_u32 bits = (lbi_u32)(field < 0 ? 0 : field << 23) + (lbi_u32)(a.digits >> 1 >> (63 - kept));
    return bits + ((a.digits << kept | (bits & 1)) > LBI_TOP_BIT);
}

/* The same for any format, whose number comes back as binary32 bits. Beyond binary16's range that
 * is left finite: narrowing it overflows. */
LBI_INLINE lbi_u32 lbi_real_round_to(lbi_real a, lbi_format format)
{
    if (format == LBI_TO_F32)
        return lbi_real_round(a);
    int digits = format == LBI_TO_F16 ? 11 : 8;
    int spare = a.exponent - (format == LBI_TO_F16 ? -24 : -133);
    int kept = spare < digits ? spare : digits;
    if (kept < 0)
        return 0;
    lbi_u64 whole = a.digits >> 1 >> (63 - kept);
    whole += (a.digits << kept | (whole & 1)) > LBI_TOP_BIT;
    return whole ? lbi_real_round(lbi_real_of(whole, a.exponent + 64 - kept)) : 0;
}

#endif
