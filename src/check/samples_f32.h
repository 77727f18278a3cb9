/* Random pairs for pow and div in f32, aimed at results over the whole range and at its ends.
 * `kind` is from 1 to 7. */
#ifndef LBI_CHECK_SAMPLES_F32_H
#define LBI_CHECK_SAMPLES_F32_H

#include "check/draws.h"
#include "oracle/question.h"

/* log2 of a positive normal double, nearly to its precision. The platform's varies by device. */
LBI_SHARED double lbi_plain_log2(double x)
{
    /* x = m * 2^e with m in [3/4, 3/2), and log m = 2 atanh(s) with |s| <= 1/5. */
    uint64_t bits = lbi_bits_of_double(x);
    int e = (int)((bits + (UINT64_C(1) << 51)) >> 52) - 1023;
    double m = lbi_double_of_bits(bits - ((uint64_t)e << 52));
    double s = (m - 1) / (m + 1);
    double series = 0;
    for (int odd = 19; odd > 0; odd -= 2)
        series = series * (s * s) + 1.0 / odd;
    const double two_over_ln_2 = 2.8853900817779268;
    return e + two_over_ln_2 * s * series;
}

/* The base-2 logarithm of a result to aim at. */
LBI_SHARED double lbi_random_aim(lbi_random *random)
{
    int kind = lbi_random_int(random, 0, 15);
    if (kind < 8)
        return lbi_random_real(random, -126, 128);
    if (kind < 11)
        return lbi_random_real(random, -151, -126);
    double scale = lbi_value_of(LBI_AS_F32, lbi_random_number(random, LBI_AS_F32, 101, 126));
    double offset = lbi_random_real(random, -scale, scale);
    switch (kind) {
    case 11:
        return 128 + offset; /* overflow */
    case 12:
        return -126 + offset; /* the least normal */
    case 13:
        return -150 + offset; /* underflow to zero */
    default:
        return offset; /* results near 1 */
    }
}

LBI_SHARED uint64_t lbi_random_base(lbi_random *random)
{
    switch (lbi_random_int(random, 0, 3)) {
    case 0:
        return lbi_random_number(random, LBI_AS_F32, 0, 254);
    case 1:
        return lbi_random_number(random, LBI_AS_F32, 120, 130);
    default:
        return lbi_random_near(random, LBI_AS_F32, lbi_one_of(LBI_AS_F32));
    }
}

LBI_SHARED lbi_operands lbi_sample_pow(lbi_random *random, int kind)
{
    lbi_operands pair = {0, 0, 0};
    pair.x = lbi_random_base(random);
    double y = kind == 1
                   ? lbi_random_real(random, -8, 8)
                   : lbi_random_aim(random) / lbi_plain_log2(lbi_value_of(LBI_AS_F32, pair.x));
    if (kind == 2) {
        pair.x |= lbi_sign_of(LBI_AS_F32);
        y = rint(y);
    }
    pair.y = lbi_pattern_of(LBI_AS_F32, y);
    return pair;
}

LBI_SHARED lbi_operands lbi_sample_div(lbi_random *random, int kind)
{
    /* The exponent fields differ by `gap`, and both must exist. */
    int gap = (int)rint(lbi_random_aim(random));
    lbi_operands pair = {0, 0, 0};
    pair.y = lbi_random_number(random, LBI_AS_F32, gap < 0 ? -gap : 0, gap < 0 ? 254 : 254 - gap);
    int field = (int)(pair.y >> 23) + gap;
    pair.x = lbi_random_number(random, LBI_AS_F32, field, field);
    if (kind == 1) /* a quotient beside a power of two */
        pair.x =
            (pair.x & lbi_infinity_of(LBI_AS_F32)) |
            (lbi_random_near(random, LBI_AS_F32, pair.y) & (lbi_least_normal_of(LBI_AS_F32) - 1));
    if (kind == 2) /* a short divisor, so that exact quotients and ties occur */
        pair.y &= 0xffffffffU << lbi_random_int(random, 4, 15);
    if (kind == 3) { /* subnormal and barely normal operands */
        pair.x = lbi_random_short(random, 26);
        pair.y = lbi_random_short(random, 30);
    }
    pair.x = lbi_random_sign(random, LBI_AS_F32, pair.x);
    pair.y = lbi_random_sign(random, LBI_AS_F32, pair.y);
    return pair;
}

#endif
