/* The 16-bit conversions for AVX2 with F16C, and for AVX-512. */
#ifndef LBI_TARGET_CONVERT_X86_H
#define LBI_TARGET_CONVERT_X86_H

typedef uint16_t lbi_shorts __attribute__((vector_size(2 * LBI_LANES)));

LBI_X86_UNARY(lbi_bits, lbi_widen_f16, lbi_shorts, "vcvtph2ps")
LBI_X86_UNARY(lbi_shorts, lbi_narrow_f16, lbi_bits, "vcvtps2ph $0,")

#if LBI_LANES == 16

LBI_INLINE lbi_bits lbi_widen_bf16(lbi_shorts a)
{
    return (lbi_bits)_mm512_cvtepu16_epi32((__m256i)a) << 16;
}

LBI_INLINE lbi_shorts lbi_narrow_bf16(lbi_bits a)
{
    return (lbi_shorts)_mm512_cvtepi32_epi16((__m512i)LBI_ROUND_BF16(a));
}

LBI_INLINE int lbi_shorts_differ(lbi_shorts a, lbi_shorts b)
{
    return _mm256_movemask_epi8((__m256i)(a != b)) != 0;
}

#else

LBI_INLINE lbi_bits lbi_widen_bf16(lbi_shorts a)
{
    /* Broadcasting from memory is free, so this is one instruction fewer than a shift. */
    lbi_bits spread = {0x0100ffff, 0x0302ffff, 0x0504ffff, 0x0706ffff,
                       0x0908ffff, 0x0b0affff, 0x0d0cffff, 0x0f0effff};
    return (lbi_bits)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256((__m128i)a), (__m256i)spread);
}

LBI_INLINE lbi_shorts lbi_narrow_bf16(lbi_bits a)
{
    __m256i lanes = (__m256i)LBI_ROUND_BF16(a);
    return (lbi_shorts)_mm_packus_epi32(_mm256_castsi256_si128(lanes),
                                        _mm256_extracti128_si256(lanes, 1));
}

LBI_INLINE int lbi_shorts_differ(lbi_shorts a, lbi_shorts b)
{
    return _mm_movemask_epi8((__m128i)(a == b)) != 0xffff;
}

#endif

#endif
