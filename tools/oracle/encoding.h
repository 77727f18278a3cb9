/* Reading the bit patterns of the four types, on the host and on devices. Integers alone.
 * A pattern sits in the low bits of a uint64_t. */
#ifndef LBI_ORACLE_ENCODING_H
#define LBI_ORACLE_ENCODING_H

#include "base/dialect.h"

/* Numbered as lb_type is. */
typedef enum lbi_encoding {
    LBI_AS_F32,
    LBI_AS_F16,
    LBI_AS_BF16,
    LBI_AS_F64
} lbi_encoding;

LBI_SHARED int lbi_width_of(lbi_encoding type)
{
    if (type == LBI_AS_F64)
        return 64;
    return type == LBI_AS_F32 ? 32 : 16;
}

/* The stored bits of the significand: one fewer than the precision. */
LBI_SHARED int lbi_fraction_of(lbi_encoding type)
{
    if (lbi_width_of(type) == 16)
        return type == LBI_AS_F16 ? 10 : 7;
    return type == LBI_AS_F32 ? 23 : 52;
}

/* Also the exponent of the greatest binade. That of the least normal one is 1 - bias. */
LBI_SHARED int lbi_bias_of(lbi_encoding type)
{
    if (type == LBI_AS_F64)
        return 1023;
    return type == LBI_AS_F16 ? 15 : 127;
}

/* The least subnormal is 2 to this power. */
LBI_SHARED int lbi_least_ulp_of(lbi_encoding type)
{
    return 1 - lbi_bias_of(type) - lbi_fraction_of(type);
}

LBI_SHARED uint64_t lbi_sign_of(lbi_encoding type)
{
    return UINT64_C(1) << (lbi_width_of(type) - 1);
}

LBI_SHARED uint64_t lbi_least_normal_of(lbi_encoding type)
{
    return UINT64_C(1) << lbi_fraction_of(type);
}

LBI_SHARED uint64_t lbi_one_of(lbi_encoding type)
{
    return (uint64_t)lbi_bias_of(type) << lbi_fraction_of(type);
}

LBI_SHARED uint64_t lbi_infinity_of(lbi_encoding type)
{
    return lbi_sign_of(type) - lbi_least_normal_of(type);
}

/* The canonical NaN. */
LBI_SHARED uint64_t lbi_nan_of(lbi_encoding type)
{
    return lbi_infinity_of(type) + lbi_least_normal_of(type) / 2;
}

LBI_SHARED uint64_t lbi_pattern_abs(lbi_encoding type, uint64_t bits)
{
    return bits & (lbi_sign_of(type) - 1);
}

/* Drops what arithmetic on a pattern carried beyond its width. */
LBI_SHARED uint64_t lbi_pattern_wrapped(lbi_encoding type, uint64_t bits)
{
    return bits & (2 * lbi_sign_of(type) - 1);
}

LBI_SHARED bool lbi_pattern_is_nan(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_abs(type, bits) > lbi_infinity_of(type);
}

LBI_SHARED bool lbi_pattern_is_finite(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_abs(type, bits) < lbi_infinity_of(type);
}

LBI_SHARED bool lbi_pattern_is_subnormal(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_abs(type, bits) - 1 < lbi_least_normal_of(type) - 1;
}

LBI_SHARED uint64_t lbi_pattern_canonical(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_is_nan(type, bits) ? lbi_nan_of(type) : bits;
}

LBI_SHARED int lbi_pattern_field(lbi_encoding type, uint64_t bits)
{
    return (int)(lbi_pattern_abs(type, bits) >> lbi_fraction_of(type));
}

/* A finite magnitude is significand * 2^ulp. */
LBI_SHARED uint64_t lbi_pattern_significand(lbi_encoding type, uint64_t bits)
{
    uint64_t leading = lbi_least_normal_of(type);
    return (bits & (leading - 1)) | (bits & lbi_infinity_of(type) ? leading : 0);
}

LBI_SHARED int lbi_pattern_ulp(lbi_encoding type, uint64_t bits)
{
    int field = lbi_pattern_field(type, bits);
    return lbi_least_ulp_of(type) + (field ? field - 1 : 0);
}

#endif
