/* Moving lanes of doubles from and to memory of any alignment. */
#ifndef LBI_CPU_F64_LANES_H
#define LBI_CPU_F64_LANES_H

#include "path.h"

#if LBI_LANES == 1

LBI_INLINE double lbi_load_f64(const void *from)
{
    double lane;
    memcpy(&lane, from, sizeof lane);
    return lane;
}

LBI_INLINE void lbi_store_f64(void *to, double lane)
{
    memcpy(to, &lane, sizeof lane);
}

#else

/* A register at a time: GCC copies the whole struct through the stack. */
LBI_INLINE lbi_wide lbi_load_f64(const void *from)
{
    lbi_half first;
    lbi_half second;
    memcpy(&first, from, sizeof first);
    memcpy(&second, (const char *)from + sizeof first, sizeof second);
    return (lbi_wide){first, second};
}

LBI_INLINE void lbi_store_f64(void *to, lbi_wide lanes)
{
    lbi_half first = lanes.first;
    lbi_half second = lanes.second;
    memcpy(to, &first, sizeof first);
    memcpy((char *)to + sizeof first, &second, sizeof second);
}

#endif

#endif
