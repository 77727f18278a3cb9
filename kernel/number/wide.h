/* Polynomials and the rounding test, for estimates in double precision. */
#ifndef LBI_NUMBER_WIDE_H
#define LBI_NUMBER_WIDE_H

#include <lastbit/kernel/number/f32.h>

/* For |a| < 2^51, a + LBI_SHIFT is a rounded to an integer, which its low word then holds. */
#define LBI_SHIFT 0x1.8p52

/* The sum of c[i] z^((i - first) / step) over i = first, first + step, ... below count. */
LBI_INLINE lbi_wide lbi_horner(lbi_wide z, LBI_IN_TABLE double *c, int count, int first, int step)
{
    int last = first + (count - 1 - first) / step * step;
    lbi_wide sum = lbi_wide_of(c[last]);
    LBI_UNROLL
    for (int i = last - step; i >= first; i -= step)
        sum = lbi_wide_mad(sum, z, lbi_wide_of(c[i]));
    return sum;
}

/* The sum of c[i] z^i. A CPU waits on latency, so there the even and odd terms run side by side. */
LBI_INLINE lbi_wide lbi_polynomial(lbi_wide z, LBI_IN_TABLE double *c, int count)
{
    if (LBI_POLY_CHAINS == 1)
        return lbi_horner(z, c, count, 0, 1);
    lbi_wide square = lbi_wide_mul(z, z);
    return lbi_wide_mad(lbi_horner(square, c, count, 1, 2), z, lbi_horner(square, c, count, 0, 2));
}

#if LBI_LANES == 1
/* The row of the node that t = a + `nodes` has rounded to. Any other t reads the last. */
LBI_INLINE LBI_IN_TABLE double *lbi_node_row(LBI_IN_TABLE double (*rows)[2], int count, float t,
                                             float nodes)
{
    lbi_u32 node = lbi_f32_bits(t) - lbi_f32_bits(nodes);
    return rows[node < (lbi_u32)count - 1 ? node : (lbi_u32)count - 1];
}
#endif

/* Whether y is within `error` units in its last place of halfway between two normal binary32
 * numbers. Narrowing drops 29 bits, which there read 1000...0. The comparison is signed, as
 * AVX2's are. */
LBI_INLINE lbi_mask lbi_near_midpoint(lbi_wide y, lbi_u32 error)
{
    return (lbi_mask)((lbi_low_word(y) << 3) + 8 * error) < (int)(0x80000001U + 16 * error);
}

/* Narrows y. The dropped bits show which way it moved, unless they are within `error` of zero. */
LBI_INLINE lbi_estimate lbi_narrow_estimate(lbi_wide y, lbi_u32 error, lbi_mask unsure)
{
    lbi_estimate out = lbi_estimate_of(lbi_narrow(y), unsure);
    lbi_bits dropped = lbi_low_word(y) << 3;
    out.lean =
        lbi_select(dropped + 8 * error <= 16 * error, lbi_bits_of(0), 1 - 2 * (dropped >> 31));
    return out;
}

/* Rounds y, which is within `error` units in its last place of the exact result. That result is
 * not subnormal, or is so close to a binary32 number that y rounds to it anyway. */
LBI_INLINE lbi_estimate lbi_round_normal(lbi_wide y, lbi_u32 error)
{
    return lbi_narrow_estimate(y, error, lbi_near_midpoint(y, error));
}

/* The same for any positive result. Aligning a subnormal one at least halves its error in units,
 * and adds half a unit. */
LBI_INLINE lbi_estimate lbi_round_positive(lbi_wide y, lbi_u32 error)
{
    return lbi_narrow_estimate(y, error, lbi_near_midpoint(lbi_wide_align_subnormal(y), error));
}

#endif
