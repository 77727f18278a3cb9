/* The edges of rsqrt. */
#ifndef LBI_ROOT_F32_EDGES_H
#define LBI_ROOT_F32_EDGES_H

#include <lastbit/kernel/number/positive_edges.h>

LBI_INLINE lbi_estimate lbi_rsqrt_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_positive_edges(x, out, x | LBI_F32_INF, 0);
}

#endif
