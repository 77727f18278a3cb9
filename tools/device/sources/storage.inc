/* Between 16-bit storage and the floats that an expression sees. No flag can change these: the one
 * floating-point step is exact, and on normal numbers. They share nothing with lastbit's own. */
#ifndef LBI_DEVICE_STORAGE_INC
#define LBI_DEVICE_STORAGE_INC

#include "base/dialect.h"

LBI_SHARED float lbi_from_stored_bf16(uint32_t bits)
{
    return lbi_float_of_bits(bits << 16);
}

LBI_SHARED unsigned short lbi_to_stored_bf16(float value)
{
    uint32_t bits = lbi_bits_of_float(value);
    if ((bits & 0x7fffffff) > 0x7f800000)
        return 0x7fc0;
    return (unsigned short)((bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
}

LBI_SHARED float lbi_from_stored_f16(uint32_t bits)
{
    uint32_t size = bits & 0x7fff;
    uint32_t wide = (size << 13) + (size < 0x7c00 ? 0x38000000 : 0x70000000);
    if (size > 0x7c00) /* hardware makes a NaN quiet, and so do we */
        wide |= 0x400000;
    if (size < 0x400)
        wide = lbi_bits_of_float((float)(int)size * lbi_float_of_bits(0x33800000));
    return lbi_float_of_bits(wide | ((bits >> 15) << 31));
}

LBI_SHARED unsigned short lbi_to_stored_f16(float value)
{
    uint32_t bits = lbi_bits_of_float(value);
    uint32_t size = bits & 0x7fffffff;
    if (size > 0x7f800000)
        return 0x7e00;
    /* Under 2^-14, each binade loses one more bit. */
    uint32_t field = size >> 23;
    uint32_t kept = field > 112 ? size - 0x38000000 : (size & 0x7fffff) | 0x800000;
    uint32_t lost = field > 112 ? 13 : 126 - (field > 100 ? field : 100);
    uint32_t rounded = (kept + (1U << (lost - 1)) - 1 + ((kept >> lost) & 1)) >> lost;
    return (unsigned short)((rounded < 0x7c00 ? rounded : 0x7c00) | ((bits >> 31) << 15));
}

#endif
