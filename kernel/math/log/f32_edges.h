/* The edges of log, log2 and log10. */
#ifndef LBI_LOG_F32_EDGES_H
#define LBI_LOG_F32_EDGES_H

#include <lastbit/kernel/number/positive_edges.h>

LBI_INLINE lbi_estimate lbi_logarithm_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_positive_edges(x, out, lbi_bits_of(LBI_F32_SIGN | LBI_F32_INF), LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_log_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_logarithm_edges(x, out);
}

LBI_INLINE lbi_estimate lbi_log2_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_logarithm_edges(x, out);
}

LBI_INLINE lbi_estimate lbi_log10_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_logarithm_edges(x, out);
}

#endif
