/* The accurate pass of sin, cos and tan, for any input.
 *
 * Method   Payne and Hanek's reduction: |x| = (quadrant + r) pi/2 with |r| <= 1/2, from the 128
 *          bits of 2/pi that matter at x's exponent. Then Taylor's series in Q64.
 * Error    r is off by under 2^-102, and is never under 2^-30 (f32_doubles.sollya). The result's
 *          relative error is under 2^-58. None is a tie.
 */
#ifndef LBI_TRIG_F32_ACCURATE_H
#define LBI_TRIG_F32_ACCURATE_H

#include <lastbit/kernel/generated/constants/trig_f32_accurate.h>
#include <lastbit/kernel/number/real.h>
#include <lastbit/kernel/number/series.h>

typedef struct {
    lbi_u32 quadrant; /* modulo 4 */
    lbi_u32 sign;     /* of r */
    lbi_real size;    /* |r| pi/2 */
} lbi_angle;

/* The 64 bits of lbi_two_over_pi that start at bit `at`, counting from the top. */
LBI_INLINE lbi_u64 lbi_two_over_pi_bits(int at)
{
    return lbi_two_over_pi[at / 64] << at % 64 |
           lbi_two_over_pi[at / 64 + 1] >> 1 >> (63 - at % 64);
}

/* For finite |x| >= LBI_TRIG_TINY. */
LBI_INLINE lbi_angle lbi_angle_of(lbi_u32 x)
{
    /* |x| = m 2^e. The window starts at the bit of 2/pi worth 2^(1 - e). */
    int at = (int)((x & LBI_F32_ABS) >> 23) - 150 + 62;
    lbi_u128 window = lbi_u128_of(lbi_two_over_pi_bits(at), lbi_two_over_pi_bits(at + 64));
    lbi_u128 turns = lbi_u128_times(window, (x & 0x007fffffU) | 0x00800000U);

    lbi_u128 r = lbi_u128_shift_up(turns, 2);
    lbi_u32 negative = (lbi_u32)(r.high >> 63);
    if (negative)
        r = lbi_u128_negate(r);
    int shift = lbi_leading_zeros(r.high);
    lbi_real size = {r.high << shift | r.low >> 1 >> (63 - shift), -shift};
    lbi_angle angle = {(lbi_u32)(turns.high >> 62) + negative, negative << 31,
                       lbi_real_mul(size, lbi_real_of(LBI_Q64_QUARTER_PI, 1))};
    return angle;
}

/* sin(t), or cos(t) if `cosine`, for t in (0, pi/4]. */
LBI_INLINE lbi_real lbi_sin_or_cos(lbi_real t, lbi_u32 cosine)
{
    /* 1 - z/2! + z^2/4! - ..., or 1 - z/3! + z^2/5! - ..., less one unit so that it fits. */
    lbi_u64 z = lbi_shift_down(lbi_mul_high(t.digits, t.digits), -2 * t.exponent);
    lbi_u64 tail = lbi_q64_series(z, lbi_inverse_factorials + (cosine ? 0 : 1), 2, 9, 1);
    lbi_real series = {~lbi_mul_high(z, tail), 0};
    return cosine ? series : lbi_real_mul(t, series);
}

/* sin(|x| + quarters * pi/2) */
LBI_INLINE lbi_u32 lbi_shifted_sine(lbi_u32 x, lbi_u32 quarters, lbi_format format)
{
    lbi_angle angle = lbi_angle_of(x);
    lbi_u32 quadrant = angle.quadrant + quarters;
    lbi_u32 sign = (quadrant >> 1 << 31) ^ (quadrant & 1 ? 0 : angle.sign);
    return sign | lbi_real_round_to(lbi_sin_or_cos(angle.size, quadrant & 1), format);
}

LBI_INLINE lbi_u32 lbi_sin_rounded(lbi_u32 x, lbi_format format)
{
    if ((x & LBI_F32_ABS) >= LBI_F32_INF)
        return LBI_F32_NAN;
    return (x & LBI_F32_ABS) < LBI_TRIG_TINY ? x
                                             : lbi_shifted_sine(x, 0, format) ^ (x & LBI_F32_SIGN);
}

LBI_INLINE lbi_u32 lbi_cos_rounded(lbi_u32 x, lbi_format format)
{
    if ((x & LBI_F32_ABS) >= LBI_F32_INF)
        return LBI_F32_NAN;
    return (x & LBI_F32_ABS) < LBI_TRIG_TINY ? LBI_F32_ONE : lbi_shifted_sine(x, 1, format);
}

LBI_INLINE lbi_u32 lbi_tan_rounded(lbi_u32 x, lbi_format format)
{
    if ((x & LBI_F32_ABS) >= LBI_F32_INF)
        return LBI_F32_NAN;
    if ((x & LBI_F32_ABS) < LBI_TRIG_TINY)
        return x;
    /* In odd quadrants the tangent is -cos / sin. */
    lbi_angle angle = lbi_angle_of(x);
    lbi_u32 odd = angle.quadrant & 1;
    lbi_u32 sign = (x & LBI_F32_SIGN) ^ angle.sign ^ odd << 31;
    /* In memory, which spares a GPU kernel's registers. */
    lbi_real sides[2];
    LBI_LOOP
    for (lbi_u32 cosine = 0; cosine < 2; cosine++)
        sides[cosine ^ odd] = lbi_sin_or_cos(angle.size, cosine);
    return sign | lbi_real_round_to(lbi_real_div(sides[0], sides[1]), format);
}

#endif
