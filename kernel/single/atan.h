/* atan(x) for the 16-bit formats.
 *
 * Method   t P(t^2) with t = |x|; from 1 up, pi/2 - atan(1 / |x|).
 */
#ifndef LBI_SINGLE_ATAN_H
#define LBI_SINGLE_ATAN_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/arc_family.h>

#define LBI_SINGLE_ATAN

LBI_INLINE lbi_bracket lbi_atan_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_mask steep = lbi_f32_beyond(x, LBI_F32_ONE);
    lbi_floats y = lbi_float_arctangent(lbi_float_select(steep, lbi_float_inverse(a), a), steep);
    return lbi_single_bracket(lbi_with_sign_of(x, y), 4, format);
}
#endif

#endif
