/* gelu in binary32, estimated in doubles.
 *
 * Method   max(x, 0) - a Q(a), where a = |x| and Q is the normal distribution's tail (f32_tail.h or
 *          f32_table.h). Q(0) comes out just under 1/2, so a subnormal x / 2 rounds upward, as it
 *          should, with no edge.
 * Error    LBI_GELU_ERR and LBI_GELU_FAR_ERR (f32_tail.sollya), or LBI_TABLE_GELU_ERR.
 * Edges    Below -10, erfc's longer polynomial; above 10, x; -inf -> -0; NaN -> NaN.
 */
#ifndef LBI_ERF_GELU_F32_DOUBLES_H
#define LBI_ERF_GELU_F32_DOUBLES_H

#include <lastbit/kernel/math/erf/f32_table.h>
#include <lastbit/kernel/math/erf/f32_tail.h>
#include <lastbit/kernel/math/exp/f32_edges.h>

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
/* For |x| <= 10. */
LBI_INLINE lbi_wide lbi_wide_gelu(lbi_bits x)
{
    lbi_wide wide = lbi_widen(x);
    lbi_wide tail =
        lbi_from_node(lbi_f32_abs(x), lbi_wide_abs(wide), LBI_POLY(lbi_gelu_rows),
                      LBI_POLY(lbi_gelu_shift), lbi_gelu_long, LBI_POLY(lbi_gelu_short));
    return lbi_wide_mul(wide, x < LBI_F32_SIGN ? lbi_wide_sub(1, tail) : tail);
}

LBI_INLINE lbi_estimate lbi_round_gelu(lbi_bits x)
{
    return lbi_round_normal(lbi_wide_gelu(x), LBI_TABLE_GELU_ERR);
}

/* Most inputs have a closer bound, which mostly spares the accurate pass. The maximum makes
 * compilers work the double out again, since keeping it would slow every call. */
LBI_INLINE lbi_estimate lbi_retest_gelu(lbi_bits x, lbi_estimate out)
{
    if (out.unsure && x < LBI_INNER_GELU)
        out.unsure =
            lbi_round_normal(lbi_wide_gelu(lbi_f32_max(x, LBI_INNER_GELU)), LBI_INNER_GELU_ERR)
                .unsure;
    return out;
}
#else
/* A zero may have either sign. */
LBI_INLINE lbi_wide lbi_wide_gelu(lbi_bits x)
{
    lbi_wide a = lbi_size_up_to(x, LBI_GELU_ORDINARY);
    lbi_factors tail = lbi_tail(a, lbi_gelu_low, LBI_POLY(lbi_gelu_high), LBI_GELU_SQUARINGS);
    return lbi_wide_nmad(lbi_wide_mul(a, tail.f), tail.power,
                         lbi_widen(lbi_f32_max(x, lbi_bits_of(0))));
}

LBI_INLINE lbi_estimate lbi_round_gelu(lbi_bits x)
{
    lbi_estimate out = lbi_round_normal(lbi_wide_gelu(x), LBI_GELU_ERR);
    out.value |= x & LBI_F32_SIGN;
    return out;
}

#define lbi_retest_gelu(x, out) (out)
#endif

/* |gelu(x)| for negative x, or less than 2^-150 where that is. */
LBI_INLINE lbi_wide lbi_wide_gelu_far(lbi_bits x)
{
    lbi_wide a = lbi_size_up_to(x, LBI_GELU_LIMIT);
    lbi_factors tail = lbi_erfc_factors(lbi_wide_mul(a, lbi_wide_of(lbi_sqrt_half)));
    return lbi_wide_mul(lbi_wide_mul(lbi_wide_mul(a, lbi_wide_of(0.5)), tail.f), tail.power);
}

LBI_INLINE lbi_estimate lbi_gelu_f32_doubles_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_round_gelu(x), lbi_f32_beyond(x, LBI_GELU_ORDINARY + 1));
}

LBI_INLINE lbi_estimate lbi_gelu_f32_doubles_edges(lbi_bits x, lbi_estimate out)
{
    lbi_mask far = x - (LBI_F32_SIGN + LBI_GELU_ORDINARY + 1) < LBI_GELU_LIMIT - LBI_GELU_ORDINARY;
    out = lbi_retest_gelu(x, lbi_level_off(x, out, LBI_GELU_ORDINARY + 1, LBI_F32_SIGN, x));
    if (LBI_RARELY(lbi_any(far))) {
        lbi_estimate size = lbi_round_positive(lbi_wide_gelu_far(x), LBI_GELU_FAR_ERR);
        out.value = lbi_select(far, size.value | LBI_F32_SIGN, out.value);
        out.unsure |= size.unsure & far;
    }
    return out;
}

#endif
