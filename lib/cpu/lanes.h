/* Moving lanes from and to memory of any alignment. */
#ifndef LBI_CPU_LANES_H
#define LBI_CPU_LANES_H

#include <lastbit/kernel/number/f16.h>

#include "path.h"

/* The elements that a 16-bit estimate takes at a time: two vectors, which share a branch. */
#define LBI_SINGLE_STEP ((size_t)2 * LBI_LANES)

LBI_INLINE lbi_bits lbi_load(const void *from)
{
    lbi_bits lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

LBI_INLINE void lbi_store(void *to, lbi_bits lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

#if LBI_LANES == 1
typedef uint16_t lbi_stored_shorts;
#else
typedef lbi_shorts lbi_stored_shorts;
#endif

LBI_INLINE lbi_bits lbi_load_16(const void *from, lbi_format format)
{
    lbi_stored_shorts lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lbi_widen_16(lanes, format);
}

LBI_INLINE void lbi_store_16(void *to, lbi_shorts narrowed)
{
    lbi_stored_shorts lanes = (lbi_stored_shorts)narrowed;
    memcpy(to, &lanes, sizeof lanes);
}

/* Gives the unsure lanes of a vector to the accurate pass. */
LBI_COLD lbi_bits lbi_settle(lbi_accurate_fn *accurate, lbi_format format, lbi_bits value,
                             lbi_mask unsure, const float *x, const float *y, const float *z)
{
    lbi_u32 results[LBI_LANES];
    lbi_u32 redo[LBI_LANES];
    lbi_u32 operands[3][LBI_LANES];
    lbi_store(results, value);
    memcpy(redo, &unsure, sizeof redo);
    lbi_store(operands[0], lbi_load(x));
    lbi_store(operands[1], lbi_load(y));
    lbi_store(operands[2], lbi_load(z));
    for (int i = 0; i < LBI_LANES; i++)
        if (redo[i])
            results[i] = accurate(operands[0][i], operands[1][i], operands[2][i], format);
    return lbi_load(results);
}

#endif
