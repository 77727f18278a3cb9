/* atanh(x) for the 16-bit formats.
 *
 * Method   log1p(2|x| / (1 - |x|)) / 2. Beyond 1 the logarithm gives NaN.
 */
#ifndef LBI_SINGLE_ATANH_H
#define LBI_SINGLE_ATANH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/log_family.h>

#define LBI_SINGLE_ATANH

LBI_INLINE lbi_bracket lbi_atanh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(2));
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_floats ratio = lbi_float_quotient(a, lbi_float_fma(a, lbi_float_of(-0.5F), one_half));
    lbi_floats y = lbi_float_mul(lbi_float_log1p(ratio), one_half);
    return lbi_single_bracket(lbi_with_sign_of(x, y), 6, format);
}
#endif

#endif
