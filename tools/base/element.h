/* The bits of one element of an array, whose elements have 2, 4 or 8 bytes and any C type. */
#ifndef LBI_BASE_ELEMENT_H
#define LBI_BASE_ELEMENT_H

#include <stdint.h>
#include <string.h>

/* Where the low `size` bytes of a 64-bit word lie. */
static inline void *lbi_low_bytes(uint64_t *word, size_t size)
{
    return (char *)word + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof *word - size : 0);
}

/* Each is one move where `size` is a constant. */
static inline uint64_t lbi_element_get(const void *array, size_t size, size_t index)
{
    uint64_t bits = 0;
    memcpy(lbi_low_bytes(&bits, size), (const char *)array + index * size, size);
    return bits;
}

static inline void lbi_element_set(void *array, size_t size, size_t index, uint64_t bits)
{
    memcpy((char *)array + index * size, lbi_low_bytes(&bits, size), size);
}

/* Calls an inline function with the size, made a constant, as its first argument. */
#define LBI_BY_SIZE(function, size, ...)                                                           \
    ((size) == 2   ? (function)(2, __VA_ARGS__)                                                    \
     : (size) == 4 ? (function)(4, __VA_ARGS__)                                                    \
                   : (function)(8, __VA_ARGS__))

#endif
