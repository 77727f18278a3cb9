/* log(1 + e^x) for the 16-bit formats.
 *
 * Method   max(x, 0) + e P(e), with e = e^-|x| (exp_family.h).
 */
#ifndef LBI_SINGLE_SOFTPLUS_H
#define LBI_SINGLE_SOFTPLUS_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_SOFTPLUS

LBI_INLINE lbi_bracket lbi_softplus_single(lbi_bits x, lbi_format format)
{
    lbi_floats part = lbi_part_of_decay(x, format);
    lbi_floats p = lbi_float_polynomial(lbi_whole(part, format), LBI_POLY(lbi_softplus_floats));
    lbi_floats y = lbi_float_fma(LBI_BY_FORMAT(p, lbi_float_mul(p, part)), part,
                                 lbi_float_max(lbi_as_floats(x), lbi_float_of(0)));
    return lbi_single_bracket(y, LBI_BY_FORMAT(7, 14), format);
}
#endif

#endif
