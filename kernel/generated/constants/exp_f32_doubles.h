/* Generated from kernel/math/exp/f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F32_DOUBLES_H
#define LBI_CONSTANTS_EXP_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* 2^r for |r| <= 1/2. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_exp2_poly[] = {
    0x1.ffffffffff7a3p-1,
    0x1.62e42fef8615ep-1,
    0x1.ebfbdff931a34p-3,
    0x1.c6b08dd46d3d7p-5,
    0x1.3b2ab5c524986p-7,
    0x1.5d87483851ba2p-10,
    0x1.430acca94244ap-13,
    0x1.00dad25261bcp-16,
    0x1.61afc979a9f98p-20,
};
LBI_COEFFICIENT double lbi_log2_e = 0x1.71547652b82fep+0;
LBI_COEFFICIENT double lbi_log2_10 = 0x1.a934f0979a371p+1;
#endif

/* The polynomial, and two roundings in the exponent x * log2(base). */
#define LBI_EXP_ERR 7209

#endif
