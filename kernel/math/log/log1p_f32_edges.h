/* The edges of log1p. */
#ifndef LBI_LOG_LOG1P_F32_EDGES_H
#define LBI_LOG_LOG1P_F32_EDGES_H

#include <lastbit/kernel/number/f32.h>

#define LBI_F32_MINUS_ONE (LBI_F32_SIGN | LBI_F32_ONE)

LBI_INLINE lbi_mask lbi_log1p_is_edge(lbi_bits x)
{
    return (x >= LBI_F32_MINUS_ONE) | lbi_f32_beyond(x, LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_log1p_edges(lbi_bits x, lbi_estimate out)
{
    lbi_mask infinite = (x == LBI_F32_INF) | (x == LBI_F32_MINUS_ONE);
    return lbi_override(out, out.edge,
                        lbi_select(infinite, x | LBI_F32_INF, lbi_bits_of(LBI_F32_NAN)));
}

#endif
