/* The bits of binary64, and the stages of its functions.
 *
 *   s eeeeeeeeeee ffffffffffffffffffff | ffffffffffffffffffffffffffffffff
 *   the high word                        the low word
 */
#ifndef LBI_NUMBER_F64_H
#define LBI_NUMBER_F64_H

#include <lastbit/kernel/number/f32.h>

#define LBI_F64_SIGN LBI_U64(0x8000000000000000)
#define LBI_F64_ABS LBI_U64(0x7fffffffffffffff)
#define LBI_F64_INF LBI_U64(0x7ff0000000000000)
#define LBI_F64_NAN LBI_U64(0x7ff8000000000000)
#define LBI_F64_ONE LBI_U64(0x3ff0000000000000)

/* The high word of 2^e, where e = 1024 gives infinity's. */
#define LBI_HIGH_OF_POWER(e) ((lbi_u32)(1023 + (e)) << 20)
#define LBI_HIGH_INF LBI_HIGH_OF_POWER(1024)
#define LBI_HIGH_NAN 0x7ff80000U

#if LBI_HAS_FUSED

#include <lastbit/kernel/number/dd.h>

/* The stages are those of binary32 (f32.h):
 *
 *   lbi_OP_f64_estimate(x)     No branches. Right in the lanes that are neither unsure nor edges.
 *   lbi_OP_f64_edges(x, out)   Runs if any lane is either. Then right where it is not unsure.
 *   lbi_OP_f64_rounded(bits)   Runs for each lane that is still unsure. Scalar; right for any x.
 */
typedef struct {
    lbi_wide value;
    lbi_mask unsure;
    lbi_mask edge;
} lbi_estimate64;

/* What lbi_OP_f64_unrounded gives. Outside the edges the exact result is (hi + lo) 2^k, to within
 * error |size| 2^k, and rounds to a normal number or is exactly zero. The error also covers the
 * rounding of lo +- error size, which is up to 2^-53 of that sum. */
typedef struct {
    lbi_wide hi, lo;
    lbi_wide size;
    double error;
    lbi_bits scale; /* k << 20; adding 2^31 as well negates the result */
    lbi_mask edge;
} lbi_unrounded;

LBI_INLINE lbi_estimate64 lbi_estimate64_of(lbi_wide value, lbi_mask unsure, lbi_mask edge)
{
    lbi_estimate64 out = {value, unsure, edge};
    return out;
}

LBI_INLINE lbi_mask lbi_no_lanes(void)
{
    return lbi_bits_of(0) != 0;
}

LBI_INLINE lbi_estimate64 lbi_sure64(lbi_wide value)
{
    return lbi_estimate64_of(value, lbi_no_lanes(), lbi_no_lanes());
}

/* The rounding test. Rounding is monotonic, so if both ends of the interval round alike, so does
 * all between them. A NaN is unsure. */
LBI_INLINE lbi_estimate64 lbi_round_f64(lbi_unrounded y)
{
    lbi_wide error = lbi_wide_of(y.error);
    lbi_wide one_end = lbi_wide_add(y.hi, lbi_wide_mad(y.size, error, y.lo));
    lbi_wide other_end = lbi_wide_add(y.hi, lbi_wide_nmad(y.size, error, y.lo));
    return lbi_estimate64_of(lbi_wide_add_high(one_end, y.scale),
                             lbi_wide_differ(one_end, other_end), y.edge);
}

/* Gives some lanes a known result. */
LBI_INLINE lbi_estimate64 lbi_override64(lbi_estimate64 out, lbi_mask known, lbi_wide value)
{
    return lbi_estimate64_of(lbi_wide_select(known, value, out.value), out.unsure & (known == 0),
                             out.edge & (known == 0));
}

/* Bits in every lane. Infinities and NaNs are made so, since a flag may rule out their literals. */
LBI_INLINE lbi_wide lbi_wide_of_bits(lbi_u64 bits)
{
    return lbi_wide_from_words(lbi_bits_of((lbi_u32)(bits >> 32)), lbi_bits_of((lbi_u32)bits));
}

/* The high word of |x|. */
LBI_INLINE lbi_bits lbi_high_size(lbi_wide x)
{
    return lbi_high_word(x) & LBI_F32_ABS;
}

/* Whether the high word of |x| is below `least`, or at least `limit`. */
LBI_INLINE lbi_mask lbi_high_outside(lbi_wide x, lbi_u32 least, lbi_u32 limit)
{
    return (lbi_high_word(x) << 1) - 2 * least >= 2 * (limit - least);
}

LBI_INLINE lbi_mask lbi_wide_is_nan(lbi_wide x)
{
    return lbi_wide_differ(x, x);
}

#endif

#endif
