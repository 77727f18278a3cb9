/* tanh(x) for the 16-bit formats.
 *
 * Method   E / (E + 2), with E = e^(2|x|) - 1. From 8 on it rounds to 1.
 */
#ifndef LBI_SINGLE_TANH_H
#define LBI_SINGLE_TANH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_TANH

LBI_INLINE lbi_bracket lbi_tanh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(8));
    lbi_floats e = lbi_float_expm1(lbi_float_add(a, a));
    lbi_floats y = lbi_float_quotient(e, lbi_float_add(e, lbi_float_of(2)));
    return lbi_single_bracket(lbi_with_sign_of(x, y), 6, format);
}
#endif

#endif
