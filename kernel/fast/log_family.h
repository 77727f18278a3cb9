/* What the fast logarithms share: the hardware's log2, or arith/float_log.h.
 *
 * Edges    As in exact mode, but a subnormal is read as zero.
 */
#ifndef LBI_FAST_LOG_FAMILY_H
#define LBI_FAST_LOG_FAMILY_H

#include <lastbit/kernel/arith/float_log.h>

LBI_INLINE lbi_floats lbi_fast_logarithm(lbi_bits x, float log_2, LBI_IN_TABLE float *c, int count)
{
#if LBI_HAS_APPROX
    (void)c;
    (void)count;
    lbi_floats y = lbi_approx_log2(lbi_as_floats(x));
    return log_2 == 1 ? y : lbi_float_mul(y, lbi_float_of(log_2));
#else
    return lbi_float_log_edges(x, lbi_float_log(x, log_2, c, count));
#endif
}

#endif
