/* The bits of binary32:  s eeeeeeee fffffffffffffffffffffff  */
#ifndef LBI_NUMBER_F32_H
#define LBI_NUMBER_F32_H

#include <lastbit/kernel/target/target.h>

#define LBI_F32_SIGN 0x80000000U
#define LBI_F32_ABS 0x7fffffffU
#define LBI_F32_INF 0x7f800000U
#define LBI_F32_NAN 0x7fc00000U
#define LBI_F32_ONE 0x3f800000U

/* For |a| < 2^22, a + LBI_FLOAT_SHIFT is a rounded to an integer, which its low bits then hold. */
#define LBI_FLOAT_SHIFT 0x1.8p23F
#define LBI_FLOAT_SHIFT_BITS 0x4b400000U

/* A table of coefficients, as the two arguments that functions take. */
#define LBI_POLY(table) table, (int)(sizeof(table) / sizeof(table)[0])

/* For scalars and for lanes. */
#define LBI_F32_IS_NAN(x) (((x)&LBI_F32_ABS) > LBI_F32_INF)
#define LBI_F32_IS_ZERO(x) (((x)&LBI_F32_ABS) == 0)
#define LBI_F32_IS_SUBNORMAL(x) (((x)&LBI_F32_ABS) - 1 < 0x007fffffU)
/* Zero, negative, infinite or NaN: outside the domain of a logarithm. */
#define LBI_F32_NOT_POSITIVE_FINITE(x) ((x)-1 >= LBI_F32_INF - 1)
/* The same, or subnormal. */
#define LBI_F32_NOT_POSITIVE_NORMAL(x) ((x)-0x00800000U >= LBI_F32_INF - 0x00800000U)

/* What an accurate pass rounds to. */
typedef enum {
    LBI_TO_F32,
    LBI_TO_F16,
    LBI_TO_BF16
} lbi_format;

/* Each operation OP has three stages. Ordinary inputs run only the first, and so meet one branch
 * in all: each costs a GPU three instructions.
 *
 *   lbi_OP_f32_estimate(x)      No branches. Right in the lanes that are neither unsure nor edges.
 *   lbi_OP_f32_edges(x, out)    Runs if any lane is either. Then right where it is not unsure.
 *   lbi_OP_rounded(x, format)   Runs for each lane that is still unsure. Scalar; right for any x.
 */
typedef struct {
    lbi_bits value;
    lbi_mask unsure;
    lbi_mask edge;
    /* Where a normal value is neither: 1 or -1 if the exact result is known to be larger or smaller
     * in size, and otherwise 0. It spares the accurate pass at a 16-bit midpoint. */
    lbi_bits lean;
} lbi_estimate;

/* An estimate with no edges. */
LBI_INLINE lbi_estimate lbi_estimate_of(lbi_bits value, lbi_mask unsure)
{
    lbi_estimate out = {value, unsure, lbi_bits_of(0) != 0, lbi_bits_of(0)};
    return out;
}

LBI_INLINE lbi_estimate lbi_sure(lbi_bits value)
{
    return lbi_estimate_of(value, lbi_bits_of(0) != 0);
}

LBI_INLINE lbi_estimate lbi_with_edges(lbi_estimate estimate, lbi_mask edge)
{
    estimate.edge = edge;
    return estimate;
}

/* Gives some lanes a known result. */
LBI_INLINE lbi_estimate lbi_override(lbi_estimate estimate, lbi_mask known, lbi_bits value)
{
    return lbi_estimate_of(lbi_select(known, value, estimate.value),
                           estimate.unsure & (known == 0));
}

/* Gives some lanes another estimate, for which they are no edges. */
LBI_INLINE lbi_estimate lbi_merge(lbi_estimate estimate, lbi_mask lanes, lbi_estimate other)
{
    lbi_estimate out = lbi_override(estimate, lanes, other.value);
    out.unsure |= lanes & other.unsure;
    return lbi_with_edges(out, estimate.edge & (lanes == 0));
}

LBI_INLINE lbi_bits lbi_canonical(lbi_bits value)
{
    return lbi_nan_or(value, value);
}

#endif
