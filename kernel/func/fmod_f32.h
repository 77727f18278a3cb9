/* x - n y for the quotient n rounded toward zero, in binary32. Exact.
 *
 * Method   remainder_family.h.
 * Edges    An infinite x or a zero y gives NaN; an infinite y gives x. A zero has x's sign.
 * Evidence Sampled, and argued in docs/accuracy.md.
 */
#ifndef LBI_FUNC_FMOD_F32_H
#define LBI_FUNC_FMOD_F32_H

#include <lastbit/kernel/func/remainder_family.h>

LBI_INLINE lbi_estimate lbi_fmod_f32_float_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_remainder(x, y, x);
}

LBI_INLINE lbi_estimate lbi_fmod_f32_float_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    (void)out;
    return lbi_remainder_edges(x, y, x);
}

#endif
