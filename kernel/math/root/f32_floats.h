/* sqrt in binary32, by the hardware's IEEE operation, which is never unsure. */
#ifndef LBI_ROOT_F32_FLOATS_H
#define LBI_ROOT_F32_FLOATS_H

#include <lastbit/kernel/math/root/f32_accurate.h>

LBI_INLINE lbi_estimate lbi_sqrt_f32_floats_estimate(lbi_bits x)
{
    return lbi_sure(lbi_canonical(lbi_f32_sqrt(x)));
}

#endif
