/* Random pairs for pow and div in f32 and f64, aimed at results over the whole range and at its
 * ends. `kind` is from 1 to 7. */
#ifndef LBI_SAMPLING_SAMPLES_AIMED_H
#define LBI_SAMPLING_SAMPLES_AIMED_H

#include "oracle/question.h"
#include "sampling/draws.h"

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
LBI_SHARED double lbi_random_aim(lbi_random *random, lbi_encoding type)
{
    const int bias = lbi_bias_of(type);
    int kind = lbi_random_int(random, 0, 15);
    if (kind < 8)
        return lbi_random_real(random, 1 - bias, bias + 1);
    if (kind < 11)
        return lbi_random_real(random, lbi_least_ulp_of(type) - 2, 1 - bias);
    double scale = lbi_value_of(
        type, lbi_random_number(random, type, bias - lbi_fraction_of(type) - 3, bias - 1));
    double offset = lbi_random_real(random, -scale, scale);
    switch (kind) {
    case 11:
        return bias + 1 + offset; /* overflow */
    case 12:
        return 1 - bias + offset; /* the least normal */
    case 13:
        return lbi_least_ulp_of(type) - 1 + offset; /* underflow to zero */
    default:
        return offset; /* results near 1 */
    }
}

LBI_SHARED uint64_t lbi_random_base(lbi_random *random, lbi_encoding type)
{
    const int bias = lbi_bias_of(type);
    switch (lbi_random_int(random, 0, 3)) {
    case 0:
        return lbi_random_number(random, type, 0, 2 * bias);
    case 1:
        return lbi_random_number(random, type, bias - 7, bias + 3);
    default:
        return lbi_random_near(random, type, lbi_one_of(type));
    }
}

LBI_SHARED lbi_operands lbi_sample_pow(lbi_random *random, lbi_encoding type, int kind)
{
    lbi_operands pair = {0, 0, 0};
    pair.x = lbi_random_base(random, type);
    double y = kind == 1
                   ? lbi_random_fine(random, type, -8, 8)
                   : lbi_random_aim(random, type) / lbi_plain_log2(lbi_value_of(type, pair.x));
    if (kind == 2) {
        pair.x |= lbi_sign_of(type);
        y = rint(y);
    }
    pair.y = lbi_pattern_of(type, y);
    return pair;
}

LBI_SHARED lbi_operands lbi_sample_div(lbi_random *random, lbi_encoding type, int kind)
{
    const int fraction = lbi_fraction_of(type);
    const int greatest = 2 * lbi_bias_of(type);
    /* The exponent fields differ by `gap`, and both must exist. */
    int gap = (int)rint(lbi_random_aim(random, type));
    lbi_operands pair = {0, 0, 0};
    pair.y =
        lbi_random_number(random, type, gap < 0 ? -gap : 0, gap < 0 ? greatest : greatest - gap);
    int field = (int)(pair.y >> fraction) + gap;
    pair.x = lbi_random_number(random, type, field, field);
    if (kind == 1) /* a quotient beside a power of two */
        pair.x = (pair.x & lbi_infinity_of(type)) |
                 (lbi_random_near(random, type, pair.y) & (lbi_least_normal_of(type) - 1));
    if (kind == 2) /* a short divisor, so that exact quotients and ties occur */
        pair.y &= ~UINT64_C(0) << lbi_random_int(random, 4, fraction - 8);
    if (kind == 3) { /* subnormal and barely normal operands */
        pair.x = lbi_random_short(random, fraction + 3);
        pair.y = lbi_random_short(random, fraction + 7);
    }
    pair.x = lbi_random_sign(random, type, pair.x);
    pair.y = lbi_random_sign(random, type, pair.y);
    return pair;
}

#endif
