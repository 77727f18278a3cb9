/* Generated from kernel/math/hyperbolic/f32_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F32_INTEGERS_H
#define LBI_CONSTANTS_HYPERBOLIC_F32_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* P, with alternating signs, where 1 - 2^-f = f P(f) for f in [0, 1). */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_expm1_fixed_inside())[9] {
#endif
LBI_TABLE lbi_u64 lbi_expm1_fixed[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0xb17217f7d1c26800),
    LBI_U64(0x3d7f7bfefd826c00),
    LBI_U64(0x0e35846ab07c4980),
    LBI_U64(0x02765565ac3af5c0),
    LBI_U64(0x005761d5591c06ec),
    LBI_U64(0x000a17ced842e2bf),
    LBI_U64(0x000000007f8b3116),
    LBI_U64(0x000000000aad7a00),
    LBI_U64(0x0000000000a01c41),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_expm1_fixed; }
#define lbi_expm1_fixed lbi_expm1_fixed_inside()
#endif
#define LBI_EXPM1_FIXED lbi_expm1_fixed, 9, 6, 15

/* A quotient of two of these, and of three. */
#define LBI_DECAY_FIXED_ERR 45782
#define LBI_SINH_FIXED_ERR 50594

/* P, where log(1 + w) = 2 v P(v^2) and v = 2 w / (2 + w) <= 2/3. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_softplus_fixed_inside())[8] {
#endif
LBI_TABLE lbi_u64 lbi_softplus_fixed[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x7ffffffffff6d000),
    LBI_U64(0x0aaaaaaab4eaa200),
    LBI_U64(0x01999997ba159d20),
    LBI_U64(0x004924b394daa670),
    LBI_U64(0x0000000071be115e),
    LBI_U64(0x0000000017702bb8),
    LBI_U64(0x000000000480204e),
    LBI_U64(0x00000000019b59aa),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_softplus_fixed; }
#define lbi_softplus_fixed lbi_softplus_fixed_inside()
#endif
#define LBI_SOFTPLUS_FIXED lbi_softplus_fixed, 8, 4, 11
#define LBI_SOFTPLUS_FIXED_ERR 44041

#endif
