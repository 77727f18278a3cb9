/* Bits and masks on targets with one lane. */
#ifndef LBI_TARGET_ONE_LANE_H
#define LBI_TARGET_ONE_LANE_H

#define LBI_LANES 1

typedef lbi_u32 lbi_bits;
typedef int lbi_mask;

LBI_INLINE lbi_bits lbi_bits_of(lbi_u32 value)
{
    return value;
}

LBI_INLINE lbi_bits lbi_shift_signed(lbi_bits a, int places)
{
    return (lbi_u32)((int)a >> places);
}

LBI_INLINE int lbi_any(lbi_mask mask)
{
    return mask;
}

LBI_INLINE lbi_bits lbi_select(lbi_mask mask, lbi_bits yes, lbi_bits no)
{
    return mask ? yes : no;
}

#endif
