/* 
 *
 * Edges    for estimates that cannot take tiny arguments.
 */
#ifndef LBI_NUMBER_TINY_EDGES_H
#define LBI_NUMBER_TINY_EDGES_H

#include <lastbit/kernel/number/f32.h>

/* Whether |x| lies outside [least, limit), both given as bits. */
LBI_INLINE lbi_mask lbi_size_outside(lbi_bits x, lbi_u32 least, lbi_u32 limit)
{
    return (x << 1) - 2 * least >= 2 * (limit - least);
}

/* Below `limit` the result is x itself. */
LBI_INLINE lbi_estimate lbi_tiny_edges(lbi_bits x, lbi_estimate out, lbi_u32 limit)
{
    return lbi_override(out, lbi_f32_beyond(x, limit) == 0, x);
}

#endif
