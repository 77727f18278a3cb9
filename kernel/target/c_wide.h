/* The wide primitives in plain C. They need IEEE doubles and the default floating-point modes.
 *
 * Each operation sees only hidden operands and gives a hidden result, which leaves -ffast-math and
 * -ffp-contract nothing to reorder or fuse. Binary32 division and square root go through double:
 * compilers approximate only the former, and 53 >= 2 * 24 + 2 bits make the second rounding
 * harmless. LBI_PLAIN_C turns off everything that depends on the processor or on 128-bit integers.
 */
#ifndef LBI_TARGET_C_WIDE_H
#define LBI_TARGET_C_WIDE_H

#if defined(__GNUC__)
#define LBI_FROM_LIBM(name) __builtin_##name
#else
#include <math.h>
#define LBI_FROM_LIBM(name) name
#endif

typedef double lbi_wide;

#define LBI_POLY_CHAINS 2
#define LBI_CHEAP_TABLES 1

#if defined(__GNUC__) && defined(__SSE2_MATH__) && !defined(LBI_PLAIN_C)
#define LBI_HIDE(type, value) __asm__("" : "+x"(value))
#elif defined(__GNUC__) && defined(__aarch64__) && !defined(LBI_PLAIN_C)
#define LBI_HIDE(type, value) __asm__("" : "+w"(value))
#else
#define LBI_HIDE(type, value)                                                                      \
    do {                                                                                           \
        volatile type stored = (value);                                                            \
        (value) = stored;                                                                          \
    } while (0)
#endif

LBI_INLINE double lbi_hidden(double a)
{
    LBI_HIDE(double, a);
    return a;
}

LBI_INLINE double lbi_operand(double a)
{
    return LBI_KEEPS_IEEE ? a : lbi_hidden(a);
}

LBI_INLINE lbi_wide lbi_wide_add(lbi_wide a, lbi_wide b)
{
    return lbi_hidden(lbi_operand(a) + lbi_operand(b));
}

LBI_INLINE lbi_wide lbi_wide_sub(lbi_wide a, lbi_wide b)
{
    return lbi_hidden(lbi_operand(a) - lbi_operand(b));
}

LBI_INLINE lbi_wide lbi_wide_mul(lbi_wide a, lbi_wide b)
{
    return lbi_hidden(lbi_operand(a) * lbi_operand(b));
}

/* The divisor is hidden afresh, or two quotients by it could share a reciprocal. */
LBI_INLINE lbi_wide lbi_wide_div(lbi_wide a, lbi_wide b)
{
    if (LBI_KEEPS_IEEE)
        return lbi_hidden(a / b);
    volatile double divisor = b;
    return lbi_hidden(lbi_operand(a) / divisor);
}

LBI_INLINE lbi_u64 lbi_double_bits(double a)
{
    lbi_u64 bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}

LBI_INLINE lbi_bits lbi_high_word(lbi_wide a)
{
    return (lbi_u32)(lbi_double_bits(a) >> 32);
}

LBI_INLINE lbi_bits lbi_low_word(lbi_wide a)
{
    return (lbi_u32)lbi_double_bits(a);
}

LBI_INLINE double lbi_whole_double(lbi_u64 bits)
{
    double a;
    memcpy(&a, &bits, sizeof a);
    return a;
}

LBI_INLINE lbi_wide lbi_wide_from_words(lbi_bits high, lbi_bits low)
{
    return lbi_whole_double((lbi_u64)high << 32 | low);
}

#if !LBI_HAS_WIDE ||                                                                               \
    (defined(__GNUC__) && (defined(__FMA__) || defined(__aarch64__)) && !defined(LBI_PLAIN_C))

/* Code that only tries doubles asks the processor first. */
#if LBI_HAS_WIDE
#define LBI_HAS_FUSED 1
#endif

LBI_INLINE lbi_wide lbi_wide_mad(lbi_wide a, lbi_wide b, lbi_wide c)
{
#if LBI_KEEPS_IEEE
    a = lbi_hidden(__builtin_fma(a, b, c));
#elif defined(__aarch64__)
    __asm__("fmadd %d0, %d0, %d1, %d2" : "+w"(a) : "w"(b), "w"(c));
#else
    __asm__("vfmadd213sd {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c));
#endif
    return a;
}

LBI_INLINE lbi_wide lbi_wide_residue(lbi_wide a, lbi_wide b, lbi_wide k)
{
    return lbi_wide_mad(a, b, lbi_operand(-k));
}

/* Instructions, since GCC for Arm has flags that approximate these in doubles too. */
LBI_INLINE lbi_wide lbi_f64_div(lbi_wide a, lbi_wide b)
{
#if defined(__aarch64__)
    __asm__("fdiv %d0, %d0, %d1" : "+w"(a) : "w"(b));
#else
    __asm__("vdivsd %1, %0, %0" : "+x"(a) : "x"(b));
#endif
    return a;
}

LBI_INLINE lbi_wide lbi_f64_rcp(lbi_wide a)
{
    return lbi_f64_div(1, a);
}

LBI_INLINE lbi_wide lbi_f64_sqrt(lbi_wide a)
{
#if defined(__aarch64__)
    __asm__("fsqrt %d0, %d0" : "+w"(a));
#else
    __asm__("vsqrtsd %0, %0, %0" : "+x"(a));
#endif
    return a;
}

LBI_INLINE lbi_wide lbi_f64_canonical(lbi_wide a)
{
    lbi_u64 bits = lbi_double_bits(a);
    LBI_HIDE_INTEGER(bits);
    bits = bits << 1 > LBI_U64(0xffe) << 52 ? LBI_U64(0x7ff8) << 48 : bits;
    LBI_HIDE_INTEGER(bits);
    memcpy(&a, &bits, sizeof a);
    return a;
}

#else

LBI_INLINE lbi_wide lbi_wide_mad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_add(lbi_wide_mul(a, b), c);
}

