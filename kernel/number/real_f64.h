/* Between binary64 bits and the numbers of real.h. Scalar. */
#ifndef LBI_NUMBER_REAL_F64_H
#define LBI_NUMBER_REAL_F64_H

#include <lastbit/kernel/number/f64.h>
#include <lastbit/kernel/number/real.h>

/* |x|, for finite x other than zero. Exact. */
LBI_INLINE lbi_real lbi_real_from_f64(lbi_u64 x)
{
    int field = (int)(x << 1 >> 53);
    if (!field)
        return lbi_real_of(x << 1, -1011);
    lbi_real out = {x << 11 | LBI_TOP_BIT, field - 1022};
    return out;
}

/* The nearest binary64 number, on the terms of lbi_real_round. */
LBI_INLINE lbi_u64 lbi_real_round_f64(lbi_real a)
{
    if (a.exponent > 1024)
        return LBI_F64_INF;
    if (a.exponent < -1074)
        return 0;
    int field = a.exponent + 1021;
    int kept = field < 0 ? 53 + field : 53;
    lbi_u64 bits = (field < 0 ? 0 : (lbi_u64)field << 52) + (a.digits >> 1 >> (63 - kept));
    return bits + ((a.digits << kept | (bits & 1)) > LBI_TOP_BIT);
}

/* Whether x is zero, infinite or NaN. */
LBI_INLINE int lbi_has_no_digits(lbi_u64 x)
{
    return (x & LBI_F64_ABS) - 1 >= LBI_F64_INF - 1;
}

#endif
