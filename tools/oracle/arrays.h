/* Arrays of any type's bit patterns, on the host and on devices. */
#ifndef LBI_ORACLE_ARRAYS_H
#define LBI_ORACLE_ARRAYS_H

#include "oracle/encoding.h"

LBI_SHARED uint64_t lbi_element(lbi_encoding type, LBI_GLOBAL const void *array, uint64_t i)
{
    if (lbi_width_of(type) == 16)
        return ((LBI_GLOBAL const unsigned short *)array)[i];
    if (lbi_width_of(type) == 32)
        return ((LBI_GLOBAL const uint32_t *)array)[i];
    return ((LBI_GLOBAL const uint64_t *)array)[i];
}

LBI_SHARED void lbi_set_element(lbi_encoding type, LBI_GLOBAL void *array, uint64_t i,
                                uint64_t bits)
{
    if (lbi_width_of(type) == 16)
        ((LBI_GLOBAL unsigned short *)array)[i] = (unsigned short)bits;
    else if (lbi_width_of(type) == 32)
        ((LBI_GLOBAL uint32_t *)array)[i] = (uint32_t)bits;
    else
        ((LBI_GLOBAL uint64_t *)array)[i] = bits;
}

#endif
