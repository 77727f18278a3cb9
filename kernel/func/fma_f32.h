/* x * y + z in binary32, correctly rounded.
 *
 * Method   The hardware's IEEE operation, which is never unsure.
 * Evidence Sampled.
 */
#ifndef LBI_FUNC_FMA_F32_H
#define LBI_FUNC_FMA_F32_H

#include <lastbit/kernel/arith/f32.h>

LBI_INLINE lbi_estimate lbi_fma_f32_float_estimate(lbi_bits x, lbi_bits y, lbi_bits z)
{
    return lbi_sure(lbi_canonical(lbi_f32_fma(x, y, z)));
}

LBI_INLINE lbi_estimate lbi_fma_f32_float_edges(lbi_bits x, lbi_bits y, lbi_bits z,
                                                lbi_estimate out)
{
    (void)x;
    (void)y;
    (void)z;
    return out;
}

#endif
