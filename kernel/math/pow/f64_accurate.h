/* The accurate pass of pow in binary64, for any input.
 *
 * Method   |x|^y = e^t with t = y log|x|, by log/f64_accurate.h and exp/f64_accurate.h.
 * Error    Relative, under 2^-238 in the long run (log/f64_accurate.sollya), and 2^-110 in the
 *          short.
 * Ties     Every result that is a binary fraction of at most 64 bits is found in integers first.
 *          With y = n / 2^k, that takes k whole square roots of x and then the n-th power. Those
 *          results include all exact ones and all midpoints, so the series never meet a tie.
 */
#ifndef LBI_POW_F64_ACCURATE_H
#define LBI_POW_F64_ACCURATE_H

#include <lastbit/kernel/math/log/f64_accurate.h>

/* odd * 2^scale */
typedef struct {
    lbi_u64 odd;
    int scale;
} lbi_dyadic;

/* |x|, for x other than 0 and NaN. An infinity counts as 2^1024. */
LBI_INLINE lbi_dyadic lbi_dyadic_of(lbi_u64 x)
{
    lbi_real size = lbi_real_from_f64(x);
    int zeros = 63 - lbi_leading_zeros(size.digits & (0 - size.digits));
    lbi_dyadic out = {size.digits >> zeros, size.exponent - 64 + zeros};
    return out;
}

/* The square root of an odd number under 2^53, or 0 if it is not whole. */
LBI_INLINE lbi_u64 lbi_whole_root(lbi_u64 odd)
{
    if ((odd & 7) != 1) /* as every odd square is */
        return 0;
    lbi_u32 root = 0;
    LBI_LOOP
    for (lbi_u32 bit = 1U << (63 - lbi_leading_zeros(odd)) / 2; bit; bit >>= 1)
        if (lbi_mad_wide32(root | bit, root | bit, 0) <= odd)
            root |= bit;
    return lbi_mad_wide32(root, root, 0) == odd ? root : 0;
}

/* |x|^y if its odd part fits a word and |y| < 2^12, and otherwise an odd part of 0. For finite x
 * and y other than 0, and |x| other than 1. From 2^12 on, a power of two is far out of range.
 *
 * With y = n / 2^k in lowest terms, |x|^y is rational only if |x| is a rational number's 2^k-th
 * power. The n-th power of that root is a binary fraction only if n > 0 or its odd part is 1. */
LBI_INLINE lbi_dyadic lbi_pow_f64_dyadic(lbi_u64 x, lbi_u64 y)
{
    lbi_dyadic none = {0, 0};
    lbi_dyadic root = lbi_dyadic_of(x);
    lbi_dyadic power = lbi_dyadic_of(y);
    if ((y & LBI_F64_ABS) >> 52 >= 1023 + 12 || power.scale < -10 || (y >> 63 && root.odd != 1))
        return none; /* no 2^11-th power but 1 is in range */
    int n = (int)power.odd << (power.scale > 0 ? power.scale : 0);
    LBI_LOOP
    for (int k = -power.scale; k > 0; k--) {
        root.odd = root.scale & 1 ? 0 : lbi_whole_root(root.odd);
        root.scale /= 2;
        if (!root.odd)
            return none;
    }
    /* The scale is that of x times y, so under 2^23. An odd part of 3 overflows in 41 steps. */
    lbi_dyadic out = {1, root.scale * (y >> 63 ? -n : n)};
    LBI_LOOP
    for (; n && root.odd != 1; n--) {
        if (lbi_mul_high(out.odd, root.odd))
            return none;
        out.odd *= root.odd;
    }
    return out;
}

/* |x|^y, for the same operands. */
LBI_INLINE void lbi_pow_f64_big(lbi_big *out, lbi_u64 x, lbi_u64 y, int limbs)
{
    lbi_big_set_f64(out, y, limbs);
    lbi_log_f64_big(out + 1, x & LBI_F64_ABS, limbs);
    lbi_big_mul(out, out, out + 1, limbs);
    lbi_big_exp(out, limbs);
}

LBI_INLINE lbi_u64 lbi_pow_f64_rounded(lbi_u64 x, lbi_u64 y)
{
    lbi_u64 ax = x & LBI_F64_ABS;
    lbi_u64 ay = y & LBI_F64_ABS;
    if (ay == 0 || x == LBI_F64_ONE)
        return LBI_F64_ONE;
    if (ax > LBI_F64_INF || ay > LBI_F64_INF)
        return LBI_F64_NAN;

    int last_place = lbi_dyadic_of(y).scale; /* 0 if y is odd, and below that if it is not whole */
    lbi_u64 sign = last_place == 0 ? x & LBI_F64_SIGN : 0;
    if (x > LBI_F64_SIGN && ax != LBI_F64_INF && last_place < 0)
        return LBI_F64_NAN;
    if (ax == LBI_F64_ONE)
        return sign | LBI_F64_ONE;
    if (ax == 0 || ax == LBI_F64_INF || ay == LBI_F64_INF)
        return sign | ((ax < LBI_F64_ONE) != (y >= LBI_F64_SIGN) ? 0 : LBI_F64_INF);

    lbi_dyadic exact = lbi_pow_f64_dyadic(x, y);
    if (exact.odd)
        return sign | lbi_real_round_f64(lbi_real_of(exact.odd, exact.scale + 64));
    lbi_big_work w;
    w.x = x;
    w.y = y;
    w.sign = sign;
    lbi_pow_f64_big(w.stack, x, y, LBI_SHORT);
    if (LBI_RARELY(lbi_big_unsure(w.stack, LBI_BIG_POW_ERR)))
        lbi_pow_f64_big(w.stack, w.x, w.y, LBI_LONG);
    return w.sign | lbi_big_round(w.stack);
}

#endif
