/* Binary32 sums, products and comparisons in plain C, on the terms of c_wide.h. A processor that
 * computes them in a wider format rounds twice, harmlessly: it has at least 2 * 24 + 2 bits. */
#ifndef LBI_TARGET_C_F32_H
#define LBI_TARGET_C_F32_H

#include <lastbit/kernel/target/sign_bit.h>

/* Hidden in a float's register, where a chain of operations can stay. */
LBI_INLINE float lbi_f32_operand(lbi_bits a)
{
    float value;
    memcpy(&value, &a, sizeof value);
    LBI_HIDE(float, value);
    return value;
}

LBI_INLINE lbi_bits lbi_f32_result(float value)
{
    lbi_bits a;
    LBI_HIDE(float, value);
    memcpy(&a, &value, sizeof a);
    return a;
}

LBI_INLINE lbi_bits lbi_f32_add(lbi_bits a, lbi_bits b)
{
    return lbi_f32_result(lbi_f32_operand(a) + lbi_f32_operand(b));
}

LBI_INLINE lbi_bits lbi_f32_sub(lbi_bits a, lbi_bits b)
{
    return lbi_f32_result(lbi_f32_operand(a) - lbi_f32_operand(b));
}

LBI_INLINE lbi_bits lbi_f32_mul(lbi_bits a, lbi_bits b)
{
    return lbi_f32_result(lbi_f32_operand(a) * lbi_f32_operand(b));
}

#if defined(__GNUC__) && (defined(__FMA__) || defined(__aarch64__)) && !defined(LBI_PLAIN_C)

LBI_INLINE lbi_bits lbi_f32_fma(lbi_bits a, lbi_bits b, lbi_bits c)
{
    float out = lbi_f32_operand(a);
#if defined(__aarch64__)
    __asm__("fmadd %s0, %s0, %s1, %s2"
            : "+w"(out)
            : "w"(lbi_f32_operand(b)), "w"(lbi_f32_operand(c)));
#else
    __asm__("vfmadd213ss %2, %1, %0"
            : "+x"(out)
            : "x"(lbi_f32_operand(b)), "x"(lbi_f32_operand(c)));
#endif
    return lbi_f32_result(out);
}

#else

/* The product is exact in a double, and Knuth's two-sum gives what the sum loses. Rounded to odd,
 * the sum narrows as the exact one does. */
LBI_INLINE lbi_bits lbi_f32_fma(lbi_bits a, lbi_bits b, lbi_bits c)
{
    lbi_wide product = lbi_wide_mul(lbi_widen(a), lbi_widen(b));
    lbi_wide addend = lbi_widen(c);
    lbi_wide sum = lbi_wide_add(product, addend);
    lbi_u64 bits = lbi_double_bits(sum);
    /* A midpoint's last 28 bits are zeros. So are those of a sum that is not finite. */
    if (LBI_RARELY(!(bits & 0x0fffffffU) && (~lbi_high_word(sum) & 0x7ff00000U))) {
        lbi_wide taken = lbi_wide_sub(sum, product);
        lbi_u64 lost = lbi_double_bits(lbi_wide_add(lbi_wide_sub(product, lbi_wide_sub(sum, taken)),
                                                    lbi_wide_sub(addend, taken)));
        if (lost << 1)
            bits = (bits - ((bits ^ lost) >> 63)) | 1;
        memcpy(&sum, &bits, sizeof sum);
    }
    return lbi_narrow(sum);
}

#endif

LBI_INLINE lbi_bits lbi_f32_near_rsqrt(lbi_bits a)
{
    return lbi_f32_rcp(lbi_f32_sqrt(a));
}

/* Under -ffinite-math-only a comparison may give anything for a NaN. */
LBI_INLINE lbi_mask lbi_f32_unordered(lbi_bits a, lbi_bits b)
{
    return lbi_f32_beyond(a, 0x7f800001U) | lbi_f32_beyond(b, 0x7f800001U);
}

LBI_INLINE lbi_mask lbi_f32_differ(lbi_bits a, lbi_bits b)
{
    return lbi_f32_unordered(a, b) | ((a != b) & ((a | b) << 1 != 0));
}

LBI_INLINE lbi_mask lbi_f32_less(lbi_bits a, lbi_bits b)
{
    return !lbi_f32_unordered(a, b) && lbi_f32_operand(a) < lbi_f32_operand(b);
}

LBI_INLINE lbi_bits lbi_f32_min(lbi_bits a, lbi_bits b)
{
    /* No flag may let a NaN through, as the result can index a table. */
    return ((a << 1 <= 0xff000000U) & (lbi_f32_operand(a) < lbi_f32_operand(b))) ? a : b;
}

LBI_INLINE lbi_bits lbi_f32_max(lbi_bits a, lbi_bits b)
{
    return lbi_f32_operand(b) < lbi_f32_operand(a) ? a : b;
}

#endif
