/* Primitives for AVX2 with FMA (8 lanes) and AVX-512 (16 lanes), under the default MXCSR.
 *
 * Arithmetic is inline assembly: GCC fuses separate multiply and add intrinsics at plain -O2, and
 * -ffast-math reorders them. Intrinsics only move bits, or are fused already.
 */
#ifndef LBI_TARGET_X86_H
#define LBI_TARGET_X86_H

#include <immintrin.h>

#if LBI_SIMD == 512
#define LBI_LANES 16
#define LBI_ON_AVX512 1
#else
#define LBI_LANES 8
#define LBI_ON_AVX2 1
#endif
#define LBI_HAS_PAIRS 1

#include <lastbit/kernel/target/vector_types.h>

/* The last operand may stay in memory, but clang would always put it there. */
#if defined(__clang__)
#define LBI_X86_LAST "v"
#else
#define LBI_X86_LAST "vm"
#endif

#define LBI_X86_UNARY(result, name, argument, instruction)                                         \
    LBI_INLINE result name(argument a)                                                             \
    {                                                                                              \
        result out;                                                                                \
        __asm__(instruction " %1, %0" : "=v"(out) : "v"(a));                                       \
        return out;                                                                                \
    }
#define LBI_X86_BINARY(type, name, instruction)                                                    \
    LBI_INLINE type name(type a, type b)                                                           \
    {                                                                                              \
        type out;                                                                                  \
        __asm__(instruction " %2, %1, %0" : "=v"(out) : "v"(a), LBI_X86_LAST(b));                  \
        return out;                                                                                \
    }
#if LBI_LANES == 16
#define LBI_X86_INTRINSIC(stem, kind) _mm512_##stem##_##kind
#define LBI_X86_REGISTER_ps __m512
#define LBI_X86_REGISTER_pd __m512d
#else
#define LBI_X86_INTRINSIC(stem, kind) _mm256_##stem##_##kind
#define LBI_X86_REGISTER_ps __m256
#define LBI_X86_REGISTER_pd __m256d
#endif

/* A compiler that can be trusted chooses which operand to overwrite, and saves the copies. */
#if LBI_KEEPS_IEEE
#define LBI_X86_FUSED(type, name, stem, kind)                                                      \
    LBI_INLINE type name(type a, type b, type c)                                                   \
    {                                                                                              \
        typedef LBI_X86_REGISTER_##kind held;                                                      \
        return (type)LBI_X86_INTRINSIC(stem, kind)((held)a, (held)b, (held)c);                     \
    }
