/* Generated from kernel/math/log/floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_LOG_FLOATS_H
#define LBI_CONSTANTS_LOG_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* m = 1 + f lies in [pivot, 2 pivot). */
#define LBI_LOG_SINGLE_PIVOT 0x3f3504f0U /* 0.70710659 */

/* For each base: P, where log(1 + f) = f P(f); and log(2). */

/* Fits within 6 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_log_floats_inside())[9] {
#endif
LBI_TABLE float lbi_log_floats[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    -0x1.fffffap-2F,
    0x1.5556f2p-2F,
    -0x1.0004bp-2F,
    0x1.98d336p-3F,
    -0x1.535a3cp-3F,
    0x1.317e24p-3F,
    -0x1.251408p-3F,
    0x1.660ed2p-4F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log_floats; }
#define lbi_log_floats lbi_log_floats_inside()
#endif
#define LBI_FLOAT_LN_2 0x1.62e43p-1F

/* Fits within 5 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_log2_floats_inside())[9] {
#endif
LBI_TABLE float lbi_log2_floats[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.715476p+0F,
    -0x1.71547p-1F,
    0x1.ec736ep-2F,
    -0x1.715c5p-2F,
    0x1.26dcd2p-2F,
    -0x1.e9655ap-3F,
    0x1.b93f92p-3F,
    -0x1.a812e2p-3F,
    0x1.027af6p-3F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log2_floats; }
#define lbi_log2_floats lbi_log2_floats_inside()
#endif
#define LBI_FLOAT_LOG2_2 0x1p+0F

/* Fits within 8 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_log10_floats_inside())[9] {
#endif
LBI_TABLE float lbi_log10_floats[9] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.bcb7bp-2F,
    -0x1.bcb7aap-3F,
    0x1.287ccap-3F,
    -0x1.bcc1bep-4F,
    0x1.62f08p-4F,
    -0x1.268b4cp-4F,
    0x1.0a6dc4p-4F,
    -0x1.003666p-4F,
    0x1.35c5bap-5F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_log10_floats; }
#define lbi_log10_floats lbi_log10_floats_inside()
#endif
#define LBI_FLOAT_LOG10_2 0x1.344136p-2F

#endif
