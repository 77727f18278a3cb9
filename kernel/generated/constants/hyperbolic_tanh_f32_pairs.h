/* Generated from kernel/math/hyperbolic/tanh_f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_TANH_F32_PAIRS_H
#define LBI_CONSTANTS_HYPERBOLIC_TANH_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>
#if LBI_HAS_PAIRS
#include <lastbit/kernel/target/lookup.h>
#endif

/* The error, and the weight in it of the term in g. Exhaustive: scripts/sweep-pairs. */
#define LBI_TANH_PAIR_ERR 0x1.cp-38F
#define LBI_TANH_PAIR_WEIGHT 0x1.4p+15F

/* |x| + OFFSET has eight rows in each octave. From LAST up the result is 1. */
#define LBI_TANH_PAIR_OFFSET 0x1.7p-1F
#define LBI_TANH_PAIR_LAST 0x1.24p+3F

/* A node a, and tanh(a). */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_tanh_pair_rows_in_ptx,
    "0x3fb3ef92, 0x3f62f76d, 0x3fd3d005, 0x3f6df476, "
    "0x3ff3bb7a, 0x3f74e338, 0x4009f673, 0x3f7938dd, "
    "0x4019e3db, 0x3f7bdbb1, 0x4029f2c3, 0x3f7d7c01, "
    "0x4039ffd3, 0x3f7e7943, 0x4049fc2a, 0x3f7f129f, "
    "0x4061da31, 0x3f7f8f4c, 0x4080e67a, 0x3f7fd673, "
    "0x4090e87c, 0x3f7ff0b8, 0x40a0e65a, 0x3f7ffa60, "
    "0x40b0fbc1, 0x3f7ffdf1, 0x40c0f91a, 0x3f7fff3e, "
    "0x40d10e53, 0x3f7fffb9, 0x40e1211b, 0x3f7fffe6, "
    "0x40f89739, 0x3f7ffffa, 0x410aa123, 0x3f7fffff, "
    "0x410aa123, 0x3f7fffff, 0x00000000, 0x00000000, "
    "0x3d7fba7e, 0x3d7f6590, 0x3dfff5bc, 0x3dfea2ae, "
    "0x3e3ff88d, 0x3e3dc0cb, 0x3e7ff31e, 0x3e7abfd9, "
    "0x3eafa01c, 0x3ea90bf8, 0x3eeffa63, 0x3edfd2ab, "
    "0x3f17e145, 0x3f08419f, 0x3f3796de, 0x3f1d79b3, "
    "0x3f57a5ec, 0x3f2fe382, 0x3f779503, 0x3f3f57e4, "
    "0x3f8bfa1b, 0x3f4c555c, 0x3f9bf22a, 0x3f56d334")
#define lbi_tanh_pair_rows lbi_tanh_pair_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_tanh_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_tanh_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.67df24p+0F, 0x1.a7a00ap+0F, 0x1.e776f4p+0F, 0x1.13ece6p+1F,
    0x1.33c7b6p+1F, 0x1.53e586p+1F, 0x1.73ffa6p+1F, 0x1.93f854p+1F,
    0x1.c3b462p+1F, 0x1.01ccf4p+2F, 0x1.21d0f8p+2F, 0x1.41ccb4p+2F,
    0x1.61f782p+2F, 0x1.81f234p+2F, 0x1.a21ca6p+2F, 0x1.c24236p+2F,
    0x1.f12e72p+2F, 0x1.154246p+3F, 0x1.154246p+3F, 0x0p+0F,
    0x1.ff74fcp-5F, 0x1.ffeb78p-4F, 0x1.7ff11ap-3F, 0x1.ffe63cp-3F,
    0x1.5f4038p-2F, 0x1.dff4c6p-2F, 0x1.2fc28ap-1F, 0x1.6f2dbcp-1F,
    0x1.af4bd8p-1F, 0x1.ef2a06p-1F, 0x1.17f436p+0F, 0x1.37e454p+0F,
    0x1.c5eedap-1F, 0x1.dbe8ecp-1F, 0x1.e9c67p-1F, 0x1.f271bap-1F,
    0x1.f7b762p-1F, 0x1.faf802p-1F, 0x1.fcf286p-1F, 0x1.fe253ep-1F,
    0x1.ff1e98p-1F, 0x1.fface6p-1F, 0x1.ffe17p-1F, 0x1.fff4cp-1F,
    0x1.fffbe2p-1F, 0x1.fffe7cp-1F, 0x1.ffff72p-1F, 0x1.ffffccp-1F,
    0x1.fffff4p-1F, 0x1.fffffep-1F, 0x1.fffffep-1F, 0x0p+0F,
    0x1.fecb2p-5F, 0x1.fd455cp-4F, 0x1.7b8196p-3F, 0x1.f57fb2p-3F,
    0x1.5217fp-2F, 0x1.bfa556p-2F, 0x1.10833ep-1F, 0x1.3af366p-1F,
    0x1.5fc704p-1F, 0x1.7eafc8p-1F, 0x1.98aab8p-1F, 0x1.ada668p-1F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_tanh_pair_rows; }
