/* Tests on a float by its bits, for targets with one lane that cannot trust a comparison. */
#ifndef LBI_TARGET_BY_BITS_H
#define LBI_TARGET_BY_BITS_H

LBI_INLINE lbi_mask lbi_f32_beyond(lbi_bits a, lbi_u32 limit)
{
    return (a & 0x7fffffffU) >= limit;
}

LBI_INLINE lbi_bits lbi_nan_or(lbi_bits a, lbi_bits otherwise)
{
    return lbi_f32_beyond(a, 0x7f800001U) ? 0x7fc00000U : otherwise;
}

#endif
