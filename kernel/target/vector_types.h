/* The registers of a SIMD target, which first defines LBI_LANES. GCC and clang give these types
 * C's integer operators; no floating-point operator is ever applied to them. */
#ifndef LBI_TARGET_VECTOR_TYPES_H
#define LBI_TARGET_VECTOR_TYPES_H

#include <lastbit/kernel/target/host.h>

typedef lbi_u32 lbi_bits __attribute__((vector_size(4 * LBI_LANES)));
typedef int32_t lbi_mask __attribute__((vector_size(4 * LBI_LANES)));

/* One register of doubles holds half of the lanes. */
typedef double lbi_half __attribute__((vector_size(4 * LBI_LANES)));
typedef lbi_u64 lbi_half_bits __attribute__((vector_size(4 * LBI_LANES)));
typedef struct {
    lbi_half first, second;
} lbi_wide;
typedef struct {
    lbi_wide hi, lo;
} lbi_dd;

LBI_INLINE lbi_bits lbi_bits_of(lbi_u32 constant)
{
    return (lbi_bits){0} + constant;
}

LBI_INLINE lbi_bits lbi_shift_signed(lbi_bits a, int places)
{
    return (lbi_bits)((lbi_mask)a >> places);
}

LBI_INLINE lbi_half lbi_half_of(double constant)
{
    lbi_u64 bits;
    memcpy(&bits, &constant, sizeof bits);
    return (lbi_half)((lbi_half_bits){0} + bits);
}

#endif
