/* How far a sum in doubles can be from the exact one, and whether that could change its rounding.
 * In lanes. Needs LBI_HAS_WIDE.
 *
 * Method   Let u be 2^-53. Take terms that are doubles, as the products of two floats are, and let
 *          `size` be the sum of their magnitudes. Add them in any order, fused or not, so that no
 *          term passes through more than `depth` additions. Each addition multiplies what it
 *          covers by some 1 + d with |d| <= u, so the sum is within ((1 + u)^depth - 1) size.
 *          For a row times a column, size is at most the product of their 2-norms (Cauchy and
 *          Schwarz), and at most the 1-norm of one times the largest magnitude in the other.
 *
 *          A number's grain is the value of its lowest set bit. Sums keep a common grain, and a
 *          double holds every multiple of it up to 2^53 grains. So where size is below that, no
 *          addition rounds. That settles ties and zeros, which no bound above zero could.
 * Error    Proved, for a depth up to LBI_DEEPEST, where (1 + u)^depth - 1 < (1 + 2^-12) depth u.
 *          The rest of LBI_UNIT's slack lets a computed size be low by 2^-10 of itself.
 */
#ifndef LBI_REDUCE_BOUND_H
#define LBI_REDUCE_BOUND_H

#include <lastbit/kernel/number/dd.h>
#include <lastbit/kernel/number/f16.h>
#include <lastbit/kinds.h>

#define LBI_DEEPEST (LBI_U64(1) << 40)
#define LBI_UNIT 0x1.01p-53

/* The bound on a sum's error. Two more units cover the roundings in the tests below. */
LBI_INLINE lbi_wide lbi_sum_error(lbi_wide size, lbi_wide depth)
{
    return lbi_wide_mul(size,
                        lbi_wide_mad(depth, lbi_wide_of(LBI_UNIT), lbi_wide_of(2 * LBI_UNIT)));
}

/* At most x's grain, and at least half of it. It is infinite for 0. */
LBI_INLINE lbi_wide lbi_grain(lbi_wide x)
{
    lbi_bits high = lbi_high_word(x) & 0x7fffffffU;
    lbi_bits low = lbi_low_word(x);
    lbi_bits rest = lbi_select(low == 0, high & (high - 1), high);
    rest = lbi_select((high | low) == 0, lbi_bits_of(0xfff00000U), rest);
    return lbi_wide_sub(lbi_wide_abs(x), lbi_wide_from_words(rest, low & (low - 1)));
}

/* Whether no addition rounds, in a sum of terms that all have at least this grain. */
LBI_INLINE lbi_mask lbi_sum_is_exact(lbi_wide size, lbi_wide grain)
{
    return lbi_wide_less(lbi_wide_mul(size, lbi_wide_of(LBI_UNIT)), grain);
}

/* x rounded once to f32, f16 or bf16, as the bits of a float. */
LBI_INLINE lbi_bits lbi_wide_round(lbi_wide x, int type)
{
    if (type == LB_F32)
        return lbi_canonical(lbi_narrow(x));
    /* LBI_F64_TO_ODD, in words. */
    lbi_bits high =
        lbi_high_word(x) | lbi_select(lbi_low_word(x) == 0, lbi_bits_of(0), lbi_bits_of(1));
    lbi_wide odd = lbi_wide_from_words((high | ((high & 0xffU) + 0xffU)) & ~0xffU, lbi_bits_of(0));
    lbi_format format = (lbi_format)type;
    return lbi_widen_16(lbi_narrow_16(lbi_canonical(lbi_narrow(odd)), format), format);
}

/* Rounds a sum to f32, f16 or bf16. It is sure if both ends of its interval round alike, signs of
 * zero included. Sums of products of floats cannot overflow, so one that is not finite is sure too;
 * the error of an infinite one must not be NaN. */
LBI_INLINE lbi_estimate lbi_round_sum(lbi_wide sum, lbi_wide error, int type)
{
    lbi_bits low = lbi_wide_round(lbi_wide_sub(sum, error), type);
    lbi_bits high = lbi_wide_round(lbi_wide_add(sum, error), type);
    lbi_bits value = lbi_select(lbi_f32_beyond(low, 0x7f800001U), high, low);
    return lbi_estimate_of(value, (value != high) & (lbi_f32_beyond(high, 0x7f800001U) == 0));
}

LBI_INLINE lbi_mask lbi_wide_is_special(lbi_wide x)
{
    return (lbi_high_word(x) & 0x7ff00000U) == 0x7ff00000U;
}

/* These two round a pair, whose error is that of its low part as a sum. A pair may overflow, so one
 * that is not finite is unsure. */
LBI_INLINE lbi_wide lbi_round_dd_f64(lbi_dd sum, lbi_wide error, lbi_mask *unsure)
{
    lbi_wide low = lbi_wide_add(sum.hi, lbi_wide_sub(sum.lo, error));
    lbi_wide high = lbi_wide_add(sum.hi, lbi_wide_add(sum.lo, error));
    *unsure = lbi_wide_differ(lbi_wide_sub(high, low), lbi_wide_of(0));
    return low;
}

LBI_INLINE lbi_estimate lbi_round_dd(lbi_dd sum, lbi_wide error, int type)
{
    lbi_dd near = lbi_dd_sum(sum.hi, sum.lo);
    lbi_wide rest = lbi_wide_add(error, lbi_wide_abs(near.lo));
    /* Unless near.hi is exact, the interval also covers the roundings of its own ends. */
    lbi_wide reach =
        lbi_wide_mad(lbi_wide_abs(near.hi), lbi_wide_of(0x1p-52), lbi_wide_add(rest, rest));
    lbi_estimate out = lbi_round_sum(
        near.hi, lbi_wide_select(lbi_wide_differ(rest, lbi_wide_of(0)), reach, rest), type);
    out.unsure |= lbi_wide_is_special(reach);
    return out;
}

#endif
