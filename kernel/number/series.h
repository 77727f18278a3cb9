/* Power series in Q64, with coefficients from a Q128 table. Scalar. */
#ifndef LBI_NUMBER_SERIES_H
#define LBI_NUMBER_SERIES_H

#include <lastbit/kernel/generated/constants/number_series.h>
#include <lastbit/kernel/number/u128.h>

/* c[0] + z c[step] + z^2 c[2 step] + ..., `terms` terms, in Q64. With `alternate` the signs
 * alternate. Every partial sum must lie in [0, 1). The error is under 2 / (1 - z) units. */
LBI_INLINE lbi_u64 lbi_q64_series(lbi_u64 z, LBI_IN_TABLE lbi_u64 (*c)[2], int step, int terms,
                                  int alternate)
{
    lbi_u64 sum = 0;
    LBI_LOOP
    for (int i = (terms - 1) * step; i >= 0; i -= step)
        sum = alternate ? c[i][0] - lbi_mul_high(z, sum) : c[i][0] + lbi_mul_high(z, sum);
    return sum;
}

#endif
