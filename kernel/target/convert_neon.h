/* The 16-bit conversions for AArch64's NEON, under the default FPCR. */
#ifndef LBI_TARGET_CONVERT_NEON_H
#define LBI_TARGET_CONVERT_NEON_H

typedef uint16_t lbi_shorts __attribute__((vector_size(2 * LBI_LANES)));

LBI_INLINE lbi_bits lbi_widen_f16(lbi_shorts a)
{
    lbi_bits wide;
    __asm__("fcvtl %0.4s, %1.4h" : "=w"(wide) : "w"(a));
    return wide;
}

LBI_INLINE lbi_bits lbi_widen_bf16(lbi_shorts a)
{
    return (lbi_bits)vshll_n_u16((uint16x4_t)a, 16);
}

LBI_INLINE lbi_shorts lbi_narrow_f16(lbi_bits a)
{
    lbi_shorts narrow;
    __asm__("fcvtn %0.4h, %1.4s" : "=w"(narrow) : "w"(a));
    return narrow;
}

LBI_INLINE lbi_shorts lbi_narrow_bf16(lbi_bits a)
{
    return (lbi_shorts)vmovn_u32((uint32x4_t)LBI_ROUND_BF16(a));
}

LBI_INLINE int lbi_shorts_differ(lbi_shorts a, lbi_shorts b)
{
    return vmaxv_u16((uint16x4_t)(a ^ b)) != 0;
}

#endif