#else
#define LBI_X86_FUSED(type, name, stem, kind)                                                      \
    LBI_INLINE type name(type a, type b, type c)                                                   \
    {                                                                                              \
        __asm__("v" #stem "213" #kind " %3, %2, %0" : "=v"(a) : "%0"(a), "v"(b), LBI_X86_LAST(c)); \
        return a;                                                                                  \
    }
#endif

typedef float lbi_half_f32 __attribute__((vector_size(2 * LBI_LANES)));

LBI_X86_BINARY(lbi_bits, lbi_f32_add, "vaddps")
LBI_X86_BINARY(lbi_bits, lbi_f32_sub, "vsubps")
LBI_X86_BINARY(lbi_bits, lbi_f32_mul, "vmulps")
LBI_X86_BINARY(lbi_bits, lbi_f32_div, "vdivps")
LBI_X86_BINARY(lbi_bits, lbi_f32_min, "vminps")
LBI_X86_BINARY(lbi_bits, lbi_f32_max, "vmaxps")
LBI_X86_FUSED(lbi_bits, lbi_f32_fma, fmadd, ps)
LBI_X86_FUSED(lbi_bits, lbi_f32_fms, fmsub, ps)
LBI_X86_FUSED(lbi_bits, lbi_f32_nma, fnmadd, ps)
LBI_X86_UNARY(lbi_bits, lbi_f32_sqrt, lbi_bits, "vsqrtps")
LBI_X86_BINARY(lbi_half, lbi_half_add, "vaddpd")
LBI_X86_BINARY(lbi_half, lbi_half_sub, "vsubpd")
LBI_X86_BINARY(lbi_half, lbi_half_mul, "vmulpd")
LBI_X86_BINARY(lbi_half, lbi_half_div, "vdivpd")
LBI_X86_BINARY(lbi_half, lbi_half_min, "vminpd")
LBI_X86_BINARY(lbi_half, lbi_half_max, "vmaxpd")
LBI_X86_UNARY(lbi_half, lbi_half_sqrt, lbi_half, "vsqrtpd")
LBI_X86_FUSED(lbi_half, lbi_half_mad, fmadd, pd)
LBI_X86_FUSED(lbi_half, lbi_half_msub, fmsub, pd)
LBI_X86_FUSED(lbi_half, lbi_half_nmad, fnmadd, pd)
LBI_X86_UNARY(lbi_half, lbi_half_widen, lbi_half_f32, "vcvtps2pd")
LBI_X86_UNARY(lbi_half, lbi_half_from_int, lbi_half_f32, "vcvtdq2pd")
LBI_X86_UNARY(lbi_half_f32, lbi_half_narrow, lbi_half, "vcvtpd2ps")

#if LBI_LANES == 16

#define LBI_X86_COMPARE(name, instruction)                                                         \
    LBI_INLINE lbi_mask name(lbi_bits a, lbi_bits b)                                               \
    {                                                                                              \
        __mmask16 out;                                                                             \
        __asm__(instruction " %2, %1, %0" : "=k"(out) : "v"(a), "v"(b));                           \
        return (lbi_mask)_mm512_movm_epi32(out);                                                   \
    }

LBI_INLINE int lbi_any(lbi_mask mask)
{
    return _mm512_movepi32_mask((__m512i)mask) != 0;
}

LBI_INLINE lbi_bits lbi_select(lbi_mask mask, lbi_bits yes, lbi_bits no)
{
    return ((lbi_bits)mask & yes) | (~(lbi_bits)mask & no);
}

LBI_INLINE lbi_half lbi_half_if_odd(lbi_half t, lbi_half odd, lbi_half even)
{
    return _mm512_mask_blend_pd(_mm512_test_epi64_mask((__m512i)t, _mm512_set1_epi64(1)), even,
                                odd);
}

LBI_INLINE lbi_half lbi_half_if_nan(lbi_half a, lbi_half instead)
{
    __mmask8 nan;
    __asm__("vcmpunordpd %1, %1, %0" : "=k"(nan) : "v"(a));
    return (lbi_half)_mm512_mask_blend_epi64(nan, (__m512i)a, (__m512i)instead);
}

#define LBI_X86_FIRST(a) _mm512_castps512_ps256((__m512)(a))
#define LBI_X86_SECOND(a) _mm512_extractf32x8_ps((__m512)(a), 1)

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    return (lbi_bits)_mm512_insertf32x8(_mm512_castps256_ps512(lbi_half_narrow(a.first)),
                                        lbi_half_narrow(a.second), 1);
}

LBI_INLINE lbi_bits lbi_low_word(lbi_wide a)
{
    lbi_bits evens = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    return (lbi_bits)_mm512_permutex2var_epi32((__m512i)a.first, (__m512i)evens, (__m512i)a.second);
}

LBI_INLINE lbi_bits lbi_high_word(lbi_wide a)
{
    lbi_bits odds = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31};
    return (lbi_bits)_mm512_permutex2var_epi32((__m512i)a.first, (__m512i)odds, (__m512i)a.second);
}

LBI_INLINE lbi_wide lbi_wide_from_words(lbi_bits high, lbi_bits low)
{
    lbi_bits mixed = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    return (lbi_wide){
        (lbi_half)_mm512_permutex2var_epi32((__m512i)low, (__m512i)mixed, (__m512i)high),
        (lbi_half)_mm512_permutex2var_epi32((__m512i)low, (__m512i)(mixed + 8), (__m512i)high)};
}

LBI_INLINE lbi_wide lbi_wide_select(lbi_mask mask, lbi_wide yes, lbi_wide no)
{
    __mmask16 lanes = _mm512_movepi32_mask((__m512i)mask);
    return (lbi_wide){_mm512_mask_blend_pd((__mmask8)lanes, no.first, yes.first),
                      _mm512_mask_blend_pd((__mmask8)(lanes >> 8), no.second, yes.second)};
}

