/* Primitives for AArch64's NEON (4 lanes), under the default FPCR. Arithmetic is inline assembly,
 * which no flag can fuse or reorder; intrinsics only move bits. */
#ifndef LBI_TARGET_NEON_H
#define LBI_TARGET_NEON_H

#include <arm_neon.h>

#define LBI_LANES 4
#define LBI_HAS_PAIRS 0

#include <lastbit/kernel/target/vector_types.h>

#define LBI_NEON_UNARY(type, name, instruction, shape)                                             \
    LBI_INLINE type name(type a)                                                                   \
    {                                                                                              \
        type out;                                                                                  \
        __asm__(instruction " %0." shape ", %1." shape : "=w"(out) : "w"(a));                      \
        return out;                                                                                \
    }
#define LBI_NEON_BINARY(type, name, instruction, shape)                                            \
    LBI_INLINE type name(type a, type b)                                                           \
    {                                                                                              \
        type out;                                                                                  \
        __asm__(instruction " %0." shape ", %1." shape ", %2." shape                               \
                : "=w"(out)                                                                        \
                : "w"(a), "w"(b));                                                                 \
        return out;                                                                                \
    }

LBI_NEON_BINARY(lbi_bits, lbi_f32_add, "fadd", "4s")
LBI_NEON_BINARY(lbi_bits, lbi_f32_sub, "fsub", "4s")
LBI_NEON_BINARY(lbi_bits, lbi_f32_mul, "fmul", "4s")
LBI_NEON_BINARY(lbi_bits, lbi_f32_div, "fdiv", "4s")
LBI_NEON_BINARY(lbi_bits, lbi_f32_min, "fmin", "4s")
LBI_NEON_BINARY(lbi_bits, lbi_f32_max, "fmax", "4s")
LBI_NEON_UNARY(lbi_bits, lbi_f32_sqrt, "fsqrt", "4s")
LBI_NEON_BINARY(lbi_half, lbi_half_add, "fadd", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_sub, "fsub", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_mul, "fmul", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_div, "fdiv", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_min, "fmin", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_max, "fmax", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_equal, "fcmeq", "2d")
LBI_NEON_BINARY(lbi_half, lbi_half_greater, "fcmgt", "2d")
LBI_NEON_UNARY(lbi_half, lbi_half_sqrt, "fsqrt", "2d")
LBI_NEON_UNARY(lbi_half, lbi_half_negate, "fneg", "2d")

LBI_INLINE lbi_mask lbi_f32_equal(lbi_bits a, lbi_bits b)
{
    lbi_mask out;
    __asm__("fcmeq %0.4s, %1.4s, %2.4s" : "=w"(out) : "w"(a), "w"(b));
    return out;
}

LBI_INLINE lbi_mask lbi_f32_differ(lbi_bits a, lbi_bits b)
{
    return ~lbi_f32_equal(a, b);
}

LBI_INLINE lbi_mask lbi_f32_unordered(lbi_bits a, lbi_bits b)
{
    return ~(lbi_f32_equal(a, a) & lbi_f32_equal(b, b));
}

LBI_INLINE lbi_mask lbi_f32_less(lbi_bits a, lbi_bits b)
{
    lbi_mask out;
    __asm__("fcmgt %0.4s, %1.4s, %2.4s" : "=w"(out) : "w"(b), "w"(a));
    return out;
}

LBI_INLINE lbi_bits lbi_f32_fma(lbi_bits a, lbi_bits b, lbi_bits c)
{
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
}

LBI_INLINE lbi_half lbi_half_mad(lbi_half a, lbi_half b, lbi_half c)
{
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
}

LBI_INLINE lbi_half lbi_half_msub(lbi_half a, lbi_half b, lbi_half c)
{
    return lbi_half_mad(a, b, lbi_half_negate(c));
}

