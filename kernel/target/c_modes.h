/* Running an estimate in the thread's own floating-point modes, on x86 with FMA and on AArch64.
 *
 * Reading the control register can take longer than a whole function. But on its usual operands
 * (catalog/usual.tsv) an estimate meets no subnormal and raises no exception but inexact, so only
 * the rounding mode matters, and one conversion tells that.
 */
#ifndef LBI_TARGET_C_MODES_H
#define LBI_TARGET_C_MODES_H

#include <lastbit/kernel/target/host.h>

#if defined(__aarch64__)

#define LBI_PIN(value) __asm__ volatile("" : "+w"(value))
#define LBI_READ_BITS(bits, value) __asm__("fmov %0, %d1" : "=r"(bits) : "w"(value))

/* 1 + 3/4 ULP and 1 + 1/4 ULP differ only if they are rounded to nearest. */
LBI_INLINE int lbi_rounds_to_nearest(void)
{
    float up;
    float down;
    __asm__ volatile("fadd %s0, %s2, %s3\n\tfadd %s1, %s2, %s4"
                     : "=&w"(up), "=w"(down)
                     : "w"(1.0F), "w"(0x3p-25F), "w"(0x1p-25F));
    return up > down;
}

#else

#define LBI_PIN(value) __asm__ volatile("" : "+x"(value))
/* Unlike memcpy, this leaves the double in its own register too. */
#define LBI_READ_BITS(bits, value) __asm__("vmovq {%1, %0|%0, %1}" : "=r"(bits) : "x"(value))

/* -3/4 and -1/4 become integers of different signs only if they are rounded to nearest. */
LBI_INLINE int lbi_rounds_to_nearest(void)
{
    static const float quarters[4] __attribute__((aligned(16))) = {-0.75F, -0.25F, 0, 0};
    int signs;
    /* Left to choose, GCC 12 takes the operand's register. */
    __asm__ volatile("vcvtps2dq {%1, %%xmm15|xmm15, %1}\n\tvmovmskps {%%xmm15, %0|%0, xmm15}"
                     : "=r"(signs)
                     : "m"(quarters)
                     : "xmm15");
    return signs == 1;
}

#endif

/* For code that is not compiled for FMA: whether the processor has it, and a function that may. */
#if defined(__aarch64__) || defined(__FMA__)
#define LBI_CAN_FUSE 1
#define LBI_FUSING
#else
/* By hand, since __builtin_cpu_supports needs the compiler's library. */
LBI_COLD int lbi_ask_for_fma(void)
{
    const unsigned wanted = 1U << 12 | 1U << 27 | 1U << 28; /* FMA, XGETBV and AVX */
    unsigned a = 1, b, c = 0, d;
    __asm__ volatile("cpuid" : "+a"(a), "=b"(b), "+c"(c), "=d"(d));
    if ((c & wanted) != wanted)
        return 0;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & 6) == 6; /* the system saves AVX's registers */
}

LBI_INLINE int lbi_has_fma(void)
{
    static int answer; /* 0 until it is known */
    int known = __atomic_load_n(&answer, __ATOMIC_RELAXED);
    if (LBI_RARELY(known <= 0)) {
        if (!known)
            __atomic_store_n(&answer, lbi_ask_for_fma() ? 1 : -1, __ATOMIC_RELAXED);
        return 0;
    }
    return 1;
}

#define LBI_CAN_FUSE lbi_has_fma()
#define LBI_FUSING __attribute__((target("fma")))
#endif

/* Arithmetic on the result cannot move up past the test of the operands and the modes. */
LBI_INLINE float lbi_float_here(float a)
{
    LBI_PIN(a);
    return a;
}

LBI_INLINE double lbi_double_here(double a)
{
    LBI_PIN(a);
    return a;
}

LBI_INLINE lbi_u32 lbi_double_high(double a)
{
    lbi_u64 bits;
    LBI_READ_BITS(bits, a);
    return (lbi_u32)(bits >> 32);
}

/* Whether an estimate may run: the operands pass `test`, and the thread rounds to nearest. */
#define LBI_IS_USUAL(test, ...) (!LBI_RARELY(!test(__VA_ARGS__) || !lbi_rounds_to_nearest()))

/* Whether a float's bits, or a double's high word, lie in [least, limit): as is, or in size. */
#define LBI_POSITIVE_IN(word, least, limit) ((word) - (least) < (limit) - (least))
#define LBI_SIZE_IN(word, least, limit) (2 * (word)-2 * (least) < 2 * ((limit) - (least)))

#endif
