/* The last step of Newton's method in binary32, as a rounding test. */
#ifndef LBI_NUMBER_NEWTON_H
#define LBI_NUMBER_NEWTON_H

#include <lastbit/kernel/number/f32.h>

/* Rounds g + c e r, where `least` and `most` are the bits of bounds on c. As g is a float, a
 * midpoint is at least 2^-25 g away, so those bounds can cover small absolute errors too. */
LBI_INLINE lbi_estimate lbi_round_step(lbi_bits g, lbi_bits e, lbi_bits r, lbi_u32 least,
                                       lbi_u32 most)
{
    lbi_bits step = lbi_f32_mul(e, r);
    lbi_bits value = lbi_f32_fma(step, lbi_bits_of(least), g);
    return lbi_estimate_of(value, lbi_f32_differ(value, lbi_f32_fma(step, lbi_bits_of(most), g)));
}

#endif
