/* Generated from kernel/math/exp/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F32_PAIRS_H
#define LBI_CONSTANTS_EXP_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>
#if LBI_HAS_PAIRS
#include <lastbit/kernel/target/lookup.h>
#endif

/* Just above the largest error of the three. Exhaustive: scripts/sweep-pairs. */
#define LBI_EXP_PAIR_ERR 0x1.2p-36F

/* T, near 2^(j/32), and b = log(2^(j/32) / T) less that error. */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_exp_pair_rows_in_ptx,
    "0x3f800000, 0xad900000, 0x3f82cd87, 0xb34a4c0b, "
    "0x3f85aac3, 0x3346b96a, 0x3f88980f, 0xb36ee37f, "
    "0x3f8b95c2, 0xb24e4e11, 0x3f8ea43a, 0xb3518fda, "
    "0x3f91c3d3, 0x334b1281, 0x3f94f4f0, 0xb31598de, "
    "0x3f9837f0, 0x33091601, 0x3f9b8d3a, 0xb2e71867, "
    "0x3f9ef532, 0x331b73f2, 0x3fa27043, 0x309776f1, "
    "0x3fa5fed7, 0xb3052ca9, 0x3fa9a15b, 0xb2e2c4db, "
    "0x3fad583f, 0xb200b456, 0x3fb123f6, 0xb3366b42, "
    "0x3fb504f3, 0x3292deae, 0x3fb8fbaf, 0x32c571dc, "
    "0x3fbd08a4, 0xb302f7a2, 0x3fc12c4d, 0xb28e34a1, "
    "0x3fc5672a, 0x31b340e5, 0x3fc9b9be, 0xb31a592b, "
    "0x3fce248c, 0x31d14af2, 0x3fd2a81e, 0xb305d164, "
    "0x3fd744fd, 0xb27d2983, 0x3fdbfbb8, 0xb2f28843, "
    "0x3fe0ccdf, 0xb1b540da, 0x3fe5b907, 0xb1db1a8f, "
    "0x3feac0c7, 0xb1d320be, 0x3fefe4ba, 0xb2d5dc99, "
    "0x3ff5257d, 0x31b01147, 0x3ffa83b3, 0xb215b2fc")
#define lbi_exp_pair_rows lbi_exp_pair_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_exp_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_exp_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F, 0x1.059b0ep+0F, 0x1.0b5586p+0F, 0x1.11301ep+0F,
    0x1.172b84p+0F, 0x1.1d4874p+0F, 0x1.2387a6p+0F, 0x1.29e9ep+0F,
    0x1.306fep+0F, 0x1.371a74p+0F, 0x1.3dea64p+0F, 0x1.44e086p+0F,
    0x1.4bfdaep+0F, 0x1.5342b6p+0F, 0x1.5ab07ep+0F, 0x1.6247ecp+0F,
    0x1.6a09e6p+0F, 0x1.71f75ep+0F, 0x1.7a1148p+0F, 0x1.82589ap+0F,
    0x1.8ace54p+0F, 0x1.93737cp+0F, 0x1.9c4918p+0F, 0x1.a5503cp+0F,
    0x1.ae89fap+0F, 0x1.b7f77p+0F, 0x1.c199bep+0F, 0x1.cb720ep+0F,
    0x1.d5818ep+0F, 0x1.dfc974p+0F, 0x1.ea4afap+0F, 0x1.f50766p+0F,
    -0x1.2p-36F, -0x1.949816p-25F, 0x1.8d72d4p-25F, -0x1.ddc6fep-25F,
    -0x1.9c9c22p-27F, -0x1.a31fb4p-25F, 0x1.962502p-25F, -0x1.2b31bcp-25F,
    0x1.122c02p-25F, -0x1.ce30cep-26F, 0x1.36e7e4p-25F, 0x1.2eede2p-30F,
    -0x1.0a5952p-25F, -0x1.c589b6p-26F, -0x1.0168acp-27F, -0x1.6cd684p-25F,
    0x1.25bd5cp-26F, 0x1.8ae3b8p-26F, -0x1.05ef44p-25F, -0x1.1c6942p-26F,
    0x1.6681cap-28F, -0x1.34b256p-25F, 0x1.a295e4p-28F, -0x1.0ba2c8p-25F,
    -0x1.fa5306p-27F, -0x1.e51086p-26F, -0x1.6a81b4p-28F, -0x1.b6351ep-28F,
    -0x1.a6417cp-28F, -0x1.abb932p-26F, 0x1.60228ep-28F, -0x1.2b65f8p-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_exp_pair_rows; }
