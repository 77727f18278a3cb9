/* atan2(x, y), the angle of the point (y, x), for the 16-bit formats.
 *
 * Method   The arctangent of the smaller operand over the larger, reflected into its octant.
 * Error    4 units in the quotient and 3 in its arctangent, which a reflection does not enlarge; it
 *          adds 1 for pi/2 and 1 for its own rounding.
 * Edges    Unsure unless the larger operand and its reciprocal are normal.
 */
#ifndef LBI_SINGLE_ATAN2_H
#define LBI_SINGLE_ATAN2_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/arc_family.h>

#define LBI_SINGLE_ATAN2

LBI_INLINE lbi_bracket lbi_atan2_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    lbi_bits rise = x & LBI_F32_ABS;
    lbi_bits run = y & LBI_F32_ABS;
    lbi_mask steep = rise > run;
    lbi_bits larger = lbi_select(steep, rise, run);
    lbi_floats t =
        lbi_float_quotient(lbi_as_floats(lbi_select(steep, run, rise)), lbi_as_floats(larger));
    lbi_floats angle = lbi_float_reflect(y >= LBI_F32_SIGN, 1, lbi_float_arctangent(t, steep));
    return lbi_unless(larger - (1U << 23) >= 252U << 23,
                      lbi_single_bracket(lbi_with_sign_of(x, angle), 9, format));
}
#endif

#endif
