/* asinh(x) for the 16-bit formats.
 *
 * Method   log1p(|x| + x^2 / (1 + sqrt(1 + x^2))), in which nothing cancels.
 */
#ifndef LBI_SINGLE_ASINH_H
#define LBI_SINGLE_ASINH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/log_family.h>

#define LBI_SINGLE_ASINH

LBI_INLINE lbi_bracket lbi_asinh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_floats one = lbi_float_of(1);
    lbi_floats ratio =
        lbi_float_quotient(a, lbi_float_add(lbi_float_root(lbi_float_fma(a, a, one)), one));
    lbi_floats y = lbi_with_sign_of(x, lbi_float_log1p(lbi_float_fma(a, ratio, a)));
    return lbi_unless(lbi_too_big_to_square(x), lbi_single_bracket(y, 4, format));
}
#endif

#endif
