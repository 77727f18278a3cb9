/* Generated from kernel/math/exp/f32_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F32_INTEGERS_H
#define LBI_CONSTANTS_EXP_F32_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* 2^f / 4 for f in [0, 1). */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_exp2_fixed_inside())[9] {
#endif
LBI_TABLE lbi_u64 lbi_exp2_fixed[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x4000000000368000),
    LBI_U64(0x2c5c85fdcfad9e00),
    LBI_U64(0x0f5fdf03c87c0b00),
    LBI_U64(0x038d60efe1303540),
    LBI_U64(0x009d963f40b9d398),
    LBI_U64(0x0015d5e053209c60),
    LBI_U64(0x00000000a2a457ae),
    LBI_U64(0x000000000ee3348d),
    LBI_U64(0x0000000001f4304d),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_exp2_fixed; }
#define lbi_exp2_fixed lbi_exp2_fixed_inside()
#endif
#define LBI_EXP2_FIXED lbi_exp2_fixed, 9, 6, 14

/* The polynomial, and 4 units of 2^-48 in the exponent. */
#define LBI_EXP_FIXED_ERR 99093

#endif
