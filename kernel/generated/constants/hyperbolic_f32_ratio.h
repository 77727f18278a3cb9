/* Generated from kernel/math/hyperbolic/f32_ratio.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F32_RATIO_H
#define LBI_CONSTANTS_HYPERBOLIC_F32_RATIO_H

#include <lastbit/kernel/target/target.h>

/* E and O, as polynomials in r^2. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_ratio_even_poly[] = {
    0x1.71547652b849dp+1,
    0x1.302c59ce8b88fp-3,
    0x1.9f51f725e13e6p-12,
};
LBI_COEFFICIENT double lbi_ratio_odd_poly[] = {
    0x1p+0,
    0x1.76bcd2ab4376bp-7,
};
LBI_COEFFICIENT double lbi_minus_log2_e = -0x1.71547652b82fep+0;
#endif
#define LBI_SIGMOID_ERR 435

/* Added to x / 2, this breaks a subnormal tie upwards, and is more than the roundings there. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_gate_nudge = 0x1.5555555555555p-174;
#endif
#define LBI_SILU_ERR 480

/* gelu_tanh(x) = x / (1 + 2^z), with z = x P(x^2). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_gelu_tanh_poly[] = {
    -0x1.26aec21bce759p+1,
    -0x1.a5a7cf7572a98p-4,
};
#endif
#define LBI_GELU_TANH_ERR 702
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_twice_log2_e = 0x1.71547652b82fep+1;
#endif
#define LBI_TANH_ERR 603

/* P, where log(1 + w) = s P(s^2) and s = w / (2 + w) <= 1/3. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_softplus_poly[] = {
    0x1.ffffffffffdb4p+0,
    0x1.555555569d544p-1,
    0x1.999997ba159dp-2,
    0x1.2492ce536aa65p-2,
    0x1.c6f8457958f1fp-3,
    0x1.7702bb868ff7cp-3,
    0x1.200813b655d2bp-3,
    0x1.9b59aa8c716e5p-3,
};
#endif
#define LBI_SOFTPLUS_ERR 1067

#endif
