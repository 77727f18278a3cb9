/* x - n y for the floor n of the quotient, in binary32, correctly rounded.
 *
 * Method   remainder_family.h.
 * Edges    As fmod, but an infinite y of the other sign gives y. A zero has y's sign.
 * Evidence Sampled, and argued in docs/accuracy.md.
 */
#ifndef LBI_FUNC_MOD_F32_H
#define LBI_FUNC_MOD_F32_H

#include <lastbit/kernel/func/remainder_family.h>

LBI_INLINE lbi_estimate lbi_mod_f32_float_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_remainder(x, y, y);
}

LBI_INLINE lbi_estimate lbi_mod_f32_float_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    (void)out;
    return lbi_remainder_edges(x, y, y);
}

#endif
