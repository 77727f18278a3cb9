/* Generated from kernel/math/log/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_F32_PAIRS_H
#define LBI_CONSTANTS_LOG_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>
#if LBI_HAS_PAIRS
#include <lastbit/kernel/target/lookup.h>
#endif

/* Just above the largest error of all that use the table. Exhaustive: scripts/sweep-pairs. */
#define LBI_LOG_PAIR_ERR 0x1.cp-36F

/* The bits of the least m. */
#define LBI_LOG_PAIR_PIVOT 0x3f3e0480U

/* c, near 1/m; -log(c); and what that lacks, with the error taken off and without. */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_log_pair_rows_in_ptx,
    "0x3faa0000, 0xbe914a10, 0x31865064, 0x318610d3, "
    "0x3fa80000, 0xbe8b3ae5, 0xb23a9bec, 0xb23aba61, "
    "0x3fa40000, 0xbe7dc8c3, 0xb1d5ac5f, 0xb1d5e3e3, "
    "0x3fa00000, 0xbe647fbe, 0xb172ef4c, 0xb1735344, "
    "0x3f9e0000, 0xbe579e4a, 0xb1e7dcd5, 0xb1e80bff, "
    "0x3f9a0000, 0xbe3d5c48, 0xb0839092, 0xb0843642, "
    "0x3f980000, 0xbe2ff984, 0x31f5ad41, 0x31f586c3, "
    "0x3f940000, 0xbe14aa98, 0x317c4266, 0x317c015c, "
    "0x3f920000, 0xbe06bbf4, 0x30cc524e, 0x30cbdc6a, "
    "0x3f900000, 0xbdf1383b, 0xb1627a6a, 0xb162af2e, "
    "0x3f8e0000, 0xbdd4936a, 0x30b70254, 0x30b6a554, "
    "0x3f8a0000, 0xbd9a0ebd, 0x311e6496, 0x311e42e3, "
    "0x3f880000, 0xbd785186, 0xacdfd891, 0xad0b1533, "
    "0x3f860000, 0xbd3ba2c8, 0x309cfb3c, 0x309cd230, "
    "0x3f840000, 0xbcfc14d8, 0xb0674c0b, 0xb0678330, "
    "0x3f820000, 0xbc7e0546, 0x2ff07753, 0x2ff03fc2, "
    "0x3f800000, 0x00000000, 0x00000000, 0x00000000, "
    "0x3f780000, 0x3d020aec, 0x309e57d2, 0x309e7444, "
    "0x3f700000, 0x3d842cc6, 0xb1263949, 0xb1261c60, "
    "0x3f6a0000, 0x3db80698, 0x312e83cd, 0x312eac0e, "
    "0x3f640000, 0x3ded393b, 0x30604217, 0x306111a9, "
    "0x3f5c0000, 0x3e1b2fe6, 0xb1fec8f1, 0xb1fea6ff, "
    "0x3f580000, 0x3e2dfa03, 0x31b51dcc, 0x31b543db, "
    "0x3f520000, 0x3e4ad2d7, 0xb0c2f119, 0xb0c23fa0, "
    "0x3f4c0000, 0x3e6881c0, 0xb1d9dcf5, 0xb1d9aa18, "
    "0x3f480000, 0x3e7cc8e3, 0x31cb03ec, 0x31cb3b38, "
    "0x3f440000, 0x3e88bc74, 0x3109817a, 0x3109f91f, "
    "0x3f3e0000, 0x3e98a78f, 0x30e8a34d, 0x30e9ae72, "
    "0x3f3a0000, 0x3ea38c6e, 0x311be1ec, 0x311c7107, "
    "0x3f360000, 0x3eaeadef, 0xb0290431, 0xb026a0d0, "
    "0x3f320000, 0x3eba0ec4, 0xb213c0f8, 0xb2139845, "
    "0x3f2e0000, 0x3ec5b1cd, 0x320887a0, 0x3208b2df")