LBI_INLINE lbi_half lbi_half_nmad(lbi_half a, lbi_half b, lbi_half c)
{
    __asm__("fmls %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
}

LBI_INLINE int lbi_any(lbi_mask mask)
{
    return vmaxvq_u32((uint32x4_t)mask) != 0;
}

LBI_INLINE lbi_bits lbi_select(lbi_mask mask, lbi_bits yes, lbi_bits no)
{
    return (lbi_bits)vbslq_u32((uint32x4_t)mask, (uint32x4_t)yes, (uint32x4_t)no);
}

LBI_INLINE lbi_half lbi_half_if_odd(lbi_half t, lbi_half odd, lbi_half even)
{
    uint64x2_t is_odd = vtstq_u64((uint64x2_t)t, vdupq_n_u64(1));
    return (lbi_half)vbslq_u64(is_odd, (uint64x2_t)odd, (uint64x2_t)even);
}

LBI_INLINE lbi_half lbi_half_if_nan(lbi_half a, lbi_half instead)
{
    return (lbi_half)lbi_select((lbi_mask)lbi_half_equal(a, a), (lbi_bits)a, (lbi_bits)instead);
}

LBI_INLINE lbi_wide lbi_widen(lbi_bits a)
{
    lbi_wide wide;
    __asm__("fcvtl %0.2d, %1.2s" : "=w"(wide.first) : "w"(a));
    __asm__("fcvtl2 %0.2d, %1.4s" : "=w"(wide.second) : "w"(a));
    return wide;
}

LBI_INLINE lbi_wide lbi_wide_from_int(lbi_bits a)
{
    return (lbi_wide){(lbi_half)vcvtq_f64_s64(vmovl_s32(vget_low_s32((int32x4_t)a))),
                      (lbi_half)vcvtq_f64_s64(vmovl_high_s32((int32x4_t)a))};
}

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    lbi_bits bits;
    __asm__("fcvtn %0.2s, %1.2d" : "=w"(bits) : "w"(a.first));
    __asm__("fcvtn2 %0.4s, %1.2d" : "+w"(bits) : "w"(a.second));
    return bits;
}

LBI_INLINE lbi_bits lbi_low_word(lbi_wide a)
{
    return (lbi_bits)vuzp1q_u32((uint32x4_t)a.first, (uint32x4_t)a.second);
}

LBI_INLINE lbi_bits lbi_high_word(lbi_wide a)
{
    return (lbi_bits)vuzp2q_u32((uint32x4_t)a.first, (uint32x4_t)a.second);
}

LBI_INLINE lbi_wide lbi_wide_from_words(lbi_bits high, lbi_bits low)
{
    return (lbi_wide){(lbi_half)vzip1q_u32((uint32x4_t)low, (uint32x4_t)high),
                      (lbi_half)vzip2q_u32((uint32x4_t)low, (uint32x4_t)high)};
}

LBI_INLINE lbi_wide lbi_wide_select(lbi_mask mask, lbi_wide yes, lbi_wide no)
{
    lbi_wide both = lbi_wide_from_words((lbi_bits)mask, (lbi_bits)mask);
    return (lbi_wide){(lbi_half)vbslq_f64((uint64x2_t)both.first, yes.first, no.first),
                      (lbi_half)vbslq_f64((uint64x2_t)both.second, yes.second, no.second)};
}

LBI_INLINE lbi_mask lbi_wide_differ(lbi_wide a, lbi_wide b)
{
    lbi_wide equal = {lbi_half_equal(a.first, b.first), lbi_half_equal(a.second, b.second)};
    return (lbi_mask)~lbi_low_word(equal);
}

LBI_INLINE lbi_mask lbi_wide_less(lbi_wide a, lbi_wide b)
{
    lbi_wide less = {lbi_half_greater(b.first, a.first), lbi_half_greater(b.second, a.second)};
    return (lbi_mask)lbi_low_word(less);
}

LBI_INLINE void lbi_half_rows(const double (*table)[2], const lbi_u32 *rows, lbi_half *hi,
                              lbi_half *lo)
{
    float64x2_t first = vld1q_f64(table[rows[0]]);
    float64x2_t second = vld1q_f64(table[rows[1]]);
    *hi = (lbi_half)vzip1q_f64(first, second);
    *lo = (lbi_half)vzip2q_f64(first, second);
}

#include <lastbit/kernel/target/vector.h>

#endif