#define LBI_X86_COMPARE_WIDE(name, instruction)                                                    \
    LBI_INLINE lbi_mask name(lbi_wide a, lbi_wide b)                                               \
    {                                                                                              \
        __mmask16 first;                                                                           \
        __mmask16 second;                                                                          \
        __asm__(instruction " %2, %1, %0" : "=k"(first) : "v"(a.first), "v"(b.first));             \
        __asm__(instruction " %2, %1, %0" : "=k"(second) : "v"(a.second), "v"(b.second));          \
        return (lbi_mask)_mm512_movm_epi32(_mm512_kunpackb(second, first));                        \
    }

/* Every other row, side by side. */
LBI_INLINE lbi_half lbi_half_of_rows(const double (*table)[2], const lbi_u32 *rows)
{
    return _mm512_insertf64x4(
        _mm512_castpd256_pd512(_mm256_loadu2_m128d(table[rows[2]], table[rows[0]])),
        _mm256_loadu2_m128d(table[rows[6]], table[rows[4]]), 1);
}

#define LBI_X86_UNPACK(which) _mm512_unpack##which##_pd

#else

#define LBI_X86_COMPARE(name, instruction)                                                         \
    LBI_INLINE lbi_mask name(lbi_bits a, lbi_bits b)                                               \
    {                                                                                              \
        lbi_mask out;                                                                              \
        __asm__(instruction " %2, %1, %0" : "=x"(out) : "x"(a), "x"(b));                           \
        return out;                                                                                \
    }

LBI_INLINE int lbi_any(lbi_mask mask)
{
    return _mm256_movemask_epi8((__m256i)mask) != 0;
}

LBI_INLINE lbi_bits lbi_select(lbi_mask mask, lbi_bits yes, lbi_bits no)
{
    /* As an intrinsic, GCC 12 compares the mask with zero first. */
    lbi_bits out;
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(out) : "x"(no), "x"(yes), "x"(mask));
    return out;
}

LBI_INLINE lbi_half lbi_half_if_odd(lbi_half t, lbi_half odd, lbi_half even)
{
    lbi_half out;
    __asm__("vblendvpd %3, %2, %1, %0"
            : "=x"(out)
            : "x"(even), "x"(odd), "x"((lbi_half_bits)t << 63));
    return out;
}

LBI_INLINE lbi_half lbi_half_if_nan(lbi_half a, lbi_half instead)
{
    lbi_mask nan;
    __asm__("vcmpunordpd %1, %1, %0" : "=x"(nan) : "x"(a));
    return (lbi_half)lbi_select(nan, (lbi_bits)instead, (lbi_bits)a);
}

#define LBI_X86_FIRST(a) _mm256_castps256_ps128((__m256)(a))
#define LBI_X86_SECOND(a) _mm256_extractf128_ps((__m256)(a), 1)

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    return (lbi_bits)_mm256_set_m128(lbi_half_narrow(a.second), lbi_half_narrow(a.first));
}

LBI_INLINE lbi_bits lbi_low_word(lbi_wide a)
{
    __m256 words = _mm256_shuffle_ps((__m256)a.first, (__m256)a.second, _MM_SHUFFLE(2, 0, 2, 0));
    return (lbi_bits)_mm256_permute4x64_epi64((__m256i)words, _MM_SHUFFLE(3, 1, 2, 0));
}

LBI_INLINE lbi_bits lbi_high_word(lbi_wide a)
{
    __m256 words = _mm256_shuffle_ps((__m256)a.first, (__m256)a.second, _MM_SHUFFLE(3, 1, 3, 1));
    return (lbi_bits)_mm256_permute4x64_epi64((__m256i)words, _MM_SHUFFLE(3, 1, 2, 0));
}

LBI_INLINE lbi_wide lbi_wide_from_words(lbi_bits high, lbi_bits low)
{
    lbi_half_bits highs = (lbi_half_bits)high;
    lbi_half_bits lows = (lbi_half_bits)low;
    __m256i h = (__m256i)(lbi_half_bits){highs[0], highs[2], highs[1], highs[3]};
    __m256i l = (__m256i)(lbi_half_bits){lows[0], lows[2], lows[1], lows[3]};
    return (lbi_wide){(lbi_half)_mm256_unpacklo_epi32(l, h), (lbi_half)_mm256_unpackhi_epi32(l, h)};
}

