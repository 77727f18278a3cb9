/* Generated from kernel/math/trig/f32_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_F32_INTEGERS_H
#define LBI_CONSTANTS_TRIG_F32_INTEGERS_H

#include <lastbit/kernel/target/target.h>

/* The fraction of 2^(8g - 150) / (2 pi), three words for each g. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u32 (&lbi_turn_words_inside())[96] {
#endif
LBI_TABLE lbi_u32 lbi_turn_words[96] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x00000000U,
    0x000000a2U,
    0x00000000U,
    0x00000000U,
    0x0000a2f9U,
    0x00000000U,
    0x00000000U,
    0x00a2f983U,
    0x00000000U,
    0x00000000U,
    0xa2f9836eU,
    0x00000000U,
    0x000000a2U,
    0xf9836e4eU,
    0x00000000U,
    0x0000a2f9U,
    0x836e4e44U,
    0x00000000U,
    0x00a2f983U,
    0x6e4e4415U,
    0x00000000U,
    0xa2f9836eU,
    0x4e441529U,
    0x000000a2U,
    0xf9836e4eU,
    0x441529fcU,
    0x0000a2f9U,
    0x836e4e44U,
    0x1529fc27U,
    0x00a2f983U,
    0x6e4e4415U,
    0x29fc2757U,
    0xa2f9836eU,
    0x4e441529U,
    0xfc2757d1U,
    0xf9836e4eU,
    0x441529fcU,
    0x2757d1f5U,
    0x836e4e44U,
    0x1529fc27U,
    0x57d1f534U,
    0x6e4e4415U,
    0x29fc2757U,
    0xd1f534ddU,
    0x4e441529U,
    0xfc2757d1U,
    0xf534ddc0U,
    0x441529fcU,
    0x2757d1f5U,
    0x34ddc0dbU,
    0x1529fc27U,
    0x57d1f534U,
    0xddc0db62U,
    0x29fc2757U,
    0xd1f534ddU,
    0xc0db6295U,
    0xfc2757d1U,
    0xf534ddc0U,
    0xdb629599U,
    0x2757d1f5U,
    0x34ddc0dbU,
    0x6295993cU,
    0x57d1f534U,
    0xddc0db62U,
    0x95993c43U,
    0xd1f534ddU,
    0xc0db6295U,
    0x993c4390U,
    0xf534ddc0U,
    0xdb629599U,
    0x3c439041U,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_turn_words; }
#define lbi_turn_words lbi_turn_words_inside()
#endif

/* P, where sin(v pi/2) / 4 = v * P(v^2) for v in [0, 1]. Its signs alternate. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_sin_fixed_inside())[7] {
#endif
LBI_TABLE lbi_u64 lbi_sin_fixed[7] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x6487ed5110ad7c00),
    LBI_U64(0x295779cc48fdb800),
    LBI_U64(0x0519af19b720cf00),
    LBI_U64(0x004cb4b25b1cfffc),
    LBI_U64(0x00000000a83b7f51),
    LBI_U64(0x0000000003c52fa1),
    LBI_U64(0x00000000000ea763),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_sin_fixed; }
#define lbi_sin_fixed lbi_sin_fixed_inside()
#endif
#define LBI_SIN_FIXED lbi_sin_fixed, 7, 4, 14
#define LBI_SIN_FIXED_ERR 40271

/* tan(v pi/4) = v (c - v^2 Q(v^2)) / (1 - v^2 / 4) for v in [0, 1]: c in Q64, and Q. */
#define LBI_TAN_FIXED_LEAD LBI_U64(0xc90fdaa221913000)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_tan_fixed_inside())[5] {
#endif
LBI_TABLE lbi_u64 lbi_tan_fixed[5] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x08ec7cdc481adc00),
    LBI_U64(0x0022803ed6385860),
    LBI_U64(0x00000000d79ba9df),
    LBI_U64(0x0000000005bf544d),
    LBI_U64(0x00000000002c04ea),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_tan_fixed; }
#define lbi_tan_fixed lbi_tan_fixed_inside()
#endif
#define LBI_TAN_FIXED lbi_tan_fixed, 5, 2, 16
#define LBI_TAN_FIXED_ERR 32795

#endif
