/* Generated from kernel/math/hyperbolic/growth_f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_GROWTH_F32_PAIRS_H
#define LBI_CONSTANTS_HYPERBOLIC_GROWTH_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>
#if LBI_HAS_PAIRS
#include <lastbit/kernel/target/lookup.h>
#endif

/* 1/step and step = log(2) / 32, and the drift from its rounding. */
#define LBI_GROWTH_PER_STEP 0x1.715476p+5F
#define LBI_GROWTH_STEP 0x1.62e43p-6F
#define LBI_GROWTH_DRIFT 0x1.05c61p-34F

/* The bits of T less j 2^18, where T is near 2^(j/32); and log(2^(j/32) / T). */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_growth_rows_in_ptx,
    "0x3f800000, 0x00000000, 0x3f7ecd87, 0xb34a3a0b, "
    "0x3f7daac3, 0x3346cb6a, 0x3f7c980f, 0xb36ed17f, "
    "0x3f7b95c2, 0xb24e0611, 0x3f7aa43a, 0xb3517dda, "
    "0x3f79c3d3, 0x334b2481, 0x3f78f4f0, 0xb31586de, "
    "0x3f7837f0, 0x33092801, 0x3f778d3a, 0xb2e6f467, "
    "0x3f76f532, 0x331b85f2, 0x3f767043, 0x3099b6f1, "
    "0x3f75fed7, 0xb3051aa9, 0x3f75a15b, 0xb2e2a0db, "
    "0x3f75583f, 0xb2006c56, 0x3f7523f6, 0xb3365942, "
    "0x3f7504f3, 0x329302ae, 0x3f74fbaf, 0x32c595dc, "
    "0x3f7508a4, 0xb302e5a2, 0x3f752c4d, 0xb28e10a1, "
    "0x3f75672a, 0x31b3d0e5, 0x3f75b9be, 0xb31a472b, "
    "0x3f76248c, 0x31d1daf2, 0x3f76a81e, 0xb305bf64, "
    "0x3f7744fd, 0xb27ce183, 0x3f77fbb8, 0xb2f26443, "
    "0x3f78ccdf, 0xb1b4b0da, 0x3f79b907, 0xb1da8a8f, "
    "0x3f7ac0c7, 0xb1d290be, 0x3f7be4ba, 0xb2d5b899, "
    "0x3f7d257d, 0x31b0a147, 0x3f7e83b3, 0xb2156afc")
#define lbi_growth_rows lbi_growth_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_growth_rows_inside())[64] {
#endif
LBI_TABLE float lbi_growth_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F, 0x1.fd9b0ep-1F, 0x1.fb5586p-1F, 0x1.f9301ep-1F,
    0x1.f72b84p-1F, 0x1.f54874p-1F, 0x1.f387a6p-1F, 0x1.f1e9ep-1F,
    0x1.f06fep-1F, 0x1.ef1a74p-1F, 0x1.edea64p-1F, 0x1.ece086p-1F,
    0x1.ebfdaep-1F, 0x1.eb42b6p-1F, 0x1.eab07ep-1F, 0x1.ea47ecp-1F,
    0x1.ea09e6p-1F, 0x1.e9f75ep-1F, 0x1.ea1148p-1F, 0x1.ea589ap-1F,
    0x1.eace54p-1F, 0x1.eb737cp-1F, 0x1.ec4918p-1F, 0x1.ed503cp-1F,
    0x1.ee89fap-1F, 0x1.eff77p-1F, 0x1.f199bep-1F, 0x1.f3720ep-1F,
    0x1.f5818ep-1F, 0x1.f7c974p-1F, 0x1.fa4afap-1F, 0x1.fd0766p-1F,
    0x0p+0F, -0x1.947416p-25F, 0x1.8d96d4p-25F, -0x1.dda2fep-25F,
    -0x1.9c0c22p-27F, -0x1.a2fbb4p-25F, 0x1.964902p-25F, -0x1.2b0dbcp-25F,
    0x1.125002p-25F, -0x1.cde8cep-26F, 0x1.370be4p-25F, 0x1.336de2p-30F,
    -0x1.0a3552p-25F, -0x1.c541b6p-26F, -0x1.00d8acp-27F, -0x1.6cb284p-25F,
    0x1.26055cp-26F, 0x1.8b2bb8p-26F, -0x1.05cb44p-25F, -0x1.1c2142p-26F,
    0x1.67a1cap-28F, -0x1.348e56p-25F, 0x1.a3b5e4p-28F, -0x1.0b7ec8p-25F,
    -0x1.f9c306p-27F, -0x1.e4c886p-26F, -0x1.6961b4p-28F, -0x1.b5151ep-28F,
    -0x1.a5217cp-28F, -0x1.ab7132p-26F, 0x1.61428ep-28F, -0x1.2ad5f8p-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_growth_rows; }