/* b splits into 29 and 24 bits, so both products are exact, and so is the cancellation. */
LBI_INLINE lbi_wide lbi_wide_residue(lbi_wide a, lbi_wide b, lbi_wide k)
{
    lbi_wide head = lbi_wide_from_words(lbi_high_word(b), lbi_low_word(b) & 0xff000000U);
    return lbi_wide_mad(a, lbi_wide_sub(b, head), lbi_wide_sub(lbi_wide_mul(a, head), k));
}

#endif

LBI_INLINE lbi_wide lbi_wide_negate(lbi_wide a)
{
    return lbi_operand(-lbi_operand(a));
}

LBI_INLINE lbi_wide lbi_wide_msub(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_mad(a, b, lbi_wide_negate(c));
}

LBI_INLINE lbi_wide lbi_wide_nmad(lbi_wide a, lbi_wide b, lbi_wide c)
{
    return lbi_wide_mad(lbi_wide_negate(a), b, c);
}

/* -ffinite-math-only lets a comparison say anything of a NaN, so bits tell those apart. */
LBI_INLINE lbi_mask lbi_wide_unordered(lbi_wide a, lbi_wide b)
{
    lbi_u64 first = lbi_double_bits(a);
    lbi_u64 second = lbi_double_bits(b);
    LBI_HIDE_INTEGER(first);
    LBI_HIDE_INTEGER(second);
    return (first << 1 > LBI_U64(0xffe) << 52) | (second << 1 > LBI_U64(0xffe) << 52);
}

LBI_INLINE lbi_mask lbi_wide_differ(lbi_wide a, lbi_wide b)
{
#if defined(__GNUC__) && defined(__FMA__) && !defined(LBI_PLAIN_C)
    __asm__("vcmpneqsd %1, %0, %0" : "+x"(a) : "x"(b));
    return (lbi_mask)(lbi_low_word(a) & 1);
#else
    return (!LBI_KEEPS_IEEE && lbi_wide_unordered(a, b)) || lbi_operand(a) != lbi_operand(b);
#endif
}

LBI_INLINE lbi_mask lbi_wide_less(lbi_wide a, lbi_wide b)
{
    return !lbi_wide_unordered(a, b) && lbi_operand(a) < lbi_operand(b);
}

LBI_INLINE lbi_wide lbi_widen(lbi_bits a)
{
    return lbi_hidden((double)lbi_f32_value(a));
}

LBI_INLINE lbi_bits lbi_narrow(lbi_wide a)
{
    return lbi_f32_bits((float)lbi_operand(a));
}

LBI_INLINE lbi_wide lbi_wide_abs(lbi_wide a)
{
    return LBI_FROM_LIBM(fabs)(lbi_operand(a));
}

/* sqrt is the processor's instruction. The argument is never negative, so errno is left alone. */
LBI_INLINE lbi_wide lbi_wide_sqrt(lbi_wide a)
{
    return lbi_hidden(LBI_FROM_LIBM(sqrt)(lbi_wide_abs(a)));
}

LBI_INLINE lbi_wide lbi_wide_rsqrt(lbi_wide a)
{
    return lbi_wide_div(1, lbi_wide_sqrt(a));
}

LBI_INLINE lbi_bits lbi_apart(lbi_bits a)
{
    return a;
}

LBI_INLINE lbi_bits lbi_f32_div(lbi_bits a, lbi_bits b)
{
    return lbi_narrow(lbi_wide_div(lbi_widen(a), lbi_widen(b)));
}

LBI_INLINE lbi_bits lbi_f32_rcp(lbi_bits a)
{
    return lbi_f32_div(0x3f800000U, a);
}

LBI_INLINE lbi_bits lbi_f32_sqrt(lbi_bits a)
{
    if (a >= 0x80000000U)
        return a == 0x80000000U ? a : 0x7fc00000U;
    return lbi_narrow(lbi_wide_sqrt(lbi_widen(a)));
}

LBI_INLINE lbi_wide lbi_wide_clamp(lbi_wide a, double limit)
{
    lbi_u32 sign = lbi_high_word(a) & 0x80000000U;
    lbi_u32 most = lbi_high_word(limit);
    return (lbi_high_word(a) ^ sign) < most ? a : lbi_wide_from_words(sign | most, 0);
}

/* On the bits of a double as a whole, and with AVX in its own register. */
#if defined(__GNUC__) && defined(__FMA__) && !defined(LBI_PLAIN_C)
#define LBI_ON_BITS(instruction, sign, a, bits)                                                    \
    __asm__(instruction " {%2, %1, %0|%0, %1, %2}" : "=x"(a) : "x"(a), "x"(lbi_whole_double(bits)))
#else
#define LBI_ON_BITS(instruction, sign, a, bits)                                                    \
    (a) = lbi_whole_double(lbi_double_bits(a) sign(bits))
#endif

#define LBI_HAS_WHOLE_BITS 1

LBI_INLINE lbi_wide lbi_wide_add_high(lbi_wide a, lbi_bits high)
{
#if defined(__GNUC__)
    if (__builtin_constant_p(high) && !high)
        return a;
#endif
    LBI_ON_BITS("vpaddq", +, a, (lbi_u64)high << 32);
    return a;
}

LBI_INLINE lbi_wide lbi_wide_and(lbi_wide a, lbi_u64 mask)
{
    LBI_ON_BITS("vpand", &, a, mask);
    return a;
}

#include <lastbit/kernel/target/one_double.h>

#endif
