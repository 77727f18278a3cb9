/* Generated from kernel/math/inverse/f32_accurate.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_F32_ACCURATE_H
#define LBI_CONSTANTS_INVERSE_F32_ACCURATE_H

#include <lastbit/kernel/target/target.h>

/* Below this the odd ones round to x: x^2 / 3 < 2^-25. */
#define LBI_ARC_TINY 0x39800000U /* 0.000244140625 */

/* Multiples of pi/4. None is near a midpoint of a 16-bit format. */
#define LBI_F32_QUARTER_PI 0x3f490fdbU /* 0.785398185 */
#define LBI_F32_HALF_PI 0x3fc90fdbU /* 1.57079637 */
#define LBI_F32_THREE_QUARTERS_PI 0x4016cbe4U /* 2.3561945 */
#define LBI_F32_PI 0x40490fdbU /* 3.14159274 */
#define LBI_Q126_QUARTER_PI LBI_U64(0x3243f6a8885a308d), LBI_U64(0x313198a2e0370734)

/* Q32. */
#define LBI_Q32_TAN_EIGHTH_PI 0x6a09e667U

/* atan(s) = s - c[0] s^3 + c[1] s^5 - ... within 2^-64, relative, up to tan(pi/8). Q128. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u64 (&lbi_arctangent_series_inside())[13][2] {
#endif
LBI_TABLE lbi_u64 lbi_arctangent_series[13][2] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    {LBI_U64(0x5555555555555527), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x333333333332df56), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x249249249213fa01), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x1c71c71c60c5a4cf), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x1745d171261cf2a4), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x13b13aaf7884f45c), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x111108cb4d9dba15), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x0f0e95040dc9b7d5), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x0d7448119ecff5e4), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x0c0bd57ccb4300cb), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x0a617090f30be8ce), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x07945ff754a850cd), LBI_U64(0x0000000000000000)},
    {LBI_U64(0x03526f597ebf4f94), LBI_U64(0x0000000000000000)},
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_arctangent_series; }
#define lbi_arctangent_series lbi_arctangent_series_inside()
#endif

#endif
