/* Generated from kernel/math/erf/f32_tail.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ERF_F32_TAIL_H
#define LBI_CONSTANTS_ERF_F32_TAIL_H

#include <lastbit/kernel/target/target.h>

/* From here up erf rounds to 1. */
#define LBI_ERF_LIMIT 0x407c0000U /* 3.9375 */

/* erf(x) / x, in x^2 less the centre. */
#define LBI_ERF_CENTRE 8
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_erf_low[] = {
    0x1.6a040781a5d83p-2,
    -0x1.69a0ccda58bbdp-6,
    0x1.0dabaf036c17ep-9,
    -0x1.b92e95aceaaa7p-13,
    0x1.717efd5f657cap-16,
    -0x1.3215daf84e339p-19,
    0x1.ea97d3153a45ep-23,
    -0x1.76e82c0480accp-26,
    0x1.0ed62d7e549c1p-29,
    -0x1.7037ff09f76d3p-33,
    0x1.d6213cc36c479p-37,
    -0x1.19e97ee27f71ep-40,
    0x1.3e8fb30a5ab69p-44,
    -0x1.52ed9d441f3eap-48,
};
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_erf_high_inside())[8] {
#endif
LBI_TABLE double lbi_erf_high[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.4f145p-52,
    -0x1.3acb8p-56,
    0x1.33dc3p-60,
    -0x1.123ddp-64,
    0x1.1d2dep-69,
    -0x1.5b8b7p-74,
    0x1.a6fcdp-77,
    -0x1.5661fp-81,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erf_high; }
#define lbi_erf_high lbi_erf_high_inside()
#endif
#endif
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_erf_q61_inside())[22] {
#endif
LBI_TABLE lbi_u64 lbi_erf_q61[22] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x0b50203c0d2ec180),
    LBI_U64(0xfa597ccc969d10c0),
    LBI_U64(0x0436aebc0db05f80),
    LBI_U64(0xfc8da2d4a62aab20),
    LBI_U64(0x02e2fdfabecaf940),
    LBI_U64(0xfd9bd44a0f6398e0),
    LBI_U64(0x01ea97d3153a45e0),
    LBI_U64(0xfe8917d3fb7f5340),
    LBI_U64(0x010ed62d7e549c10),
    LBI_U64(0xff47e4007b044968),
    LBI_U64(0x0075884f30db11e4),
    LBI_U64(0xffb985a047602388),
    LBI_U64(0x0027d1f6614b56d2),
    LBI_U64(0xffead1262bbe0c16),
    LBI_U64(0x000a78a280000000),
    LBI_U64(0xfffb14d200000000),
    LBI_U64(0x000267b860000000),
    LBI_U64(0xfffeedc230000000),
    LBI_U64(0x0000474b78000000),
    LBI_U64(0xffffea4749000000),
    LBI_U64(0x00001a6fcd000000),
    LBI_U64(0xfffff54cf0800000),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erf_q61; }
#define lbi_erf_q61 lbi_erf_q61_inside()
#endif

/* The polynomial, and one product. */
#define LBI_ERF_ERR 9831
#define LBI_ERF_FIXED_ERR 78668

/* From here up erfc rounds to 0. */
#define LBI_ERFC_LIMIT 0x41230000U /* 10.1875 */

/* Below this erfc is normal. */
#define LBI_ERFC_NORMAL 0x41130000U /* 9.1875 */

/* erfc(a). */
#define LBI_ERFC_SQUARINGS 5
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_erfc_low[] = {
    0x1.0fd9bafa0638dp-2,
    -0x1.a5e6b9f48ccdap-4,
    0x1.86758f9b9618ap-7,
    0x1.138f07254ee39p-11,
    -0x1.d69fc54ec53a8p-13,
    0x1.46e9932b6566dp-17,
    0x1.d6b39a3df64a2p-20,
    -0x1.8ec0b97a580d8p-23,
    -0x1.25d41e861e91ap-28,
    0x1.81cff261da262p-30,
    -0x1.7f9b712ebccd2p-36,
    -0x1.088c4da9680e4p-37,
    0x1.a6e65fa86cf96p-42,
    0x1.b6b2f54bee75p-46,
};
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_erfc_high_inside())[13] {
#endif
LBI_TABLE double lbi_erfc_high[13] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    -0x1.8p+2,
    0x1.5ad43p+1,
    0x1.734cbp+2,
    -0x1.812ccp-49,
    -0x1.0c61cp-54,
    0x1.faa05p-56,
    0x1.966f9p-59,
    -0x1.05ed9p-60,
    -0x1.b8946p-64,
    0x1.3ac03p-66,
    0x1.78b9ap-69,
    -0x1.8bd7bp-73,
    -0x1.f2a27p-76,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erfc_high; }