#define lbi_exp_pair_rows lbi_exp_pair_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_exp_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_exp_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F, -0x1.2p-36F, 0x1.059b0ep+0F, -0x1.949816p-25F,
    0x1.0b5586p+0F, 0x1.8d72d4p-25F, 0x1.11301ep+0F, -0x1.ddc6fep-25F,
    0x1.172b84p+0F, -0x1.9c9c22p-27F, 0x1.1d4874p+0F, -0x1.a31fb4p-25F,
    0x1.2387a6p+0F, 0x1.962502p-25F, 0x1.29e9ep+0F, -0x1.2b31bcp-25F,
    0x1.306fep+0F, 0x1.122c02p-25F, 0x1.371a74p+0F, -0x1.ce30cep-26F,
    0x1.3dea64p+0F, 0x1.36e7e4p-25F, 0x1.44e086p+0F, 0x1.2eede2p-30F,
    0x1.4bfdaep+0F, -0x1.0a5952p-25F, 0x1.5342b6p+0F, -0x1.c589b6p-26F,
    0x1.5ab07ep+0F, -0x1.0168acp-27F, 0x1.6247ecp+0F, -0x1.6cd684p-25F,
    0x1.6a09e6p+0F, 0x1.25bd5cp-26F, 0x1.71f75ep+0F, 0x1.8ae3b8p-26F,
    0x1.7a1148p+0F, -0x1.05ef44p-25F, 0x1.82589ap+0F, -0x1.1c6942p-26F,
    0x1.8ace54p+0F, 0x1.6681cap-28F, 0x1.93737cp+0F, -0x1.34b256p-25F,
    0x1.9c4918p+0F, 0x1.a295e4p-28F, 0x1.a5503cp+0F, -0x1.0ba2c8p-25F,
    0x1.ae89fap+0F, -0x1.fa5306p-27F, 0x1.b7f77p+0F, -0x1.e51086p-26F,
    0x1.c199bep+0F, -0x1.6a81b4p-28F, 0x1.cb720ep+0F, -0x1.b6351ep-28F,
    0x1.d5818ep+0F, -0x1.a6417cp-28F, 0x1.dfc974p+0F, -0x1.abb932p-26F,
    0x1.ea4afap+0F, 0x1.60228ep-28F, 0x1.f50766p+0F, -0x1.2b65f8p-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_exp_pair_rows; }
#define lbi_exp_pair_rows lbi_exp_pair_rows_inside()
#endif
#endif
#endif
#define LBI_EXP_PAIR_ROWS lbi_exp_pair_rows, 32

/* (e^s - 1 - s) / s^2 for |s| <= log(2) / 64. */
#define LBI_EXP_PAIR_TERMS 0x1p-1F, 0x1.5555b8p-3F, 0x1.5555a6p-5F

/* 1/step and step, where base^(32 step) = 2; the drift from its rounding; log(base). */
#define LBI_EXP_PAIR_STEPS 0x1.715476p+5F, 0x1.62e43p-6F, 0x1.05c61p-34F, 0x1p+0F, 0x0p+0F
#define LBI_EXP2_PAIR_STEPS 0x1p+5F, 0x1p-5F, 0x0p+0F, 0x1.62e43p-1F, -0x1.05c61p-29F
#define LBI_EXP10_PAIR_STEPS 0x1.a934fp+6F, 0x1.344136p-7F, 0x1.1b4172p-30F, 0x1.26bb1cp+1F, -0x1.12aabap-25F

#endif
