/* What asin, acos, atan and atan2 share in pairs of floats.
 *
 * Each is the angle of a point. A row of a table turns the point back to near the axis, where the
 * angle is a short series. The row's own angle is a multiple of 2^-22 and a rest, so that quarter
 * turns can be taken from it exactly.
 */
#ifndef LBI_INVERSE_ANGLE_F32_PAIRS_H
#define LBI_INVERSE_ANGLE_F32_PAIRS_H

#include <lastbit/kernel/generated/constants/inverse_angle_f32_pairs.h>
#include <lastbit/kernel/number/pair.h>

/* A row's angle less k pi/2, for a whole k from -1 to 2. */
LBI_INLINE lbi_pair lbi_pair_less_quarters(lbi_floats high, lbi_floats low, lbi_bits k)
{
    lbi_pair out = {lbi_float_less(high, lbi_as_floats(k), lbi_float_of(LBI_QUARTER_TURN_HIGH)),
                    lbi_float_less(low, lbi_as_floats(k), lbi_float_of(LBI_QUARTER_TURN_LOW))};
    return out;
}

/* angle + s, where the angle is 0 or the larger. */
LBI_INLINE lbi_pair lbi_pair_turned(lbi_pair angle, lbi_floats s)
{
    lbi_pair terms = {angle.high, s};
    lbi_pair out = lbi_pair_normalize(terms);
    out.low = lbi_float_add(out.low, angle.low);
    return out;
}

#endif
