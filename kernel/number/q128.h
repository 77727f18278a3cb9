/* Q128 fractions kept in memory, as four words with the lowest first. Scalar.
 *
 * A register that an accurate pass holds is taken from every thread of the GPU kernel that calls
 * it, though the pass all but never runs. With these in registers, pow has half the occupancy.
 */
#ifndef LBI_NUMBER_Q128_H
#define LBI_NUMBER_Q128_H

#include <lastbit/kernel/number/u128.h>

typedef volatile lbi_u32 lbi_word;

LBI_INLINE lbi_u128 lbi_q128_get(const lbi_word *a)
{
    return lbi_u128_of((lbi_u64)a[3] << 32 | a[2], (lbi_u64)a[1] << 32 | a[0]);
}

LBI_INLINE void lbi_q128_set(lbi_word *out, lbi_u128 a)
{
    out[0] = (lbi_u32)a.low;
    out[1] = lbi_top(a.low);
    out[2] = (lbi_u32)a.high;
    out[3] = lbi_top(a.high);
}

LBI_INLINE void lbi_q128_add(lbi_word *sum, lbi_u128 a)
{
    lbi_q128_set(sum, lbi_u128_add(lbi_q128_get(sum), a));
}

/* a b, from its top four columns: too small by less than 5 units. `out` may be a or b. */
LBI_INLINE void lbi_q128_mul(lbi_word *out, const lbi_word *a, const lbi_word *b)
{
    lbi_u64 carry = 0;
    LBI_LOOP
    for (int column = 3; column < 7; column++) {
        lbi_u64 low = carry;
        carry = 0;
        LBI_LOOP
        for (int i = column - 3; i < 4; i++) {
            lbi_u64 product = lbi_mad_wide32(a[i], b[column - i], 0);
            low += (lbi_u32)product;
            carry += product >> 32;
        }
        carry += low >> 32;
        if (column > 3)
            out[column - 4] = (lbi_u32)low;
    }
    out[3] = (lbi_u32)carry;
}

/* n / d for n < d <= 2^28, truncated. Four bits a step. */
LBI_INLINE void lbi_q128_ratio(lbi_word *out, lbi_u32 n, lbi_u32 d)
{
    lbi_u32 word = 0;
    LBI_LOOP
    for (int step = 31; step >= 0; step--) {
        word = word << 4 | (n << 4) / d;
        n = (n << 4) % d;
        out[step / 8] = word;
    }
}

/* c[0] z + c[1] z^2 + ...: too small by less than 6 / (1 - z) units. `out` may not be z. */
LBI_INLINE void lbi_q128_series(lbi_word *out, const lbi_word *z, LBI_IN_TABLE lbi_u64 (*c)[2],
                                int terms)
{
    lbi_q128_set(out, lbi_u128_of(0, 0));
    LBI_LOOP
    for (int i = terms - 1; i >= 0; i--) {
        lbi_q128_add(out, lbi_u128_of(c[i][0], c[i][1]));
        lbi_q128_mul(out, out, z);
    }
}

#endif
