/* What the 16-bit inverses of sin, cos and tan share. */
#ifndef LBI_SINGLE_ARC_FAMILY_H
#define LBI_SINGLE_ARC_FAMILY_H

#include <lastbit/kernel/data/trig_single.h>
#include <lastbit/kernel/single/bracket.h>

/* `turns` pi - angle where `reflect` is set, otherwise the angle. */
LBI_INLINE lbi_floats lbi_float_reflect(lbi_mask reflect, float turns, lbi_floats angle)
{
    return lbi_float_select(
        reflect, lbi_float_sub(lbi_float_of(2 * turns * LBI_FLOAT_HALF_PI), angle), angle);
}

/* atan(t), or atan(1 / t) where `steep` is set; for t in [0, 1]. */
LBI_INLINE lbi_floats lbi_float_arctangent(lbi_floats t, lbi_mask steep)
{
    return lbi_float_reflect(steep, 0.5F, lbi_float_odd(t, LBI_POLY(lbi_atan_floats)));
}

#endif
