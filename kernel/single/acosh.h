/* acosh(x) for the 16-bit formats.
 *
 * Method   log1p(d + sqrt(d (|x| + 1))), with d = x - 1. Below 1 the root gives NaN.
 */
#ifndef LBI_SINGLE_ACOSH_H
#define LBI_SINGLE_ACOSH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/log_family.h>

#define LBI_SINGLE_ACOSH

LBI_INLINE lbi_bracket lbi_acosh_single(lbi_bits x, lbi_format format)
{
    lbi_floats d = lbi_float_sub(lbi_as_floats(x), lbi_float_of(1));
    lbi_floats root = lbi_float_root(lbi_float_fma(d, lbi_magnitude(x), d));
    lbi_floats y = lbi_float_log1p(lbi_float_add(d, root));
    return lbi_unless_bf16(lbi_too_big_to_square(x), lbi_single_bracket(y, 4, format), format);
}
#endif

#endif
