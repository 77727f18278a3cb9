/* add, sub, mul and fma in binary32, by the hardware's IEEE operation, which is never unsure. */
#ifndef LBI_ARITHMETIC_F32_FLOATS_H
#define LBI_ARITHMETIC_F32_FLOATS_H

#include <lastbit/kernel/number/f32.h>

LBI_INLINE lbi_estimate lbi_add_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_sure(lbi_canonical(lbi_f32_add(x, y)));
}

LBI_INLINE lbi_estimate lbi_sub_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_sure(lbi_canonical(lbi_f32_sub(x, y)));
}

LBI_INLINE lbi_estimate lbi_mul_f32_floats_estimate(lbi_bits x, lbi_bits y)
{
    return lbi_sure(lbi_canonical(lbi_f32_mul(x, y)));
}

LBI_INLINE lbi_estimate lbi_fma_f32_floats_estimate(lbi_bits x, lbi_bits y, lbi_bits z)
{
    return lbi_sure(lbi_canonical(lbi_f32_fma(x, y, z)));
}

#endif
