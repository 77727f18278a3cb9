/* Generated from kernel/math/inverse/asin_f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_INVERSE_ASIN_F32_DOUBLES_H
#define LBI_CONSTANTS_INVERSE_ASIN_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* asin(x) = x P(t) / Q(t), where t = sqrt(1 - x^2). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_asin_top[] = {
    0x1.0115618fff6dbp+5,
    0x1.a9386f638ef6ep+5,
    0x1.a6d87d05a99e8p+4,
    0x1.f5e1900c14951p+1,
    0x1.abdff172215cbp-5,
    -0x1.396d82b15603fp-10,
};
LBI_COEFFICIENT double lbi_asin_bottom[] = {
    0x1.4754330b776d7p+4,
    0x1.76e551502f0ccp+5,
    0x1.236e06a446f1ep+5,
    0x1.5e0cf0792ea2fp+3,
    0x1p+0,
};
#endif

/* Those; t's error, which the ratio passes on less than once; the quotient and the product. */
#define LBI_ASIN_ERR 4001

/* acos(t) = sqrt(1 - t) P(t) / Q(t). */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_acos_top[] = {
    0x1.80fcbeedd68e9p+6,
    0x1.519c5e7cfc521p+7,
    0x1.73403f8cbd5c5p+6,
    0x1.118fcbce2024p+4,
    0x1.5506a1712be38p-1,
    -0x1.4a0733e2b0f65p-8,
};
LBI_COEFFICIENT double lbi_acos_bottom[] = {
    0x1.ea2e589ede7f7p+5,
    0x1.cf57f9aff5a5bp+6,
    0x1.1dc0df06b98fp+6,
    0x1.00f21aab97f9cp+4,
    0x1p+0,
};
LBI_COEFFICIENT double lbi_minus_pi = -0x1.921fb54442d18p+1;
#endif

/* Those; the root, the quotient and the product; pi, at most twice the result, and the sum. */
#define LBI_ACOS_ERR 1225

#endif
