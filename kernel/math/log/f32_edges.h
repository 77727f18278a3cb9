/* The edges of log, log2 and log10. */
#ifndef LBI_LOG_F32_EDGES_H
#define LBI_LOG_F32_EDGES_H

#include <lastbit/kernel/number/positive_edges.h>

/* Those of an estimate that can take what lbi_unbounded gives. */
#define LBI_LOGARITHM_EDGES(estimate, x, out)                                                      \
    lbi_positive_edges(x,                                                                          \
                       LBI_RARELY(lbi_any(LBI_F32_IS_POSITIVE_SUBNORMAL(x)))                       \
                           ? estimate(lbi_unbounded(x))                                            \
                           : (out),                                                                \
                       lbi_bits_of(LBI_F32_SIGN | LBI_F32_INF), LBI_F32_INF)

#endif
