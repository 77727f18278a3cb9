/* The edges of sqrt and rsqrt. */
#ifndef LBI_ROOT_F32_EDGES_H
#define LBI_ROOT_F32_EDGES_H

#include <lastbit/kernel/number/positive_edges.h>

/* Subnormals are raised by 4^12. `change` undoes that in the result's exponent. */
LBI_INLINE lbi_estimate lbi_root_lowered(lbi_bits x, lbi_estimate raised, int change)
{
    raised.value += lbi_select(LBI_F32_IS_POSITIVE_SUBNORMAL(x), lbi_bits_of((lbi_u32)change << 23),
                               lbi_bits_of(0));
    return raised;
}

#define LBI_ROOT_OF_ANY(estimate, x, out, change)                                                  \
    (LBI_RARELY(lbi_any(LBI_F32_IS_POSITIVE_SUBNORMAL(x)))                                         \
         ? lbi_root_lowered(x, estimate(lbi_subnormal_raised(x, 24)), change)                      \
         : (out))

#define LBI_RSQRT_EDGES(estimate, x, out)                                                          \
    lbi_positive_edges(x, LBI_ROOT_OF_ANY(estimate, x, out, 12), (x) | LBI_F32_INF, 0)

#endif
