/* Generated from kernel/math/trig/floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_FLOATS_H
#define LBI_CONSTANTS_TRIG_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* 1/pi; and pi as three floats, all positive so that a zero keeps its sign. */
#define LBI_FLOAT_INV_PI 0x1.45f306p-2F
#define LBI_FLOAT_PI_1 0x1.921fb4p+1F
#define LBI_FLOAT_PI_2 0x1.4442dp-23F
#define LBI_FLOAT_PI_3 0x1.846988p-47F

/* The reduction serves |x| below this. */
#define LBI_TRIG_SINGLE_LIMIT 0x48000000U /* 131072 */

/* P, where sin(r) = r P(r^2). */

/* Fits within 2 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_sin_floats_inside())[5] {
#endif
LBI_TABLE float lbi_sin_floats[5] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    -0x1.55554ap-3F,
    0x1.110e92p-7F,
    -0x1.9f64aep-13F,
    0x1.5d2308p-19F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_sin_floats; }
#define lbi_sin_floats lbi_sin_floats_inside()
#endif

/* P and Q, where tan(r) = r P(r^2) / (1 - Q r^2). */

/* Fits within 1 tenths of 2^-24, relative. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const float (&lbi_tan_floats_inside())[4] {
#endif
LBI_TABLE float lbi_tan_floats[4] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1p+0F,
    -0x1.26b6aep-4F,
    -0x1.cd6598p-10F,
    -0x1.34c332p-14F,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_tan_floats; }
#define lbi_tan_floats lbi_tan_floats_inside()
#endif
#define LBI_TAN_SINGLE_Q 0x1.9f02f6p-2F

#endif
