/* Generated from gen/erf_f32.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_DATA_ERF_F32_H
#define LBI_DATA_ERF_F32_H

#include <lastbit/kernel/prim/prim.h>

/* From here up erf rounds to 1. */
#define LBI_ERF_LIMIT 0x407c0000U /* 3.9375 */

/* erf(x) / x, in x^2 + the shift. */
LBI_COEFFICIENT double lbi_erf_poly[] = {
    0x1.6a040781a5f35p-2,
    -0x1.69a0ccda59f1cp-6,
    0x1.0dabaf03560f5p-9,
    -0x1.b92e95ac9a0cdp-13,
    0x1.717efd6252c12p-16,
    -0x1.3215dafb3d966p-19,
    0x1.ea97d2effde73p-23,
    -0x1.76e82bed704d5p-26,
    0x1.0ed62dee3db2p-29,
    -0x1.7037ff61a3e34p-33,
    0x1.d6213a1f99f32p-37,
    -0x1.19e97e3921f05p-40,
    0x1.3e8fb6b9f708ep-44,
    -0x1.52ed9ec748273p-48,
    0x1.4f144d6ccd48ap-52,
    -0x1.3acb7c5c9181cp-56,
    0x1.33dc2b5368201p-60,
    -0x1.123dd76e54568p-64,
    0x1.1d2de2a7e1f34p-69,
    -0x1.5b8b644b53db4p-74,
    0x1.a6fccf0f97ca1p-77,
    -0x1.5661f3e9fad1bp-81,
};
LBI_COEFFICIENT double lbi_erf_shift = -0x1p+3;

/* The polynomial, and one product. */
#define LBI_ERF_ERR 9019

/* From here up erfc rounds to 0. */
#define LBI_ERFC_LIMIT 0x41230000U /* 10.1875 */

/* erfc(a), as lbi_tail takes it. */
LBI_COEFFICIENT double lbi_erfc_tail[] = {
    -0x1.8p+2,
    0x1.5ad42cp+1,
    0x1.734caep+2,
    0x1.0fd9bb0237e55p-2,
    -0x1.a5e6ba04e371cp-4,
    0x1.86758fb56b86bp-7,
    0x1.138f0703cbf1ap-11,
    -0x1.d69fc552b0a4p-13,
    0x1.46e9934a25d9fp-17,
    0x1.d6b39a211cb64p-20,
    -0x1.8ec0b9638aeafp-23,
    -0x1.25d41f06869ep-28,
    0x1.81cff2f7be2c8p-30,
    -0x1.7f9b74809cd3bp-36,
    -0x1.088c4dc80a873p-37,
    0x1.a6e64987891d8p-42,
    0x1.b6b303d7b1b9cp-46,
    -0x1.812bbc6fa3d8ap-49,
    -0x1.0c60cff4d2f8bp-54,
    0x1.fa97db9ca3655p-56,
    0x1.966be2211bd07p-59,
    -0x1.05e842d5b58dcp-60,
    -0x1.b88dd95244c8cp-64,
    0x1.3ab8d40f717d5p-66,
    0x1.78b3de79e8009p-69,
    -0x1.8bceb1bf3469fp-73,
    -0x1.f29a61fdca831p-76,
};
#define LBI_ERFC_TAIL lbi_erfc_tail, 27, 5

/* The tail, a product and a difference, which is the greater. */
#define LBI_ERFC_ERR 30464

/* Below minus this, gelu has its edges. */
#define LBI_GELU_ORDINARY 0x41200000U /* 10 */

/* The normal distribution's tail beyond a, as lbi_tail takes it. */
LBI_COEFFICIENT double lbi_gelu_tail[] = {
    -0x1.8p+2,
    0x1.ea7d7p+1,
    0x1.734caep+3,
    0x1.ad73d675d7783p-3,
    -0x1.56a2c7bd89b09p-4,
    0x1.55e15f77b1a03p-7,
    0x1.08b944296c25fp-12,
    -0x1.68c545a3b0a44p-13,
    0x1.37c3e283bebd5p-17,
    0x1.42acf96458969p-20,
    -0x1.3fb007cb5a316p-23,
    -0x1.0976ee87c978bp-29,
    0x1.2843672a3777fp-30,
    -0x1.eb96e74530f78p-36,
    -0x1.6483a4aa1225ap-38,
    0x1.4e471e278f9acp-42,
    0x1.24c460009ff8p-46,
    -0x1.0f014e782d148p-49,
    -0x1.79f61c8451eafp-58,
    0x1.1f3055f4f082bp-57,
    -0x1.74f2d9ce0a2fap-63,
    -0x1.2c656dab8b2e8p-64,
    0x1.dc3fb8193c80cp-70,
    0x1.667386f8d6422p-71,
};
#define LBI_GELU_TAIL lbi_gelu_tail, 24, 4


/* The tail, two products and a difference, which is the greater. */
#define LBI_GELU_ERR 9757

/* From minus this down gelu rounds to -0. */
#define LBI_GELU_LIMIT 0x41660000U /* 14.375 */
LBI_COEFFICIENT double lbi_sqrt_half = 0x1.6a09e667f3bcdp-1;

/* erfc's tail, three products, and two roundings of a, which count 2 a^2 + 1 times. */
#define LBI_GELU_FAR_ERR 30883

#endif