#define lbi_growth_rows lbi_growth_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_growth_rows_inside())[64] {
#endif
LBI_TABLE float lbi_growth_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F, 0x0p+0F, 0x1.fd9b0ep-1F, -0x1.947416p-25F,
    0x1.fb5586p-1F, 0x1.8d96d4p-25F, 0x1.f9301ep-1F, -0x1.dda2fep-25F,
    0x1.f72b84p-1F, -0x1.9c0c22p-27F, 0x1.f54874p-1F, -0x1.a2fbb4p-25F,
    0x1.f387a6p-1F, 0x1.964902p-25F, 0x1.f1e9ep-1F, -0x1.2b0dbcp-25F,
    0x1.f06fep-1F, 0x1.125002p-25F, 0x1.ef1a74p-1F, -0x1.cde8cep-26F,
    0x1.edea64p-1F, 0x1.370be4p-25F, 0x1.ece086p-1F, 0x1.336de2p-30F,
    0x1.ebfdaep-1F, -0x1.0a3552p-25F, 0x1.eb42b6p-1F, -0x1.c541b6p-26F,
    0x1.eab07ep-1F, -0x1.00d8acp-27F, 0x1.ea47ecp-1F, -0x1.6cb284p-25F,
    0x1.ea09e6p-1F, 0x1.26055cp-26F, 0x1.e9f75ep-1F, 0x1.8b2bb8p-26F,
    0x1.ea1148p-1F, -0x1.05cb44p-25F, 0x1.ea589ap-1F, -0x1.1c2142p-26F,
    0x1.eace54p-1F, 0x1.67a1cap-28F, 0x1.eb737cp-1F, -0x1.348e56p-25F,
    0x1.ec4918p-1F, 0x1.a3b5e4p-28F, 0x1.ed503cp-1F, -0x1.0b7ec8p-25F,
    0x1.ee89fap-1F, -0x1.f9c306p-27F, 0x1.eff77p-1F, -0x1.e4c886p-26F,
    0x1.f199bep-1F, -0x1.6961b4p-28F, 0x1.f3720ep-1F, -0x1.b5151ep-28F,
    0x1.f5818ep-1F, -0x1.a5217cp-28F, 0x1.f7c974p-1F, -0x1.ab7132p-26F,
    0x1.fa4afap-1F, 0x1.61428ep-28F, 0x1.fd0766p-1F, -0x1.2ad5f8p-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_growth_rows; }
#define lbi_growth_rows lbi_growth_rows_inside()
#endif
#endif
#endif
#define LBI_GROWTH_ROWS lbi_growth_rows, 32

/* e^r - 1 = (r + r^2/2) (1 + C2 r^2 + C3 r^3 + C4 r^4) for |r| <= log(2) / 64. */
#define LBI_GROWTH_C2 0x1.555556p-3F
#define LBI_GROWTH_C3 (-0x1.5557cap-5F)
#define LBI_GROWTH_C4 0x1.dcf5fcp-6F

#endif
