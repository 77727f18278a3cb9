/* The accurate pass of pow, for any input.
 *
 * Method   |x|^y = 2^z with z = y log2|x|, by the series of log/f32_accurate.h and
 *          exp/f32_accurate.h: in Q64, and if that cannot decide in Q128. The latter is slow, and
 *          a GPU kernel ends only when its slowest thread does.
 *          A whole y from 1 to 31 is multiplied out exactly, where the product fits 64 bits.
 * Error    Relative. In Q64 the logarithm is within 2^-59 and the exponential within 2^-60, which
 *          gives (12 |z| + 10) 2^-63.
 *          In Q128 it is under 2^-109. A product loses under 5 units of 2^-128. The series for
 *          log2(m) has a ratio under 0.03 and loses under 20 units, on a value scaled to at least
 *          1/6: 2^-121 of it. Adding the exponent truncates at 2^-120, on a sum of at least 1/2, so
 *          the logarithm is within 2^-118.5. The product with y adds 2^-123, and cutting z to 118
 *          fractional bits adds 2^-118. A result in range has |z| < 152, so z is within 2^-111.
 *          The exponential's series adds under 2^-122.
 * Ties     The result is rounded to 105 bits before it is rounded to the format. That is coarser
 *          than the error, so an exact tie lands on its midpoint and goes to even. Any other
 *          result is assumed to lie over 2^-104 from a midpoint (docs/internals/proofs.md).
 */
#ifndef LBI_POW_F32_ACCURATE_H
#define LBI_POW_F32_ACCURATE_H

#include <lastbit/kernel/math/exp/f32_accurate.h>
#include <lastbit/kernel/math/log/f32_accurate.h>
#include <lastbit/kernel/number/q128.h>

/* digits * 2^(exponent - 128) */
typedef struct {
    lbi_u128 digits;
    int exponent;
} lbi_real128;

/* All that the pass holds while it multiplies. */
typedef struct {
    lbi_word a[4], b[4], c[4];
    lbi_word x, y, sign;
    volatile int exponent;
} lbi_pow_work;

/* Whether |x|^y < 1. */
LBI_INLINE int lbi_pow_shrinks(lbi_u32 x, lbi_u32 y)
{
    return ((x & LBI_F32_ABS) < LBI_F32_ONE) != (y >= LBI_F32_SIGN);
}

/* |log2|x|| = a 2^exponent with a in [1/2, 1), for finite |x| other than 0 and 1. */
LBI_INLINE void lbi_pow_logarithm(lbi_pow_work *w)
{
    /* a = s 2^scale, in (1/4, 1) or 0. */
    lbi_log_parts parts = lbi_log_parts_of(w->x);
    int scale = lbi_leading_zeros(parts.n | 1) - lbi_leading_zeros(parts.d) - 1;
    w->exponent = 2 - scale;
    lbi_q128_ratio(w->a, parts.n << scale, parts.d);

    /* c = s^2/3 + s^4/5 + ..., and then a = a (1 + c) log2(e) / 2. */
    lbi_q128_mul(w->b, w->a, w->a);
    lbi_q128_set(w->b, lbi_u128_shift_down(lbi_q128_get(w->b), 2 * (2 - w->exponent)));
    lbi_q128_series(w->c, w->b, lbi_inverse_odds, 23);
    lbi_q128_set(w->b, lbi_u128_of(LBI_Q128_HALF_LOG2_E));
    lbi_q128_mul(w->a, w->a, w->b);
    lbi_q128_mul(w->c, w->c, w->a);
    lbi_q128_add(w->a, lbi_q128_get(w->c));

    parts = lbi_log_parts_of(w->x);
    if (parts.e) {
        lbi_u128 part = lbi_u128_shift_down(lbi_q128_get(w->a), 8 - w->exponent);
        lbi_q128_set(w->a, parts.below_one != (parts.e < 0) ? lbi_u128_negate(part) : part);
        w->a[3] = w->a[3] + ((lbi_u32)(parts.e < 0 ? -parts.e : parts.e) << 24);
        w->exponent = 8;
    }
    int shift = lbi_leading_zeros(w->a[3]) - 32;
    lbi_q128_set(w->a, lbi_u128_shift_up(lbi_q128_get(w->a), shift));
    w->exponent = w->exponent - shift;
}

/* |x|^y, in [1/2, 1) * 2^exponent, for finite x and y other than 0 and |x| other than 1. Far
 * out of range it is just some number beyond the range of binary32, on the same side. */
