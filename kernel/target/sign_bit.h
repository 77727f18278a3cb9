/* A float's sign, by its bit. */
#ifndef LBI_TARGET_SIGN_BIT_H
#define LBI_TARGET_SIGN_BIT_H

LBI_INLINE lbi_bits lbi_f32_negate(lbi_bits a)
{
    return a ^ 0x80000000U;
}

LBI_INLINE lbi_bits lbi_f32_abs(lbi_bits a)
{
    return a & 0x7fffffffU;
}

#endif
