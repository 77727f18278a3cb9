/* The floor of the exact x / y in binary32, correctly rounded.
 *
 * Method   n + floor(r / y), from remainder_family.h. Both terms are exact, and their sum rounds.
 * Edges    A zero y gives x / y; otherwise an infinite x gives NaN, and an infinite y 0 or -1.
 * Evidence Sampled, and argued in docs/accuracy.md.
 */
#ifndef LBI_FUNC_FLOORDIV_F32_H
#define LBI_FUNC_FLOORDIV_F32_H

#include <lastbit/kernel/func/remainder_family.h>

/* 2^50. No quotient from here up lies within 1 of a midpoint, so its floor rounds as it does. */
#define LBI_FLOOR_IS_LOST 0x58800000U

/* The floor of a quotient that is not large. A zero may have either sign. */
LBI_INLINE lbi_bits lbi_floor_of(lbi_quotient q, lbi_bits y)
{
    return lbi_select(lbi_overshoots(q.r, y), lbi_f32_sub(q.n, lbi_bits_of(LBI_F32_ONE)), q.n);
}

LBI_INLINE lbi_estimate lbi_floordiv_f32_float_estimate(lbi_bits x, lbi_bits y)
{
    lbi_quotient q = lbi_divide(x, y);
    return lbi_from_quotient(lbi_floor_of(q, y) | ((x ^ y) & LBI_F32_SIGN), q, y);
}

LBI_INLINE lbi_estimate lbi_floordiv_f32_float_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    lbi_quotient first = lbi_divide_any(x, y);
    lbi_quotient second = lbi_divide_any(first.r, y);
    lbi_bits sum = lbi_f32_add(first.n, lbi_floor_of(second, y));
    out = lbi_estimate_of(sum | ((x ^ y) & LBI_F32_SIGN), second.large);
    out = lbi_override(out, lbi_f32_beyond(first.n, LBI_FLOOR_IS_LOST), first.n);
    return lbi_override(out, lbi_has_no_remainder(x, y), lbi_floordiv_special(x, y));
}

#endif
