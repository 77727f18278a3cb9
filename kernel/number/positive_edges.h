/* The edges of functions of a positive number. Subnormals go to the accurate pass. */
#ifndef LBI_NUMBER_POSITIVE_EDGES_H
#define LBI_NUMBER_POSITIVE_EDGES_H

#include <lastbit/kernel/number/f32.h>

/* +-0 gives `at_zero`, +inf gives `at_infinity`, and a negative number or NaN gives NaN. */
LBI_INLINE lbi_estimate lbi_positive_edges(lbi_bits x, lbi_estimate out, lbi_bits at_zero,
                                           lbi_u32 at_infinity)
{
    lbi_bits special =
        lbi_select(x == LBI_F32_INF, lbi_bits_of(at_infinity), lbi_bits_of(LBI_F32_NAN));
    out.unsure |= out.edge;
    return lbi_override(out, LBI_F32_NOT_POSITIVE_FINITE(x),
                        lbi_select(LBI_F32_IS_ZERO(x), at_zero, special));
}

#endif
