/* Unsigned 128-bit integers, mostly read as fractions in [0, 1): Q128. Scalar. */
#ifndef LBI_NUMBER_U128_H
#define LBI_NUMBER_U128_H

#include <lastbit/kernel/target/target.h>

typedef struct {
    lbi_u64 high, low;
} lbi_u128;

LBI_INLINE lbi_u128 lbi_u128_of(lbi_u64 high, lbi_u64 low)
{
    lbi_u128 out = {high, low};
    return out;
}

/* Sums and negation wrap around. */
LBI_INLINE lbi_u128 lbi_u128_add(lbi_u128 a, lbi_u128 b)
{
    lbi_u64 low = a.low + b.low;
    return lbi_u128_of(a.high + b.high + (low < a.low), low);
}

LBI_INLINE lbi_u128 lbi_u128_negate(lbi_u128 a)
{
    return lbi_u128_of(~a.high + (a.low == 0), 0 - a.low);
}

/* For count in [0, 127]. */
LBI_INLINE lbi_u128 lbi_u128_shift_up(lbi_u128 a, int count)
{
    if (count >= 64)
        return lbi_u128_of(a.low << (count - 64), 0);
    return lbi_u128_of(a.high << count | a.low >> 1 >> (63 - count), a.low << count);
}

/* For any count >= 0. */
LBI_INLINE lbi_u128 lbi_u128_shift_down(lbi_u128 a, int count)
{
    if (count >= 64)
        return lbi_u128_of(0, count < 128 ? a.high >> (count - 64) : 0);
    return lbi_u128_of(a.high >> count, a.low >> count | a.high << 1 << (63 - count));
}

/* The low 128 bits of a * b. */
LBI_INLINE lbi_u128 lbi_u128_times(lbi_u128 a, lbi_u64 b)
{
    return lbi_u128_of(a.high * b + lbi_mul_high(a.low, b), a.low * b);
}

#endif
