/* The accurate passes of asin, acos and atan, for any input.
 *
 * Method   Each is the angle of a point. Reflections leave j pi/4 +- atan(s), with s at most
 *          tan(pi/8), and a polynomial gives that.
 * Error    Relative, under 2^-59, or 2^-58 where a root gives the point. No result is a tie.
 */
#ifndef LBI_INVERSE_ATAN_F32_ACCURATE_H
#define LBI_INVERSE_ATAN_F32_ACCURATE_H

#include <lastbit/kernel/generated/constants/inverse_f32_accurate.h>
#include <lastbit/kernel/generated/constants/trig_f32_accurate.h>
#include <lastbit/kernel/number/real_sum.h>
#include <lastbit/kernel/number/series.h>

/* j pi/4 +- atan(n / d). The digits of n may be 0. */
typedef struct {
    int j;
    int minus;
    lbi_real n, d;
} lbi_angle_parts;

/* The angle of the point (x, y), or of (-x, y) if `behind`. For floats n and d are exact, and have
 * at most 27 bits. */
LBI_INLINE lbi_angle_parts lbi_angle_parts_of(lbi_real y, lbi_real x, int behind)
{
    int steep = lbi_real_less(x, y);
    lbi_real n = steep ? x : y;
    lbi_real d = steep ? y : x;
    int diagonal = lbi_shift_down(lbi_top(n.digits), d.exponent - n.exponent) >
                   lbi_mul_high32(lbi_top(d.digits), LBI_Q32_TAN_EIGHTH_PI);
    int j = diagonal ? 1 : 2 * steep;
    lbi_angle_parts parts = {behind ? 4 - j : j, diagonal ^ steep ^ behind, n, d};
    if (diagonal) {
        lbi_real zero = {0, 0};
        parts.n = n.digits == d.digits && n.exponent == d.exponent ? zero : lbi_real_sub(d, n);
        parts.d = lbi_real_add(d, n);
    }
    return parts;
}

/* For s up to tan(pi/8). It is less than s however small that is, and is never a midpoint. */
LBI_INLINE lbi_real lbi_real_atan_series(lbi_real s)
{
    lbi_u64 z = lbi_shift_down(lbi_mul_high(s.digits, s.digits), -2 * s.exponent);
    lbi_u64 deficit = lbi_mul_high(z, lbi_q64_series(z, lbi_arctangent_series, 1, 13, 1));
    return lbi_real_of((s.digits - lbi_mul_high(s.digits, deficit) - 1) | 1, s.exponent);
}

LBI_INLINE lbi_real lbi_angle_from_parts(lbi_angle_parts parts)
{
    lbi_real rest = parts.n;
    if (rest.digits)
        rest = lbi_real_atan_series(lbi_real_div(parts.n, parts.d));
    if (!parts.j)
        return rest;
    lbi_real whole =
        lbi_real_mul(lbi_real_of(LBI_Q64_QUARTER_PI, 0), lbi_real_of((lbi_u64)parts.j, 64));
    if (!rest.digits)
        return whole;
    return parts.minus ? lbi_real_sub(whole, rest) : lbi_real_add(whole, rest);
}

LBI_INLINE lbi_real lbi_real_angle(lbi_real y, lbi_real x, int behind)
{
    return lbi_angle_from_parts(lbi_angle_parts_of(y, x, behind));
}

/* sqrt(1 - a^2), for a < 1. The square of a float is exact. */
LBI_INLINE lbi_real lbi_real_other_leg(lbi_real a)
{
    return lbi_real_sqrt(lbi_real_sub(lbi_real_power_of_two(0), lbi_real_mul(a, a)));
}

LBI_INLINE lbi_u32 lbi_asin_rounded(lbi_u32 x, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    if (ax < LBI_ARC_TINY)
        return x;
    if (ax >= LBI_F32_ONE)
        return ax == LBI_F32_ONE ? (x & LBI_F32_SIGN) | LBI_F32_HALF_PI : LBI_F32_NAN;
    lbi_real a = lbi_real_from_f32(x);
    lbi_real size = lbi_real_angle(a, lbi_real_other_leg(a), 0);
    return (x & LBI_F32_SIGN) | lbi_real_round_to(size, format);
}

LBI_INLINE lbi_u32 lbi_acos_rounded(lbi_u32 x, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    if (!ax)
        return LBI_F32_HALF_PI;
    if (ax >= LBI_F32_ONE)
        return ax > LBI_F32_ONE ? LBI_F32_NAN : x == ax ? 0 : LBI_F32_PI;
    lbi_real a = lbi_real_from_f32(x);
    return lbi_real_round_to(lbi_real_angle(lbi_real_other_leg(a), a, x != ax), format);
}

LBI_INLINE lbi_u32 lbi_atan_rounded(lbi_u32 x, lbi_format format)
{
    lbi_u32 ax = x & LBI_F32_ABS;
    if (ax < LBI_ARC_TINY)
        return x;
    if (ax >= LBI_F32_INF)
        return ax == LBI_F32_INF ? (x & LBI_F32_SIGN) | LBI_F32_HALF_PI : LBI_F32_NAN;
    lbi_real size = lbi_real_angle(lbi_real_from_f32(x), lbi_real_power_of_two(0), 0);
    return (x & LBI_F32_SIGN) | lbi_real_round_to(size, format);
}

#endif