#define lbi_erfc_high lbi_erfc_high_inside()
#endif
#endif
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_erfc_q61_inside())[24] {
#endif
LBI_TABLE lbi_u64 lbi_erfc_q61[24] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x087ecdd7d031c680),
    LBI_U64(0xe5a19460b7332600),
    LBI_U64(0x186758f9b9618a00),
    LBI_U64(0x089c78392a771c80),
    LBI_U64(0xe29603ab13ac5800),
    LBI_U64(0x0a374c995b2b3680),
    LBI_U64(0x0eb59cd1efb25100),
    LBI_U64(0xf389fa342d3f9400),
    LBI_U64(0xfdb457c2f3c2dcc0),
    LBI_U64(0x06073fc987689880),
    LBI_U64(0xff40324768a19970),
    LBI_U64(0xfdeee764ad2fe380),
    LBI_U64(0x00d3732fd4367cb0),
    LBI_U64(0x006dacbd52fb9d40),
    LBI_U64(0xff9fb4d000000000),
    LBI_U64(0xffef39e400000000),
    LBI_U64(0x003f540a00000000),
    LBI_U64(0x0032cdf200000000),
    LBI_U64(0xff7d093800000000),
    LBI_U64(0xff91dae800000000),
    LBI_U64(0x009d601800000000),
    LBI_U64(0x00bc5cd000000000),
    LBI_U64(0xff9d0a1400000000),
    LBI_U64(0xff83576400000000),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erfc_q61; }
#define lbi_erfc_q61 lbi_erfc_q61_inside()
#endif
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_erfc_setup_inside())[3] {
#endif
LBI_TABLE lbi_u64 lbi_erfc_setup[3] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x6000000000000000),
    LBI_U64(0x2b5a860000000000),
    LBI_U64(0x05cd32c000000000),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erfc_setup; }
#define lbi_erfc_setup lbi_erfc_setup_inside()
#endif

/* The tail, a product and a difference, which is the greater. */
#define LBI_ERFC_ERR 37126
#define LBI_ERFC_FIXED_ERR 302474

/* Below minus this, gelu has its edges. */
#define LBI_GELU_ORDINARY 0x41200000U /* 10 */

/* The normal distribution's tail beyond a. */
#define LBI_GELU_SQUARINGS 4
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_gelu_low[] = {
    0x1.ad73d66fc221bp-3,
    -0x1.56a2c7b5f4ac2p-4,
    0x1.55e15f66a08a3p-7,
    0x1.08b94484aaeafp-12,
    -0x1.68c545b80dbcbp-13,
    0x1.37c3e29ed74dfp-17,
    0x1.42acf9548c9f1p-20,
    -0x1.3fb007c026179p-23,
    -0x1.0976eeb98a33ep-29,
    0x1.284366ff45755p-30,
    -0x1.eb96e57b3e5fp-36,
    -0x1.6483a36eb5665p-38,
    0x1.4e471f3959131p-42,
    0x1.24c447c7ae671p-46,
};
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_gelu_high_inside())[10] {
#endif
LBI_TABLE double lbi_gelu_high[10] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    -0x1.8p+2,
    0x1.ea7d7p+1,
    0x1.734cbp+3,
    -0x1.0f015p-49,
    -0x1.79ea1p-58,
    0x1.1f309p-57,
    -0x1.74fe1p-63,
    -0x1.2c66dp-64,
    0x1.dc511p-70,
    0x1.66762p-71,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_gelu_high; }
#define lbi_gelu_high lbi_gelu_high_inside()
#endif
#endif
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_gelu_q61_inside())[21] {
#endif
LBI_TABLE lbi_u64 lbi_gelu_q61[21] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x06b5cf59bf0886c0),
    LBI_U64(0xea95d384a0b53e00),
    LBI_U64(0x155e15f66a08a300),
    LBI_U64(0x0422e51212ababc0),
    LBI_U64(0xe973aba47f243500),
    LBI_U64(0x09be1f14f6ba6f80),
    LBI_U64(0x0a1567caa464f880),
    LBI_U64(0xf6027fc1fecf4380),
    LBI_U64(0xfef689114675cc20),
    LBI_U64(0x04a10d9bfd15d540),
    LBI_U64(0xff0a348d4260d080),
    LBI_U64(0xfe9b7c5c914a99b0),
    LBI_U64(0x00a7238f9cac8988),
    LBI_U64(0x00493111f1eb99c4),
    LBI_U64(0xffbc3fac00000000),
    LBI_U64(0xfffe8615f0000000),
    LBI_U64(0x0011f30900000000),
    LBI_U64(0xfffd1603e0000000),
    LBI_U64(0xfff69cc980000000),
    LBI_U64(0x0001dc5110000000),
    LBI_U64(0x000599d880000000),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_gelu_q61; }
#define lbi_gelu_q61 lbi_gelu_q61_inside()
#endif
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_gelu_setup_inside())[3] {
#endif
LBI_TABLE lbi_u64 lbi_gelu_setup[3] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    LBI_U64(0x6000000000000000),
    LBI_U64(0x3d4fae0000000000),
    LBI_U64(0x0b9a658000000000),
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_gelu_setup; }
#define lbi_gelu_setup lbi_gelu_setup_inside()
#endif

/* The tail, two products and a difference, which is the greater. */
#define LBI_GELU_ERR 10855
#define LBI_GELU_FIXED_ERR 89726

/* From minus this down gelu rounds to -0. */
#define LBI_GELU_LIMIT 0x41660000U /* 14.375 */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_sqrt_half = 0x1.6a09e667f3bcdp-1;
#endif

/* erfc's tail, three products, and two roundings of a, which count 2 a^2 + 1 times. */
#define LBI_GELU_FAR_ERR 37545

#endif
