/* Generated from kernel/math/trig/f64_accurate.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_F64_ACCURATE_H
#define LBI_CONSTANTS_TRIG_F64_ACCURATE_H

#include <lastbit/kernel/target/target.h>

/* 2/pi: two words for its integer part, then 1,408 bits of fraction. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_big_two_over_pi_inside())[24] {
#endif
LBI_TABLE lbi_u64 lbi_big_two_over_pi[24] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x0000000000000000),
    LBI_U64(0x0000000000000000),
    LBI_U64(0xa2f9836e4e441529),
    LBI_U64(0xfc2757d1f534ddc0),
    LBI_U64(0xdb6295993c439041),
    LBI_U64(0xfe5163abdebbc561),
    LBI_U64(0xb7246e3a424dd2e0),
    LBI_U64(0x06492eea09d1921c),
    LBI_U64(0xfe1deb1cb129a73e),
    LBI_U64(0xe88235f52ebb4484),
    LBI_U64(0xe99c7026b45f7e41),
    LBI_U64(0x3991d639835339f4),
    LBI_U64(0x9c845f8bbdf9283b),
    LBI_U64(0x1ff897ffde05980f),
    LBI_U64(0xef2f118b5a0a6d1f),
    LBI_U64(0x6d367ecf27cb09b7),
    LBI_U64(0x4f463f669e5fea2d),
    LBI_U64(0x7527bac7ebe5f17b),
    LBI_U64(0x3d0739f78a5292ea),
    LBI_U64(0x6bfb5fb11f8d5d08),
    LBI_U64(0x56033046fc7b6bab),
    LBI_U64(0xf0cfbc209af4361d),
    LBI_U64(0xa9e391615ee61b08),
    LBI_U64(0x6599855f14a06840),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_big_two_over_pi; }
#define lbi_big_two_over_pi lbi_big_two_over_pi_inside()
#endif

/* As lbi_big_load takes it. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_big_half_pi_inside())[4] {
#endif
LBI_TABLE lbi_u64 lbi_big_half_pi[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0xc90fdaa22168c234),
    LBI_U64(0xc4c6628b80dc1cd1),
    LBI_U64(0x29024e088a67cc74),
    LBI_U64(0x020bbea63b139b22),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_big_half_pi; }
#define lbi_big_half_pi lbi_big_half_pi_inside()
#endif
#define LBI_BIG_HALF_PI lbi_big_half_pi, 1

/* The bits of 3/4, below which an angle is left as it is. */
#define LBI_BIG_UNREDUCED LBI_U64(0x3fe8000000000000)

/* Terms of cos(t); sin(t) / t needs no more. */
#define LBI_BIG_TRIG_SHORT 16
#define LBI_BIG_TRIG_LONG 27

/* Relative errors, in units of 2^-128 or 2^-256. */
#define LBI_BIG_SINE_ERR 113
#define LBI_BIG_TAN_ERR 295

#endif
