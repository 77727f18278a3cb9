/* tanh(x) for the 16-bit formats.
 *
 * Method   x P(x^2) / Q(x^2), up to where it rounds to 1.
 */
#ifndef LBI_SINGLE_TANH_H
#define LBI_SINGLE_TANH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_TANH

LBI_INLINE lbi_bracket lbi_tanh_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_TANH_SINGLE_LIMIT);
    lbi_floats y = lbi_float_quotient(
        lbi_float_odd(live, LBI_POLY(lbi_tanh_above)),
        lbi_float_polynomial(lbi_float_mul(live, live), LBI_POLY(lbi_tanh_below)));
    return lbi_single_bracket(y, 6, format);
}
#endif

#endif
