/* The edges of sin, cos and tan, for estimates that cannot take tiny arguments. */
#ifndef LBI_TRIG_F32_EDGES_H
#define LBI_TRIG_F32_EDGES_H

#include <lastbit/kernel/generated/constants/trig_f32_accurate.h>
#include <lastbit/kernel/number/f32.h>

/* Whether |x| is tiny, or at least the bits `limit`. */
LBI_INLINE lbi_mask lbi_trig_is_edge(lbi_bits x, lbi_u32 limit)
{
    return (x << 1) - 2 * LBI_TRIG_TINY >= 2 * (limit - LBI_TRIG_TINY);
}

/* Infinities and NaNs give NaN. Any other edge that is not tiny goes to the accurate pass. */
LBI_INLINE lbi_estimate lbi_tiny_trig_edges(lbi_bits x, lbi_estimate out, lbi_bits if_tiny)
{
    out.unsure |= out.edge;
    return lbi_override(
        out, lbi_trig_is_edge(x, LBI_F32_INF),
        lbi_select(lbi_f32_beyond(x, LBI_F32_INF), lbi_bits_of(LBI_F32_NAN), if_tiny));
}

LBI_INLINE lbi_estimate lbi_sin_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_tiny_trig_edges(x, out, x);
}

LBI_INLINE lbi_estimate lbi_cos_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_tiny_trig_edges(x, out, lbi_bits_of(LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_tan_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_tiny_trig_edges(x, out, x);
}

#endif
