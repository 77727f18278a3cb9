/* Generated from kernel/math/inverse/asinh_f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_ASINH_F32_DOUBLES_H
#define LBI_CONSTANTS_INVERSE_ASINH_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* Below this asinh(x) rounds to x: x^2 / 6 < 2^-25. */
#define LBI_ASINH_TINY 0x39dd8000U /* 0.000422477722 */

/* w is off by half the rounding of x^2 + 1, the root's error and the rounding of the sum. */
#define LBI_ASINH_ERR 10918

/* Likewise, but the root is at most acosh(x) times w, so its errors stay relative. */
#define LBI_ACOSH_ERR 2309

/* g(a), which picks the power of two for atanh. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_atanh_guess[] = {
    0x1.48p+0,
    -0x1.ep+0,
    0x1.3p-1,
};
#endif

/* P, where atanh(s) = s * P(s^2). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_atanh_poly[] = {
    0x1.ffffffffffc41p-1,
    0x1.55555558e2c89p-2,
    0x1.999990e0703f8p-3,
    0x1.249631e123121p-3,
    0x1.c588a683ef39ap-4,
    0x1.998870879e6acp-4,
};
LBI_COEFFICIENT double lbi_minus_half_ln_2 = -0x1.62e42fefa39efp-2;
#endif

/* The quotient, P and their product; the constant and its product; the sum. */
#define LBI_ATANH_ERR 1247

#endif
