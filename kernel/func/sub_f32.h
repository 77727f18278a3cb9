/* x - y in binary32, correctly rounded.
 *
 * Method   The hardware's IEEE operation, which is never unsure.
 * Evidence Sampled.
 */
#ifndef LBI_FUNC_SUB_F32_H
#define LBI_FUNC_SUB_F32_H

#include <lastbit/kernel/arith/f32.h>

LBI_INLINE lbi_estimate lbi_sub_f32_float_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_sure(lbi_canonical(lbi_f32_sub(x, y)));
}

LBI_INLINE lbi_estimate lbi_sub_f32_float_edges(lbi_bits x, lbi_bits y, lbi_estimate out)
{
    (void)x;
    (void)y;
    return out;
}

#endif
