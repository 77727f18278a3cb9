/* Fixed-point quotients and the rounding test, for estimates in integers. One lane.
 *
 * Qn is an integer that stands for itself / 2^n. Products are built from 32-bit ones, as GPUs have
 * no others. There are no tables of values: in OpenCL's constant memory lanes would take turns.
 */
#ifndef LBI_NUMBER_FIXED_H
#define LBI_NUMBER_FIXED_H

#include <lastbit/kernel/number/real.h>

/* The significand of a normal x, with its leading bit at the top. */
LBI_INLINE lbi_u32 lbi_significand(lbi_u32 x)
{
    return x << 8 | 0x80000000U;
}

LBI_INLINE int lbi_exponent(lbi_u32 x)
{
    return (int)(x << 1 >> 24) - 127;
}

LBI_INLINE int lbi_clamp(int a, int least, int most)
{
    a = a < least ? least : a;
    return a > most ? most : a;
}

/* a b / 2^32, truncated. */
LBI_INLINE lbi_u64 lbi_fixed_scale(lbi_u64 a, lbi_u32 b)
{
    return lbi_mad_wide32(lbi_top(a), b, lbi_mul_high32((lbi_u32)a, b));
}

/* a (1 + e / 2^52), for a < 2^63: off by less than 2^11 + 1. */
LBI_INLINE lbi_u64 lbi_fixed_adjust(lbi_u64 a, int e)
{
    return a + (lbi_u64)((lbi_i64)(int)lbi_top(a) * e >> 20);
}

/* A number that rests on a seed from the hardware, and whether that seed failed its check. */
typedef struct {
    lbi_u64 digits;
    int unsure;
} lbi_refined;

/* A seed in [1/2, 1] as Q31. One just outside still comes out close. */
LBI_INLINE lbi_u32 lbi_seed_to_q31(lbi_u32 seed)
{
    return (seed - 0x3e800000U) << 7;
}

/* n / d in Q62, for d >= 2^63. With r = (1 - e) / d, it is n r (1 + e) to within e^2 < 2^-42.
 * Truncation adds 2^-50 of it, and 2^12 units at most. */
LBI_INLINE lbi_refined lbi_fixed_div(lbi_u64 n, lbi_u64 d)
{
    lbi_u32 r = lbi_seed_to_q31(lbi_rcp_seed(0x3f000000U + (lbi_top(d) >> 8)));
    lbi_u64 e = (LBI_U64(1) << 62) - lbi_fixed_scale(d, r);
    lbi_refined out = {lbi_fixed_adjust(lbi_fixed_scale(n, r), (int)(lbi_u32)(e >> 10)),
                       lbi_top(e) + 0x200 >= 0x400};
    return out;
}

/* Rounds digits * 2^(field - 188). The digits lie in [2^62, 2^63] or very nearly, and their top
 * bits count into the exponent field; if that is 0 they may be less. `error` is in units of 2^-32
 * ULP, and under 2^30. */
LBI_INLINE lbi_estimate lbi_round_digits(lbi_u64 digits, int field, lbi_u32 error)
{
    lbi_u64 nudged = digits + (LBI_U64(1) << 38);
    return lbi_estimate_of(((lbi_u32)field << 23) + (lbi_top(nudged) >> 7),
                           (lbi_u32)(nudged >> 7) + error <= 2 * error);
}

/* The same for any field: subnormals, zero and infinity too. */
LBI_INLINE lbi_estimate lbi_round_digits_anywhere(lbi_u64 digits, int field, lbi_u32 error)
{
    lbi_estimate out =
        lbi_round_digits(digits >> lbi_clamp(-field, 0, 63), lbi_clamp(field, 0, 255), error);
    out.value = out.value < LBI_F32_INF ? out.value : LBI_F32_INF;
    return out;
}

#endif
