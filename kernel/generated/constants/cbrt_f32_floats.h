/* Generated from kernel/math/cbrt/f32_floats.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_CBRT_F32_FLOATS_H
#define LBI_CONSTANTS_CBRT_F32_FLOATS_H

#include <lastbit/kernel/target/target.h>

/* Less a third of x's bits, this is near x^(-1/3). */
#define LBI_CBRT_SEED 0x54a31269U

/* P(t) = (1 + t)^(-2/3), as bits. */
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const lbi_u32 (&lbi_cbrt_poly_inside())[6] {
#endif
LBI_TABLE lbi_u32 lbi_cbrt_poly[6] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x3f800000U /* 1 */,
    0xbf2aaa9dU /* -0.666665852 */,
    0x3f0e366aU /* 0.555517793 */,
    0xbefcf892U /* -0.494083941 */,
    0x3eebf80eU /* 0.460876882 */,
    0xbed24464U /* -0.410678029 */,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_cbrt_poly; }
#define lbi_cbrt_poly lbi_cbrt_poly_inside()
#endif
#define LBI_CBRT_DEGREE 5

/* Bounds on the third in Newton's step. */
#define LBI_CBRT_LEAST 0x3eaaaaa1U /* 0.333333045 */
#define LBI_CBRT_MOST 0x3eaaaab4U /* 0.333333611 */

/* From here up, underflow costs x - g^3 under 2^-70 x. Smaller inputs are scaled. */
#define LBI_CBRT_TINY 0x18800000U /* 3.30872245e-24 */
#define LBI_CBRT_UP 0x63800000U /* 4.72236648e+21 */
#define LBI_CBRT_DOWN 0x33800000U /* 5.96046448e-08 */

#endif
