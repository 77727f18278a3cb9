/* erf(x) for the 16-bit formats.
 *
 * Method   x / sqrt(x^2 + 2^P(x^2)), one formula from zero to saturation.
 */
#ifndef LBI_SINGLE_ERF_H
#define LBI_SINGLE_ERF_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/arith/float_exp.h>
#include <lastbit/kernel/data/special_single.h>
#include <lastbit/kernel/single/bracket.h>

#define LBI_SINGLE_ERF

LBI_INLINE lbi_bracket lbi_erf_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_ERF_SINGLE_LIMIT);
    lbi_floats square = lbi_float_mul(live, live);
    lbi_floats excess = lbi_float_exp2(lbi_float_polynomial(square, LBI_POLY(lbi_erf_floats)));
    lbi_floats y = lbi_float_mul(live, lbi_float_inverse_root(lbi_float_add(square, excess)));
    return lbi_single_bracket(y, 7, format);
}
#endif

#endif
