/* The accurate pass of atan2, for any input. As in C, the ordinate y comes first.
 *
 * Method   j pi/4 +- atan(s) as in atan_f32_accurate.h, in 64 bits, and if that cannot decide by
 *          Taylor's series in Q128.
 * Error    Relative. In 64 bits it is under 2^-59: the quotient is within 2^-60, the polynomial
 *          within 2^-64, and the rest is truncation.
 *          In Q128 it is under 2^-120. There s is at most tan(pi/8), and is scaled to at least 1/4.
 *          A product loses under 5 units of 2^-128, so the series, whose ratio is under 0.18, loses
 *          under 16 in all, or 2^-121.9 of its value. Adding j pi/4 leaves under 9 units of 2^-126
 *          on a sum of at least pi/8. We assume that no angle lies so near a midpoint
 *          (docs/internals/proofs.md).
 * Ties     There are none, since the tangent of a rational number other than 0 is irrational. An
 *          angle under 2^-26 needs only 64 bits. It lies less than 2^-53 below y / x, which is a
 *          midpoint or 2^-49 from any. The computed value is strictly below y / x too, so both
 *          round alike.
 */
#ifndef LBI_INVERSE_ATAN2_F32_ACCURATE_H
#define LBI_INVERSE_ATAN2_F32_ACCURATE_H

#include <lastbit/kernel/math/inverse/atan_f32_accurate.h>
#include <lastbit/kernel/number/q128.h>

/* All that the pass holds while it multiplies. s = n / d * 2^exponent, with n / d in (1/4, 1). */
typedef struct {
    lbi_word a[4], z[4], c[4];
    lbi_word n, d;
    volatile int exponent;
} lbi_atan2_work;

LBI_INLINE void lbi_atan2_begin(lbi_atan2_work *w, lbi_angle_parts parts)
{
    w->n = lbi_top(parts.n.digits) >> 5;
    w->d = lbi_top(parts.d.digits) >> 4;
    w->exponent = parts.n.exponent - parts.d.exponent + 1;
}

/* For s other than 0. The result is over 1/16 of its scale, and is left in w->a and w->exponent. */
LBI_INLINE void lbi_atan2_128(lbi_atan2_work *w, int j, int minus)
{
    lbi_q128_ratio(w->a, w->n, w->d);
    lbi_q128_mul(w->z, w->a, w->a);
    lbi_q128_set(w->z, lbi_u128_shift_down(lbi_q128_get(w->z), -2 * w->exponent));

    /* c = z/3 - z^2/5 + ... - z^48/97. This runs too seldom to deserve a table. */
    lbi_q128_set(w->c, lbi_u128_of(0, 0));
    LBI_LOOP
    for (lbi_u32 odd = 97; odd > 1; odd -= 2) {
        lbi_q128_ratio(w->a, 1, odd);
        lbi_q128_add(w->a, lbi_u128_negate(lbi_q128_get(w->c)));
        lbi_q128_mul(w->c, w->a, w->z);
    }
    lbi_q128_ratio(w->a, w->n, w->d);
    lbi_q128_mul(w->c, w->c, w->a);
    lbi_q128_add(w->a, lbi_u128_negate(lbi_q128_get(w->c)));

    if (j) {
        lbi_u128 rest = lbi_u128_shift_down(lbi_q128_get(w->a), 2 - w->exponent);
        lbi_q128_set(w->a, minus ? lbi_u128_negate(rest) : rest);
        lbi_q128_add(w->a, lbi_u128_times(lbi_u128_of(LBI_Q126_QUARTER_PI), (lbi_u64)j));
        w->exponent = 2;
    }
}

/* Whether a is within 64 units, twice its error, of a number of 25 bits. Those include the
 * midpoints of every format. */
LBI_INLINE int lbi_atan2_undecided(lbi_real a)
{
    return (a.digits + 64) << 25 <= LBI_U64(128) << 25;
}

/* The angle's size, for finite operands other than 0. */
LBI_INLINE lbi_u32 lbi_atan2_size(lbi_u32 y, lbi_u32 x, lbi_format format)
{
    lbi_angle_parts parts =
        lbi_angle_parts_of(lbi_real_from_f32(y), lbi_real_from_f32(x), x >= LBI_F32_SIGN);
    lbi_atan2_work w;
    lbi_atan2_begin(&w, parts);
    lbi_real size = lbi_angle_from_parts(parts);

    /* Below 2^-26 the angle is within 2^-53 of y / x, which is a midpoint or 2^-49 from any. */
    if (size.exponent > -26 && lbi_atan2_undecided(size)) {
        lbi_atan2_128(&w, parts.j, parts.minus);
        size = lbi_real_of(lbi_q128_get(w.a).high | 1, w.exponent);
    }
    return lbi_real_round_to(size, format);
}

LBI_INLINE lbi_u32 lbi_atan2_rounded(lbi_u32 y, lbi_u32 x, lbi_format format)
{
    lbi_u32 ay = y & LBI_F32_ABS;
    lbi_u32 ax = x & LBI_F32_ABS;
    lbi_u32 sign = y & LBI_F32_SIGN;
    if (ay > LBI_F32_INF || ax > LBI_F32_INF)
        return LBI_F32_NAN;
    if (ay == LBI_F32_INF && ax == LBI_F32_INF)
        return sign | (x == ax ? LBI_F32_QUARTER_PI : LBI_F32_THREE_QUARTERS_PI);
    if (!ay || ax == LBI_F32_INF)
        return sign | (x == ax ? 0 : LBI_F32_PI);
    if (!ax || ay == LBI_F32_INF)
        return sign | LBI_F32_HALF_PI;
    return sign | lbi_atan2_size(y, x, format);
}

#endif
