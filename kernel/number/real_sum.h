/* Sums, differences and square roots of lbi_real. Scalar.
 *
 * A result that fits is exact. Any other has its lowest bit set, so it rounds as the exact one
 * does.
 */
#ifndef LBI_NUMBER_REAL_SUM_H
#define LBI_NUMBER_REAL_SUM_H

#include <lastbit/kernel/number/real.h>

/* 2^exponent */
LBI_INLINE lbi_real lbi_real_power_of_two(int exponent)
{
    lbi_real out = {LBI_TOP_BIT, exponent + 1};
    return out;
}

LBI_INLINE int lbi_real_less(lbi_real a, lbi_real b)
{
    return a.exponent == b.exponent ? a.digits < b.digits : a.exponent < b.exponent;
}

/* What lbi_shift_down drops of a, as a Q64 fraction. From count = 65 up it is only a mark. */
LBI_INLINE lbi_u64 lbi_shifted_out(lbi_u64 a, int count)
{
    return count > 64 ? 1 : count ? a << (64 - count) : 0;
}

/* Off by less than 2^-63 of itself. */
LBI_INLINE lbi_real lbi_real_add(lbi_real a, lbi_real b)
{
    int gap = a.exponent < b.exponent ? b.exponent - a.exponent : a.exponent - b.exponent;
    lbi_u64 lesser = a.exponent < b.exponent ? a.digits : b.digits;
    lbi_real out = a.exponent < b.exponent ? b : a;
    lbi_u64 part = lbi_shift_down(lesser, gap);
    out.digits += part;
    if (out.digits < part) { /* it carried */
        out.digits = LBI_TOP_BIT | out.digits >> 1 | (out.digits & 1);
        out.exponent++;
    }
    out.digits |= lbi_shifted_out(lesser, gap) != 0;
    return out;
}

/* a - b, for a > b. Off by less than 2^-63 of itself. */
LBI_INLINE lbi_real lbi_real_sub(lbi_real a, lbi_real b)
{
    int gap = a.exponent - b.exponent;
    lbi_u64 low = 0 - lbi_shifted_out(b.digits, gap);
    a.digits -= lbi_shift_down(b.digits, gap) + (low != 0);
    /* More than one bit cancels only where gap < 2, and then `low` has only its top bit. */
    if (a.digits < LBI_TOP_BIT) {
        a.digits = a.digits << 1 | low >> 63;
        a.exponent--;
        low <<= 1;
    }
    return lbi_real_of(a.digits | (low != 0), a.exponent);
}

/* Off by less than 2^-61 of itself. Finds 62 bits, one at a step. */
LBI_INLINE lbi_real lbi_real_sqrt(lbi_real a)
{
    int odd = a.exponent & 1;
    lbi_u64 root = 1;
    lbi_u64 rest = (a.digits >> (62 + odd)) - 1; /* stays at most twice the root */
    lbi_u64 unread = a.digits << (2 - odd);
    LBI_LOOP
    for (int bits = 1; bits < 62; bits++) {
        rest = rest << 2 | unread >> 62;
        unread <<= 2;
        lbi_u64 step = root << 2 | 1;
        root = root << 1 | (rest >= step);
        rest -= rest >= step ? step : 0;
    }
    lbi_real out = {root << 2 | (rest != 0), (a.exponent + odd) / 2};
    return out;
}

#endif
