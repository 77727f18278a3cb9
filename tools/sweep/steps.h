/* Distances in steps from one representable value to the next, on the host and on devices. */
#ifndef LBI_SWEEP_STEPS_H
#define LBI_SWEEP_STEPS_H

#include "oracle/encoding.h"

#define LBI_STEP_BINS 35 /* LB_STEP_BINS, which describes them */

/* For patterns that are not NaNs. The two zeros are one value. */
LBI_SHARED uint64_t lbi_steps_between(lbi_encoding type, uint64_t a, uint64_t b)
{
    uint64_t a_size = lbi_pattern_abs(type, a);
    uint64_t b_size = lbi_pattern_abs(type, b);
    if ((a ^ b) & lbi_sign_of(type))
        return a_size + b_size;
    return a_size > b_size ? a_size - b_size : b_size - a_size;
}

LBI_SHARED int lbi_step_bin(uint64_t steps)
{
    if (steps < 2)
        return (int)steps;
    return (steps - 1) >> 32 ? LBI_STEP_BINS - 1 : 33 - LBI_LEADING_ZEROS((uint32_t)(steps - 1));
}

#endif