LBI_INLINE lbi_real128 lbi_pow_128(lbi_pow_work *w)
{
    lbi_pow_logarithm(w);
    lbi_real power = lbi_real_from_f32(w->y);
    w->exponent = w->exponent + power.exponent;
    lbi_q128_set(w->b, lbi_u128_of(power.digits, 0));
    lbi_q128_mul(w->a, w->a, w->b);

    /* z = k + f in 10 + 118 bits. As a is about 1/4 or more, an exponent of 10 means |z| > 255. */
    int shrinks = lbi_pow_shrinks(w->x, w->y);
    if (w->exponent >= 10) {
        lbi_real128 beyond = {{LBI_TOP_BIT, 0}, shrinks ? -256 : 256};
        return beyond;
    }
    lbi_u128 z = lbi_u128_shift_down(lbi_q128_get(w->a), 10 - w->exponent);
    z = shrinks ? lbi_u128_negate(z) : z;
    w->exponent = (int)((lbi_i64)z.high >> 54) + 1;

    /* a = f log(2), and e^a - 1 = a + a (a/2! + ... + a^29/30!) < 1, as every step rounds down. */
    lbi_q128_set(w->a, lbi_u128_shift_up(z, 10));
    lbi_q128_set(w->b, lbi_u128_of(LBI_Q128_LN_2));
    lbi_q128_mul(w->a, w->a, w->b);
    lbi_q128_series(w->c, w->a, lbi_inverse_factorials, 29);
    lbi_q128_mul(w->c, w->c, w->a);
    lbi_q128_add(w->c, lbi_q128_get(w->a));
    lbi_real128 out = {lbi_u128_shift_down(lbi_q128_get(w->c), 1), w->exponent};
    out.digits.high |= LBI_TOP_BIT;
    return out;
}

/* Rounds to 105 bits, then to the format. */
LBI_INLINE lbi_u32 lbi_pow_round(lbi_real128 a, lbi_format format)
{
    lbi_u128 nudged = lbi_u128_add(a.digits, lbi_u128_of(0, 1U << 22));
    lbi_real y = {nudged.high | (nudged.low >> 23 != 0), a.exponent};
    if (!nudged.high) { /* carried into the next power of two */
        y.digits = LBI_TOP_BIT;
        y.exponent++;
    }
    return lbi_real_round_to(y, format);
}

/* |x|^n exactly, for finite x other than 0, or digits of 0 if it might not fit in 64 bits. Squares
 * and cubes of 16-bit values are often ties, and this keeps them from the series. */
LBI_INLINE lbi_real lbi_pow_whole(lbi_u32 x, lbi_u32 n)
{
    lbi_real base = lbi_real_from_f32(x);
    lbi_real out = base;
    LBI_LOOP
    for (; n > 1 && out.digits; n--) {
        int exact = (lbi_u32)out.digits == 0;
        out = lbi_real_mul(out, base);
        out.digits = exact ? out.digits : 0;
    }
    return out;
}

/* |x|^y by the 64-bit passes, for lbi_pow_128's operands, or NaN if they cannot decide. */
LBI_INLINE lbi_u32 lbi_pow_64(const lbi_pow_work *w, lbi_format format)
{
    lbi_real z = lbi_log2_near_one(lbi_log_parts_of(w->x));
    z = lbi_log2_with_exponent(lbi_log_parts_of(w->x), z);
    z = lbi_real_mul(z, lbi_real_from_f32(w->y));
    int reach = z.exponent < 10 ? z.exponent : 10; /* |z| < 2^reach, or it saturates */
    lbi_u128 split = lbi_u128_shift_down(lbi_u128_of(z.digits, 0), 64 - reach);
    lbi_real size = lbi_real_exp2(lbi_pow_shrinks(w->x, w->y) ? lbi_u128_negate(split) : split);

    /* In units of 2^-63, the logarithm and the product cost under 12 |z|, and the rest under 10. */
    lbi_u32 margin = 32U << (reach < 0 ? 0 : reach);
    lbi_u64 middle = size.digits >> 1;
    lbi_u32 below = lbi_real_round_to(lbi_real_of(middle - margin, size.exponent + 1), format);
    lbi_u32 above = lbi_real_round_to(lbi_real_of(middle + margin, size.exponent + 1), format);
    return below == above ? below : LBI_F32_NAN;
}

LBI_INLINE lbi_u32 lbi_pow_rounded(lbi_u32 x, lbi_u32 y, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    lbi_u32 ay = y & LBI_F32_ABS;
    if (ay == 0 || x == LBI_F32_ONE)
        return LBI_F32_ONE;
    if (ax > LBI_F32_INF || ay > LBI_F32_INF)
        return LBI_F32_NAN;

    /* y's units bit at the top, and its fraction after it. From 2^24 up there is neither. */
    int place = (int)(ay >> 23) - 127;
    lbi_u32 units = place < 0 ? 1 : (y << 8 | LBI_F32_SIGN) << (place < 24 ? place : 24);
    lbi_u32 sign = units == LBI_F32_SIGN ? x & LBI_F32_SIGN : 0;
    if (x > LBI_F32_SIGN && ax != LBI_F32_INF && units << 1)
        return LBI_F32_NAN;
    if (ax == LBI_F32_ONE)
        return sign | LBI_F32_ONE;
    if (ax == 0 || ax == LBI_F32_INF || ay == LBI_F32_INF)
        return sign | (lbi_pow_shrinks(x, y) ? 0 : LBI_F32_INF);
    if (y < 0x42000000U && units << 1 == 0) { /* 1, 2, ... 31 */
        lbi_real whole = lbi_pow_whole(x, (y << 8 | LBI_F32_SIGN) >> (31 - place));
        if (whole.digits)
            return sign | lbi_real_round_to(whole, format);
    }
    lbi_pow_work w;
    w.x = x;
    w.y = y;
    w.sign = sign;
    lbi_u32 size = lbi_pow_64(&w, format);
    if (size == LBI_F32_NAN)
        size = lbi_pow_round(lbi_pow_128(&w), format);
    return w.sign | size;
}

#endif
