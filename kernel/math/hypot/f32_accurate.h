/* The accurate pass of hypot, for any input. Exact: each bit of the root is tried by squaring, and
 * one more bit says whether anything is left, so ties show as they are. */
#ifndef LBI_HYPOT_F32_ACCURATE_H
#define LBI_HYPOT_F32_ACCURATE_H

#include <lastbit/kernel/number/real_sum.h>

LBI_INLINE lbi_u32 lbi_hypot_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    lbi_u32 ay = y & LBI_F32_ABS;
    lbi_u32 greater = ax > ay ? ax : ay;
    lbi_u32 lesser = ax > ay ? ay : ax;
    if (greater >= LBI_F32_INF)
        return greater == LBI_F32_INF || lesser == LBI_F32_INF ? LBI_F32_INF : LBI_F32_NAN;
    if (!lesser)
        return greater;

    /* The sum of squares, truncated, with the greater operand as an integer of 25 bits. */
    lbi_real a = lbi_real_from_f32(greater);
    lbi_real b = lbi_real_from_f32(lesser);
    int gap = 2 * (a.exponent - b.exponent);
    lbi_u64 small = (b.digits >> 39) * (b.digits >> 39);
    lbi_u64 sum = (a.digits >> 39) * (a.digits >> 39) + lbi_shift_down(small, gap);
    int truncated = lbi_shifted_out(small, gap) != 0;

    lbi_u32 q = 0;
    LBI_LOOP
    for (lbi_u32 bit = 1U << 25; bit; bit >>= 1)
        if (lbi_mad_wide32(q | bit, q | bit, 0) <= sum)
            q |= bit;
    lbi_u32 inexact = truncated || lbi_mad_wide32(q, q, 0) != sum;
    return lbi_real_round_to(lbi_real_of(2 * q + inexact, a.exponent + 38), format);
}

#endif
