/* The accurate pass of cbrt, for any input. Exact: each bit of the root is tried by cubing. A
 * midpoint's cube has more bits than the format, so there is no tie. */
#ifndef LBI_CBRT_F32_ACCURATE_H
#define LBI_CBRT_F32_ACCURATE_H

#include <lastbit/kernel/number/real.h>

LBI_INLINE lbi_u32 lbi_cbrt_rounded(lbi_u32 x, lbi_format format)
{
    if (LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS))
        return LBI_F32_IS_NAN(x) ? LBI_F32_NAN : x;

    /* |x| = (m / 2^64) 8^h, with m in [2^61, 2^64). */
    lbi_real size = lbi_real_from_f32(x);
    int h = (size.exponent + 152) / 3 - 50;
    lbi_u64 m = size.digits >> (3 * h - size.exponent);

    /* The largest q of 25 bits, at the top of 32, with q^3 < m 2^32. */
    lbi_u32 q = 0;
    LBI_LOOP
    for (lbi_u32 bit = 1U << 31; bit >> 7; bit >>= 1) {
        lbi_u32 trial = q | bit;
        lbi_u64 square = lbi_mad_wide32(trial, trial, 0);
        if (lbi_mad_wide32((lbi_u32)(square >> 32), trial, lbi_mul_high32((lbi_u32)square, trial)) <
            m)
            q = trial;
    }
    /* The root is in (q, q + 2^7], where only the upper end can be a number of the format. */
    return (x & LBI_F32_SIGN) | lbi_real_round_to(lbi_real_of(q | 0x7f, h + 32), format);
}

#endif