#define lbi_log_pair_rows lbi_log_pair_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_log_pair_rows_inside())[128] {
#endif
LBI_TABLE float lbi_log_pair_rows[128] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.54p+0F, 0x1.5p+0F, 0x1.48p+0F, 0x1.4p+0F,
    0x1.3cp+0F, 0x1.34p+0F, 0x1.3p+0F, 0x1.28p+0F,
    0x1.24p+0F, 0x1.2p+0F, 0x1.1cp+0F, 0x1.14p+0F,
    0x1.1p+0F, 0x1.0cp+0F, 0x1.08p+0F, 0x1.04p+0F,
    0x1p+0F, 0x1.fp-1F, 0x1.ep-1F, 0x1.d4p-1F,
    0x1.c8p-1F, 0x1.b8p-1F, 0x1.bp-1F, 0x1.a4p-1F,
    0x1.98p-1F, 0x1.9p-1F, 0x1.88p-1F, 0x1.7cp-1F,
    0x1.74p-1F, 0x1.6cp-1F, 0x1.64p-1F, 0x1.5cp-1F,
    -0x1.22942p-2F, -0x1.1675cap-2F, -0x1.fb9186p-3F, -0x1.c8ff7cp-3F,
    -0x1.af3c94p-3F, -0x1.7ab89p-3F, -0x1.5ff308p-3F, -0x1.29553p-3F,
    -0x1.0d77e8p-3F, -0x1.e27076p-4F, -0x1.a926d4p-4F, -0x1.341d7ap-4F,
    -0x1.f0a30cp-5F, -0x1.77459p-5F, -0x1.f829bp-6F, -0x1.fc0a8cp-7F,
    0x0p+0F, 0x1.0415d8p-5F, 0x1.08598cp-4F, 0x1.700d3p-4F,
    0x1.da7276p-4F, 0x1.365fccp-3F, 0x1.5bf406p-3F, 0x1.95a5aep-3F,
    0x1.d1038p-3F, 0x1.f991c6p-3F, 0x1.1178e8p-2F, 0x1.314f1ep-2F,
    0x1.4718dcp-2F, 0x1.5d5bdep-2F, 0x1.741d88p-2F, 0x1.8b639ap-2F,
    0x1.0ca0c8p-28F, -0x1.7537d8p-27F, -0x1.ab58bep-28F, -0x1.e5de98p-29F,
    -0x1.cfb9aap-28F, -0x1.072124p-30F, 0x1.eb5a82p-28F, 0x1.f884ccp-29F,
    0x1.98a49cp-30F, -0x1.c4f4d4p-29F, 0x1.6e04a8p-30F, 0x1.3cc92cp-29F,
    -0x1.bfb122p-38F, 0x1.39f678p-30F, -0x1.ce9816p-31F, 0x1.e0eea6p-32F,
    0x0p+0F, 0x1.3cafa4p-30F, -0x1.4c7292p-29F, 0x1.5d079ap-29F,
    0x1.c0842ep-31F, -0x1.fd91e2p-28F, 0x1.6a3b98p-28F, -0x1.85e232p-30F,
    -0x1.b3b9eap-28F, 0x1.9607d8p-28F, 0x1.1302f4p-29F, 0x1.d1469ap-30F,
    0x1.37c3d8p-29F, -0x1.520862p-31F, -0x1.2781fp-27F, 0x1.110f4p-27F,
    0x1.0c21a6p-28F, -0x1.7574c2p-27F, -0x1.abc7c6p-28F, -0x1.e6a688p-29F,
    -0x1.d017fep-28F, -0x1.086c84p-30F, 0x1.eb0d86p-28F, 0x1.f802b8p-29F,
    0x1.97b8d4p-30F, -0x1.c55e5cp-29F, 0x1.6d4aa8p-30F, 0x1.3c85c6p-29F,
    -0x1.162a66p-37F, 0x1.39a46p-30F, -0x1.cf066p-31F, 0x1.e07f84p-32F,
    0x0p+0F, 0x1.3ce888p-30F, -0x1.4c38cp-29F, 0x1.5d581cp-29F,
    0x1.c22352p-31F, -0x1.fd4dfep-28F, 0x1.6a87b6p-28F, -0x1.847f4p-30F,
    -0x1.b3543p-28F, 0x1.96767p-28F, 0x1.13f23ep-29F, 0x1.d35ce4p-30F,
    0x1.38e20ep-29F, -0x1.4d41ap-31F, -0x1.27308ap-27F, 0x1.1165bep-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log_pair_rows; }
