/* Generated from kernel/math/exp/floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_FLOATS_H
#define LBI_CONSTANTS_EXP_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* log2(e) and log2(10), each as a sum; -log(2) likewise. */
#define LBI_FLOAT_LOG2_E_HIGH 0x1.715476p+0F
#define LBI_FLOAT_LOG2_E_LOW 0x1.4ae0cp-26F
#define LBI_FLOAT_LOG2_10_HIGH 0x1.a934fp+1F
#define LBI_FLOAT_LOG2_10_LOW 0x1.2f346ep-24F
#define LBI_FLOAT_MINUS_LN_2_HIGH (-0x1.62e43p-1F)
#define LBI_FLOAT_MINUS_LN_2_LOW 0x1.05c61p-29F

/* 2^r for |r| <= 1/2 + 2^-10. */

/* Fits within 17 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_exp2_floats_inside())[6] {
#endif
LBI_TABLE float lbi_exp2_floats[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    0x1.62e42ap-1F,
    0x1.ebf9b6p-3F,
    0x1.c6b69ap-5F,
    0x1.3ceca2p-7F,
    0x1.5bffa6p-10F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_exp2_floats; }
#define lbi_exp2_floats lbi_exp2_floats_inside()
#endif

/* P, where e^r - 1 = r P(r) for |r| <= log(2) / 2. */

/* Fits within 3 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_expm1_floats_inside())[6] {
#endif
LBI_TABLE float lbi_expm1_floats[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    0x1p-1F,
    0x1.5554aep-3F,
    0x1.555566p-5F,
    0x1.12291p-7F,
    0x1.6cb78cp-10F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_expm1_floats; }
#define lbi_expm1_floats lbi_expm1_floats_inside()
#endif

#endif
