/* Generated from kernel/math/inverse/atan_f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_ATAN_F32_DOUBLES_H
#define LBI_CONSTANTS_INVERSE_ATAN_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* Where j steps up in atan: tan(pi/8) and tan(3 pi/8). */
#define LBI_ATAN_LOW 0x3ed413cdU /* 0.414213568 */
#define LBI_ATAN_HIGH 0x401a827aU /* 2.41421366 */

/* Where j steps in atan2, as a difference of the operands' bits. */
#define LBI_ATAN2_STEP 0x00a20000U

/* P, where atan(s) = s * P(s^2), and the whole angle's error. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_atan_poly[] = {
    0x1.fffffffffe68fp-1,
    -0x1.5555554bf458dp-2,
    0x1.99999080b4b9p-3,
    -0x1.24909922adp-3,
    0x1.c6cd34224bac6p-4,
    -0x1.705e6fb4f55c2p-4,
    0x1.1dce79bdc41b2p-4,
    -0x1.34f277ff67b9dp-5,
};
#endif
#define LBI_ATAN_ERR 6541
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_atan2_poly[] = {
    0x1.fffffffffcdefp-1,
    -0x1.5555554479927p-2,
    0x1.99998aa8eb4c4p-3,
    -0x1.248fc0ae81724p-3,
    0x1.c6afa882530cp-4,
    -0x1.6f57827a2af7dp-4,
    0x1.194dac7ba464ap-4,
    -0x1.258453264d5ep-5,
};
#endif
#define LBI_ATAN2_ERR 13982
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_quarter_pi = 0x1.921fb54442d18p-1;
#endif

#endif