#define lbi_log_pair_rows lbi_log_pair_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_log_pair_rows_inside())[128] {
#endif
LBI_TABLE float lbi_log_pair_rows[128] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.54p+0F, -0x1.22942p-2F, 0x1.0ca0c8p-28F, 0x1.0c21a6p-28F,
    0x1.5p+0F, -0x1.1675cap-2F, -0x1.7537d8p-27F, -0x1.7574c2p-27F,
    0x1.48p+0F, -0x1.fb9186p-3F, -0x1.ab58bep-28F, -0x1.abc7c6p-28F,
    0x1.4p+0F, -0x1.c8ff7cp-3F, -0x1.e5de98p-29F, -0x1.e6a688p-29F,
    0x1.3cp+0F, -0x1.af3c94p-3F, -0x1.cfb9aap-28F, -0x1.d017fep-28F,
    0x1.34p+0F, -0x1.7ab89p-3F, -0x1.072124p-30F, -0x1.086c84p-30F,
    0x1.3p+0F, -0x1.5ff308p-3F, 0x1.eb5a82p-28F, 0x1.eb0d86p-28F,
    0x1.28p+0F, -0x1.29553p-3F, 0x1.f884ccp-29F, 0x1.f802b8p-29F,
    0x1.24p+0F, -0x1.0d77e8p-3F, 0x1.98a49cp-30F, 0x1.97b8d4p-30F,
    0x1.2p+0F, -0x1.e27076p-4F, -0x1.c4f4d4p-29F, -0x1.c55e5cp-29F,
    0x1.1cp+0F, -0x1.a926d4p-4F, 0x1.6e04a8p-30F, 0x1.6d4aa8p-30F,
    0x1.14p+0F, -0x1.341d7ap-4F, 0x1.3cc92cp-29F, 0x1.3c85c6p-29F,
    0x1.1p+0F, -0x1.f0a30cp-5F, -0x1.bfb122p-38F, -0x1.162a66p-37F,
    0x1.0cp+0F, -0x1.77459p-5F, 0x1.39f678p-30F, 0x1.39a46p-30F,
    0x1.08p+0F, -0x1.f829bp-6F, -0x1.ce9816p-31F, -0x1.cf066p-31F,
    0x1.04p+0F, -0x1.fc0a8cp-7F, 0x1.e0eea6p-32F, 0x1.e07f84p-32F,
    0x1p+0F, 0x0p+0F, 0x0p+0F, 0x0p+0F,
    0x1.fp-1F, 0x1.0415d8p-5F, 0x1.3cafa4p-30F, 0x1.3ce888p-30F,
    0x1.ep-1F, 0x1.08598cp-4F, -0x1.4c7292p-29F, -0x1.4c38cp-29F,
    0x1.d4p-1F, 0x1.700d3p-4F, 0x1.5d079ap-29F, 0x1.5d581cp-29F,
    0x1.c8p-1F, 0x1.da7276p-4F, 0x1.c0842ep-31F, 0x1.c22352p-31F,
    0x1.b8p-1F, 0x1.365fccp-3F, -0x1.fd91e2p-28F, -0x1.fd4dfep-28F,
    0x1.bp-1F, 0x1.5bf406p-3F, 0x1.6a3b98p-28F, 0x1.6a87b6p-28F,
    0x1.a4p-1F, 0x1.95a5aep-3F, -0x1.85e232p-30F, -0x1.847f4p-30F,
    0x1.98p-1F, 0x1.d1038p-3F, -0x1.b3b9eap-28F, -0x1.b3543p-28F,
    0x1.9p-1F, 0x1.f991c6p-3F, 0x1.9607d8p-28F, 0x1.96767p-28F,
    0x1.88p-1F, 0x1.1178e8p-2F, 0x1.1302f4p-29F, 0x1.13f23ep-29F,
    0x1.7cp-1F, 0x1.314f1ep-2F, 0x1.d1469ap-30F, 0x1.d35ce4p-30F,
    0x1.74p-1F, 0x1.4718dcp-2F, 0x1.37c3d8p-29F, 0x1.38e20ep-29F,
    0x1.6cp-1F, 0x1.5d5bdep-2F, -0x1.520862p-31F, -0x1.4d41ap-31F,
    0x1.64p-1F, 0x1.741d88p-2F, -0x1.2781fp-27F, -0x1.27308ap-27F,
    0x1.5cp-1F, 0x1.8b639ap-2F, 0x1.110f4p-27F, 0x1.1165bep-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log_pair_rows; }
