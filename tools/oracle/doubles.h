/* Between bit patterns and doubles, on the host and on devices. Needs IEEE arithmetic. */
#ifndef LBI_ORACLE_DOUBLES_H
#define LBI_ORACLE_DOUBLES_H

#include "oracle/encoding.h"

/* For the exponents of normal doubles. */
LBI_SHARED double lbi_two_to(int exponent)
{
    return lbi_double_of_bits((uint64_t)(1023 + exponent) << 52);
}

/* Exact. A signalling NaN of a narrower type becomes a quiet one. */
LBI_SHARED double lbi_value_of(lbi_encoding type, uint64_t bits)
{
    if (type == LBI_AS_F64)
        return lbi_double_of_bits(bits);
    if (type != LBI_AS_F16)
        return lbi_float_of_bits((uint32_t)bits << (32 - lbi_width_of(type)));
    double magnitude =
        (int)lbi_pattern_significand(type, bits) * lbi_two_to(lbi_pattern_ulp(type, bits));
    uint64_t beyond =
        lbi_pattern_is_nan(type, bits) ? lbi_nan_of(LBI_AS_F64) : lbi_infinity_of(LBI_AS_F64);
    uint64_t wide = lbi_pattern_is_finite(type, bits) ? lbi_bits_of_double(magnitude) : beyond;
    return lbi_double_of_bits(wide | ((bits >> 15) << 63));
}

/* The type's ULP in the binade of a finite value. */
LBI_SHARED double lbi_ulp_at(lbi_encoding type, double value)
{
    double binade = lbi_double_of_bits(lbi_bits_of_double(value) & lbi_infinity_of(LBI_AS_F64));
    double least = lbi_two_to(1 - lbi_bias_of(type));
    return (binade > least ? binade : least) * lbi_two_to(-lbi_fraction_of(type));
}

typedef struct lbi_nearest {
    uint64_t bits;
    double slack; /* the distance to the midpoint, in the binade of the value */
    double size;  /* its magnitude, or the power of two that overflows if that is less */
} lbi_nearest;

/* Rounds to nearest even, with the canonical NaN. It holds no conversion to float, which would let
 * LLVM narrow the division or root that made the value. */
LBI_SHARED lbi_nearest lbi_nearest_in(lbi_encoding type, double value)
{
    lbi_nearest nearest = {lbi_pattern_canonical(LBI_AS_F64, lbi_bits_of_double(value)), 0, 0};
    if (type == LBI_AS_F64)
        return nearest;
    double overflow = lbi_two_to(lbi_bias_of(type) + 1);
    nearest.size = fabs(value) < overflow ? fabs(value) : overflow;
    double ulp = lbi_ulp_at(type, nearest.size);

    /* The sum's last place is that ULP, so its low bits count them. */
    double shifter = ulp * lbi_two_to(52);
    double sum = nearest.size + shifter;
    uint64_t ulps = lbi_bits_of_double(sum) - lbi_bits_of_double(shifter);
    uint64_t binades = (lbi_bits_of_double(ulp) >> 52) - (uint64_t)(1023 + lbi_least_ulp_of(type));
    uint64_t sign = (lbi_bits_of_double(value) >> 63) << (lbi_width_of(type) - 1);
    uint64_t number = sign | ((binades << lbi_fraction_of(type)) + ulps);
    nearest.bits = value == value ? number : lbi_nan_of(type);
    nearest.slack = 0.5 * ulp - fabs(nearest.size - (sum - shifter));
    return nearest;
}

LBI_SHARED uint64_t lbi_pattern_of(lbi_encoding type, double value)
{
    return lbi_nearest_in(type, value).bits;
}

#endif
