/* Generated from kernel/math/pow/f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_POW_F32_DOUBLES_H
#define LBI_CONSTANTS_POW_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* P, where log2(m) = s * P(s^2) and s = (m - 1) / (m + 1). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_pow_log2_poly[] = {
    0x1.71547652b82ffp+1,
    0x1.ec709dc39cd0ap-1,
    0x1.2776c51673e0cp-1,
    0x1.a61756a7bad5bp-2,
    0x1.484fa15f92559p-2,
    0x1.0bb8e22ecbb63p-2,
    0x1.f16ce6b5a0175p-3,
};
#endif

/* 2^r for |r| <= 1/2. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_pow_exp2_poly[] = {
    0x1.0000000000039p+0,
    0x1.62e42fefa375p-1,
    0x1.ebfbdff8157dcp-3,
    0x1.c6b08d70d2527p-5,
    0x1.3b2ab72a04cfdp-7,
    0x1.5d87fd8f8118ap-10,
    0x1.43088fda756b5p-13,
    0x1.ffce25dece4c2p-17,
    0x1.63ede2d4abed8p-20,
    0x1.b3f2d070ad878p-24,
};
#endif

/* While |z| is under this high word, the result is normal. */
#define LBI_POW_NORMAL 0x405f4000U

/* z is clamped here, where every result is already 0 or infinite. */
#define LBI_POW_LIMIT 0x1.3p+7

/* z's relative error (the logarithm, one product) times |z| log(2), and the polynomial. */
#define LBI_POW_ERR 1263

#endif