#define lbi_log_pair_rows lbi_log_pair_rows_inside()
#endif
#endif
#endif
#define LBI_LOG_PAIR_ROWS lbi_log_pair_rows, 32

/* log(2) / 2^23, in the same three parts. */
#define LBI_LOG_PAIR_OCTAVE 0x1.62e43p-24F
#define LBI_LOG_PAIR_OCTAVE_SHORT (-0x1.08332p-52F)
#define LBI_LOG_PAIR_OCTAVE_LOW (-0x1.05c61p-52F)

/* (log(1 + r) - r + r^2/2) / r^3. */
#define LBI_LOG_PAIR_TERMS 0x1.555556p-2F, -0x1.fffffep-3F, 0x1.999fc2p-3F, -0x1.5584e4p-3F

/* 1 / log(base). */
#define LBI_LOG2_PAIR_FACTOR 0x1.715476p+0F, 0x1.4ae0cp-26F
#define LBI_LOG10_PAIR_FACTOR 0x1.bcb7b2p-2F, -0x1.5b235ep-27F

/* log1p(x) rounds to x up to the first. 1 + x < 2^24 while x (1 + x) is under the second. */
#define LBI_LOG1P_PAIR_TINY 0x33000000U /* 2.98023224e-08 */
#define LBI_LOG1P_PAIR_LIMIT 0x57000000U /* 1.40737488e+14 */

/* 1/step and step, where 32 steps are log(2); the drift from its rounding. */
#define LBI_POW_PAIR_STEPS 0x1.715476p+5F, 0x1.62e43p-6F, 0x1.05c61p-34F

/* T, near 2^(j/32), and log(2^(j/32) / T). */
#if defined(LBI_FLOATS_IN_PTX)
LBI_FLOATS_IN_PTX(lbi_pow_pair_rows_in_ptx,
    "0x3f800000, 0x00000000, 0x3f82cd87, 0xb34a3a0b, "
    "0x3f85aac3, 0x3346cb6a, 0x3f88980f, 0xb36ed17f, "
    "0x3f8b95c2, 0xb24e0611, 0x3f8ea43a, 0xb3517dda, "
    "0x3f91c3d3, 0x334b2481, 0x3f94f4f0, 0xb31586de, "
    "0x3f9837f0, 0x33092801, 0x3f9b8d3a, 0xb2e6f467, "
    "0x3f9ef532, 0x331b85f2, 0x3fa27043, 0x3099b6f1, "
    "0x3fa5fed7, 0xb3051aa9, 0x3fa9a15b, 0xb2e2a0db, "
    "0x3fad583f, 0xb2006c56, 0x3fb123f6, 0xb3365942, "
    "0x3fb504f3, 0x329302ae, 0x3fb8fbaf, 0x32c595dc, "
    "0x3fbd08a4, 0xb302e5a2, 0x3fc12c4d, 0xb28e10a1, "
    "0x3fc5672a, 0x31b3d0e5, 0x3fc9b9be, 0xb31a472b, "
    "0x3fce248c, 0x31d1daf2, 0x3fd2a81e, 0xb305bf64, "
    "0x3fd744fd, 0xb27ce183, 0x3fdbfbb8, 0xb2f26443, "
    "0x3fe0ccdf, 0xb1b4b0da, 0x3fe5b907, 0xb1da8a8f, "
    "0x3feac0c7, 0xb1d290be, 0x3fefe4ba, 0xb2d5b899, "
    "0x3ff5257d, 0x31b0a147, 0x3ffa83b3, 0xb2156afc")
