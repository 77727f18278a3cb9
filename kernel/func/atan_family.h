/* What atan and atan2 share.
 *
 * Method   A point is turned back by j pi/4, to where its slope s is small; its angle is then
 *          j pi/4 + s P(s^2). Up to a factor that the slope ignores, the turn's cosine is 2 - j and
 *          its sine 2 - |2 - j|, for j from 0 to 4. So the turn is exact, and needs no table.
 */
#ifndef LBI_FUNC_ATAN_FAMILY_H
#define LBI_FUNC_ATAN_FAMILY_H

#include <lastbit/kernel/arith/wide.h>
#include <lastbit/kernel/data/atan_f32.h>
#include <lastbit/kernel/edge/inverse.h>

LBI_INLINE lbi_wide lbi_wide_angle(lbi_wide j, lbi_wide s, LBI_IN_TABLE double *c, int count)
{
    return lbi_wide_mad(lbi_polynomial(lbi_wide_mul(s, s), c, count), s,
                        lbi_wide_mul(j, lbi_wide_of(lbi_quarter_pi)));
}

#endif
