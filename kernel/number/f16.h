/* The 16-bit formats, which compute as binary32. `format` is LBI_TO_F16 or LBI_TO_BF16. */
#ifndef LBI_NUMBER_F16_H
#define LBI_NUMBER_F16_H

#include <lastbit/kernel/number/f32.h>
#include <lastbit/kernel/target/convert.h>

#define LBI_NAN_16(format) ((format) == LBI_TO_F16 ? 0x7e00U : 0x7fc0U)

/* What an estimate in floats gives. Unless it is unsure, the exact result lies between two
 * floats, or all three are NaN. It is settled if they narrow alike. */
typedef struct {
    lbi_bits low, high;
    lbi_mask unsure;
} lbi_bracket;

LBI_INLINE lbi_bits lbi_widen_16(lbi_shorts a, lbi_format format)
{
    return format == LBI_TO_F16 ? lbi_widen_f16(a) : lbi_widen_bf16(a);
}

/* To nearest even. With several lanes, a NaN must be the canonical one. */
LBI_INLINE lbi_shorts lbi_narrow_16(lbi_bits a, lbi_format format)
{
    return format == LBI_TO_F16 ? lbi_narrow_f16(a) : lbi_narrow_bf16(a);
}

/* Whether a is halfway between two numbers of the format. A correctly rounded binary32 result
 * narrows to the right 16 bits unless it is. Beyond binary16's range there are false alarms. */
LBI_INLINE lbi_mask lbi_is_midpoint(lbi_bits a, lbi_format format)
{
    if (format == LBI_TO_BF16)
        return a << 16 == LBI_F32_SIGN;
    /* How many bits of the significand are kept: none at 2^-25, and 11 from 2^-14 up. */
    lbi_bits kept = (a << 1 >> 24) - 102;
    return (a << 8 | LBI_F32_SIGN) << lbi_select(kept < 11, kept, lbi_bits_of(11)) == LBI_F32_SIGN;
}

/* For scalars and for lanes: binary64 bits rounded to odd at 13 significant bits. The number then
 * passes through binary32 unchanged, unless both 16-bit formats overflow or round it to zero. */
#define LBI_F64_DROPPED LBI_U64(0xffffffffff)
#define LBI_F64_TO_ODD(a) (((a) | (((a)&LBI_F64_DROPPED) + LBI_F64_DROPPED)) & ~LBI_F64_DROPPED)

#if LBI_LANES == 1

/* Narrows any float, and gives a NaN as the canonical one. */
LBI_INLINE lbi_u32 lbi_to_16(lbi_u32 a, lbi_format format)
{
    return lbi_tidy_nan(lbi_narrow_16(a, format), LBI_NAN_16(format));
}

LBI_INLINE lbi_u32 lbi_narrow_pair(lbi_u32 low, lbi_u32 high, lbi_format format)
{
    return format == LBI_TO_F16 ? lbi_narrow_f16_pair(low, high) : lbi_narrow_bf16_pair(low, high);
}

LBI_INLINE lbi_u32 lbi_to_pair(lbi_u32 low, lbi_u32 high, lbi_format format)
{
    return lbi_tidy_nan_pair(lbi_narrow_pair(low, high, format), LBI_NAN_16(format));
}

#endif

#endif