LBI_INLINE lbi_wide lbi_wide_select(lbi_mask mask, lbi_wide yes, lbi_wide no)
{
    lbi_wide both = lbi_wide_from_words((lbi_bits)mask, (lbi_bits)mask);
    return (lbi_wide){
        (lbi_half)lbi_select((lbi_mask)both.first, (lbi_bits)yes.first, (lbi_bits)no.first),
        (lbi_half)lbi_select((lbi_mask)both.second, (lbi_bits)yes.second, (lbi_bits)no.second)};
}

#define LBI_X86_COMPARE_WIDE(name, instruction)                                                    \
    LBI_INLINE lbi_mask name(lbi_wide a, lbi_wide b)                                               \
    {                                                                                              \
        __asm__(instruction " %2, %1, %0" : "=x"(a.first) : "x"(a.first), "x"(b.first));           \
        __asm__(instruction " %2, %1, %0" : "=x"(a.second) : "x"(a.second), "x"(b.second));        \
        return (lbi_mask)lbi_low_word(a);                                                          \
    }

/* Every other row, side by side. */
LBI_INLINE lbi_half lbi_half_of_rows(const double (*table)[2], const lbi_u32 *rows)
{
    return _mm256_loadu2_m128d(table[rows[2]], table[rows[0]]);
}

#define LBI_X86_UNPACK(which) _mm256_unpack##which##_pd

#endif

LBI_INLINE void lbi_half_rows(const double (*table)[2], const lbi_u32 *rows, lbi_half *hi,
                              lbi_half *lo)
{
    lbi_half evens = lbi_half_of_rows(table, rows);
    lbi_half odds = lbi_half_of_rows(table, rows + 1);
    *hi = LBI_X86_UNPACK(lo)(evens, odds);
    *lo = LBI_X86_UNPACK(hi)(evens, odds);
}

LBI_X86_COMPARE_WIDE(lbi_wide_differ, "vcmpneqpd")
LBI_X86_COMPARE_WIDE(lbi_wide_less, "vcmpltpd")
LBI_X86_COMPARE(lbi_f32_equal, "vcmpeqps")
LBI_X86_COMPARE(lbi_f32_differ, "vcmpneqps")
LBI_X86_COMPARE(lbi_f32_unordered, "vcmpunordps")
LBI_X86_COMPARE(lbi_f32_less, "vcmpltps")

LBI_INLINE lbi_wide lbi_widen(lbi_bits a)
{
    return (lbi_wide){lbi_half_widen(LBI_X86_FIRST(a)), lbi_half_widen(LBI_X86_SECOND(a))};
}

LBI_INLINE lbi_wide lbi_wide_from_int(lbi_bits a)
{
    return (lbi_wide){lbi_half_from_int(LBI_X86_FIRST(a)), lbi_half_from_int(LBI_X86_SECOND(a))};
}

#include <lastbit/kernel/target/vector.h>

#define LBI_HAS_FLOAT_FMS
LBI_INLINE lbi_floats lbi_float_fms(lbi_floats a, lbi_floats b, lbi_floats c)
{
    return (lbi_floats){lbi_f32_fms(a.bits, b.bits, c.bits)};
}

LBI_INLINE lbi_floats lbi_float_less(lbi_floats c, lbi_floats a, lbi_floats b)
{
    return (lbi_floats){lbi_f32_nma(a.bits, b.bits, c.bits)};
}

/* The divider works beside the other units, and its bits are the same on every maker's cores. */
LBI_INLINE lbi_bits lbi_rcp_seed(lbi_bits a)
{
    return lbi_f32_rcp(a);
}

#if LBI_LANES == 16
LBI_X86_UNARY(lbi_bits, lbi_f32_rough_rsqrt, lbi_bits, "vrsqrt14ps")

/* One of Newton's steps from 14 bits leaves 1.1 ULP. A root and a quotient take much longer. */
LBI_INLINE lbi_bits lbi_rsqrt_seed(lbi_bits a)
{
    lbi_bits r = lbi_f32_rough_rsqrt(a);
    lbi_bits e = lbi_f32_nma(lbi_f32_mul(a, r), r, lbi_float_of(1).bits);
    return lbi_f32_fma(e, lbi_f32_mul(r, lbi_float_of(0.5F).bits), r);
}
#else
LBI_INLINE lbi_bits lbi_rsqrt_seed(lbi_bits a)
{
    return lbi_f32_near_rsqrt(a);
}
#endif

#endif
