/* The edges of the exponentials. */
#ifndef LBI_EXP_F32_EDGES_H
#define LBI_EXP_F32_EDGES_H

#include <lastbit/kernel/generated/constants/exp_f32_edges.h>
#include <lastbit/kernel/number/f32.h>

/* From |x| = `limit` up the result is `below` or `above`, by x's sign, whatever `out` holds. */
LBI_INLINE lbi_estimate lbi_level_off(lbi_bits x, lbi_estimate out, lbi_u32 limit, lbi_u32 below,
                                      lbi_bits above)
{
    lbi_bits level = lbi_select(x >= LBI_F32_SIGN, lbi_bits_of(below), above);
    return lbi_override(out, lbi_f32_beyond(x, limit), lbi_nan_or(x, level));
}

/* The same where that is 0 or infinite. */
LBI_INLINE lbi_estimate lbi_saturate(lbi_bits x, lbi_estimate out, lbi_u32 limit)
{
    return lbi_level_off(x, out, limit, 0, lbi_bits_of(LBI_F32_INF));
}

#endif
