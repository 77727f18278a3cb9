/* Generated from kernel/math/erf/f16_floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ERF_F16_FLOATS_H
#define LBI_CONSTANTS_ERF_F16_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* From here on erf rounds to 1 in both formats. */
#define LBI_ERF_SINGLE_LIMIT 0x1.6p+1F

/* P, where erf(x) = x / sqrt(x^2 + 2^P(x^2)). The fit is weighted by its effect on erf. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_erf_floats_inside())[8] {
#endif
LBI_TABLE float lbi_erf_floats[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    -0x1.64de2cp-2F,
    -0x1.c00dbep-1F,
    -0x1.2b0bdap-4F,
    0x1.9d4426p-9F,
    0x1.bf19aap-11F,
    -0x1.7e7f9p-13F,
    0x1.fa80b6p-17F,
    -0x1.02f31ap-21F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erf_floats; }
#define lbi_erf_floats lbi_erf_floats_inside()
#endif

/* For each tail and format: P; the step in t; and the limit, beyond which the tail rounds to 0. */

/* Fits within 14 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_erfc_f16_tail_inside())[8] {
#endif
LBI_TABLE float lbi_erfc_f16_tail[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.21fb8ep-2F,
    0x1.11273ap-2F,
    0x1.5a2d3ap-2F,
    -0x1.eaa9a2p-4F,
    0x1.492032p-1F,
    -0x1.2f4714p-1F,
    0x1.a4cf16p-3F,
    -0x1.8bf5b2p-6F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erfc_f16_tail; }
#define lbi_erfc_f16_tail lbi_erfc_f16_tail_inside()
#endif
#define LBI_ERFC_F16_TAIL 0x1p-1F, 0x1p+2F

/* Fits within 97 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_erfc_bf16_tail_inside())[8] {
#endif
LBI_TABLE float lbi_erfc_bf16_tail[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.b0beecp-3F,
    0x1.badcbp-3F,
    0x1.4e961ep-3F,
    0x1.2c857p-2F,
    -0x1.3034d8p-3F,
    0x1.a196fp-2F,
    -0x1.2b8a74p-3F,
    0x1.552142p-9F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_erfc_bf16_tail; }
#define lbi_erfc_bf16_tail lbi_erfc_bf16_tail_inside()
#endif
#define LBI_ERFC_BF16_TAIL 0x1.8p-2F, 0x1.4p+3F

/* Fits within 11 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_gelu_f16_tail_inside())[8] {
#endif
LBI_TABLE float lbi_gelu_f16_tail[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.3323ap-3F,
    0x1.26d886p-3F,
    0x1.52be3p-3F,
    -0x1.7ad25cp-5F,
    0x1.42c258p-2F,
    -0x1.74b392p-2F,
    0x1.4d8b78p-3F,
    -0x1.bd75f8p-6F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_gelu_f16_tail; }
#define lbi_gelu_f16_tail lbi_gelu_f16_tail_inside()
#endif
#define LBI_GELU_F16_TAIL 0x1.8p-2F, 0x1.8p+2F

/* Fits within 76 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_gelu_bf16_tail_inside())[8] {
#endif
LBI_TABLE float lbi_gelu_bf16_tail[8] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.98211ap-4F,
    0x1.9ea6fep-4F,
    0x1.57ec9ep-4F,
    0x1.ca5c66p-4F,
    0x1.95a72ap-7F,
    0x1.2f5e7ep-4F,
    0x1.7e3984p-5F,
    -0x1.e905f8p-6F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_gelu_bf16_tail; }
#define lbi_gelu_bf16_tail lbi_gelu_bf16_tail_inside()
#endif
#define LBI_GELU_BF16_TAIL 0x1p-2F, 0x1.cp+3F

#endif