#define lbi_pow_pair_rows lbi_pow_pair_rows_in_ptx()
#elif defined(LBI_BY_COLUMNS)
#if LBI_BY_COLUMNS(32)
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_pow_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_pow_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F, 0x1.059b0ep+0F, 0x1.0b5586p+0F, 0x1.11301ep+0F,
    0x1.172b84p+0F, 0x1.1d4874p+0F, 0x1.2387a6p+0F, 0x1.29e9ep+0F,
    0x1.306fep+0F, 0x1.371a74p+0F, 0x1.3dea64p+0F, 0x1.44e086p+0F,
    0x1.4bfdaep+0F, 0x1.5342b6p+0F, 0x1.5ab07ep+0F, 0x1.6247ecp+0F,
    0x1.6a09e6p+0F, 0x1.71f75ep+0F, 0x1.7a1148p+0F, 0x1.82589ap+0F,
    0x1.8ace54p+0F, 0x1.93737cp+0F, 0x1.9c4918p+0F, 0x1.a5503cp+0F,
    0x1.ae89fap+0F, 0x1.b7f77p+0F, 0x1.c199bep+0F, 0x1.cb720ep+0F,
    0x1.d5818ep+0F, 0x1.dfc974p+0F, 0x1.ea4afap+0F, 0x1.f50766p+0F,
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
return lbi_pow_pair_rows; }
#define lbi_pow_pair_rows lbi_pow_pair_rows_inside()
#endif
#else
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_pow_pair_rows_inside())[64] {
#endif
LBI_TABLE float lbi_pow_pair_rows[64] __attribute__((aligned(128))) = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F, 0x0p+0F, 0x1.059b0ep+0F, -0x1.947416p-25F,
    0x1.0b5586p+0F, 0x1.8d96d4p-25F, 0x1.11301ep+0F, -0x1.dda2fep-25F,
    0x1.172b84p+0F, -0x1.9c0c22p-27F, 0x1.1d4874p+0F, -0x1.a2fbb4p-25F,
    0x1.2387a6p+0F, 0x1.964902p-25F, 0x1.29e9ep+0F, -0x1.2b0dbcp-25F,
    0x1.306fep+0F, 0x1.125002p-25F, 0x1.371a74p+0F, -0x1.cde8cep-26F,
    0x1.3dea64p+0F, 0x1.370be4p-25F, 0x1.44e086p+0F, 0x1.336de2p-30F,
    0x1.4bfdaep+0F, -0x1.0a3552p-25F, 0x1.5342b6p+0F, -0x1.c541b6p-26F,
    0x1.5ab07ep+0F, -0x1.00d8acp-27F, 0x1.6247ecp+0F, -0x1.6cb284p-25F,
    0x1.6a09e6p+0F, 0x1.26055cp-26F, 0x1.71f75ep+0F, 0x1.8b2bb8p-26F,
    0x1.7a1148p+0F, -0x1.05cb44p-25F, 0x1.82589ap+0F, -0x1.1c2142p-26F,
    0x1.8ace54p+0F, 0x1.67a1cap-28F, 0x1.93737cp+0F, -0x1.348e56p-25F,
    0x1.9c4918p+0F, 0x1.a3b5e4p-28F, 0x1.a5503cp+0F, -0x1.0b7ec8p-25F,
    0x1.ae89fap+0F, -0x1.f9c306p-27F, 0x1.b7f77p+0F, -0x1.e4c886p-26F,
    0x1.c199bep+0F, -0x1.6961b4p-28F, 0x1.cb720ep+0F, -0x1.b5151ep-28F,
    0x1.d5818ep+0F, -0x1.a5217cp-28F, 0x1.dfc974p+0F, -0x1.ab7132p-26F,
    0x1.ea4afap+0F, 0x1.61428ep-28F, 0x1.f50766p+0F, -0x1.2ad5f8p-27F
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_pow_pair_rows; }
#define lbi_pow_pair_rows lbi_pow_pair_rows_inside()
#endif
#endif
#endif
#define LBI_POW_PAIR_ROWS lbi_pow_pair_rows, 32

/* Below the first |z| gives a normal result, and from the second 0 or infinity. */
#define LBI_POW_PAIR_NORMAL 0x42ae0000U /* 87 */
#define LBI_POW_PAIR_LIMIT 0x42d20000U /* 105 */

/* Beyond this y every result is 0, 1 or infinity. */
#define LBI_POW_PAIR_HUGE 0x53800000U /* 1.09951163e+12 */

/* (e^s - 1 - s) / s^2. */
#define LBI_POW_PAIR_TERMS 0x1p-1F, 0x1.5555b8p-3F, 0x1.5555a6p-5F

/* The relative error: a constant, and multiples of |z|, |y L.low| and s^2. */
#define LBI_POW_PAIR_ERRORS 0x1.88p-45F, 0x1.66p-42F, 0x1.f2p-22F, 0x1.e2p-23F

#endif