#define lbi_tanh_pair_rows lbi_tanh_pair_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_tanh_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_tanh_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.67df24p+0F, 0x1.c5eedap-1F, 0x1.a7a00ap+0F, 0x1.dbe8ecp-1F,
    0x1.e776f4p+0F, 0x1.e9c67p-1F, 0x1.13ece6p+1F, 0x1.f271bap-1F,
    0x1.33c7b6p+1F, 0x1.f7b762p-1F, 0x1.53e586p+1F, 0x1.faf802p-1F,
    0x1.73ffa6p+1F, 0x1.fcf286p-1F, 0x1.93f854p+1F, 0x1.fe253ep-1F,
    0x1.c3b462p+1F, 0x1.ff1e98p-1F, 0x1.01ccf4p+2F, 0x1.fface6p-1F,
    0x1.21d0f8p+2F, 0x1.ffe17p-1F, 0x1.41ccb4p+2F, 0x1.fff4cp-1F,
    0x1.61f782p+2F, 0x1.fffbe2p-1F, 0x1.81f234p+2F, 0x1.fffe7cp-1F,
    0x1.a21ca6p+2F, 0x1.ffff72p-1F, 0x1.c24236p+2F, 0x1.ffffccp-1F,
    0x1.f12e72p+2F, 0x1.fffff4p-1F, 0x1.154246p+3F, 0x1.fffffep-1F,
    0x1.154246p+3F, 0x1.fffffep-1F, 0x0p+0F, 0x0p+0F,
    0x1.ff74fcp-5F, 0x1.fecb2p-5F, 0x1.ffeb78p-4F, 0x1.fd455cp-4F,
    0x1.7ff11ap-3F, 0x1.7b8196p-3F, 0x1.ffe63cp-3F, 0x1.f57fb2p-3F,
    0x1.5f4038p-2F, 0x1.5217fp-2F, 0x1.dff4c6p-2F, 0x1.bfa556p-2F,
    0x1.2fc28ap-1F, 0x1.10833ep-1F, 0x1.6f2dbcp-1F, 0x1.3af366p-1F,
    0x1.af4bd8p-1F, 0x1.5fc704p-1F, 0x1.ef2a06p-1F, 0x1.7eafc8p-1F,
    0x1.17f436p+0F, 0x1.98aab8p-1F, 0x1.37e454p+0F, 0x1.ada668p-1F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_tanh_pair_rows; }
#define lbi_tanh_pair_rows lbi_tanh_pair_rows_inside()
#endif
#endif
#endif
#define LBI_TANH_PAIR_ROWS lbi_tanh_pair_rows, 32

/* g = r / tanh(r) - 1 = C2 r^2 + C4 r^4 + C6 r^6. */
#define LBI_TANH_PAIR_C2 0x1.555556p-2F
#define LBI_TANH_PAIR_C4 (-0x1.6c1bb6p-6F)
#define LBI_TANH_PAIR_C6 0x1.187538p-9F

#endif
