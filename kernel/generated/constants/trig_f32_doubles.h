/* Generated from kernel/math/trig/f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_TRIG_F32_DOUBLES_H
#define LBI_CONSTANTS_TRIG_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* 1/pi as high + low. High is rounded down, so that low is positive and -0 stays -0. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_inv_pi_high = 0x1.45f306dc9c882p-2;
LBI_COEFFICIENT double lbi_inv_pi_low = 0x1.4a7f09d5f47d5p-55;
#endif

/* From here up, 1/pi comes from the tables. */
#define LBI_TRIG_HUGE 0x4b800000U /* 16777216 */

/* 1/pi less the bits that add only whole turns, by x's exponent field / 8. */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_huge_inv_pi_high_inside())[32] {
#endif
LBI_TABLE double lbi_huge_inv_pi_high[32] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.45f306dc9c882p-2,
    0x1.f306dc9c882a5p-10,
    0x1.06dc9c882a53fp-18,
    0x1.b9391054a7f09p-27,
    0x1.391054a7f09d5p-35,
    0x1.1054a7f09d5f4p-43,
    0x1.529fc2757d1f5p-53,
    0x1.4fe13abe8fa9ap-60,
    0x1.f84eafa3ea69bp-66,
    0x1.3abe8fa9a6eep-76,
    0x1.5f47d4d377036p-83,
    0x1.a3ea69bb81b6cp-90,
    0x1.ea69bb81b6c52p-98,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_huge_inv_pi_high; }
#define lbi_huge_inv_pi_high lbi_huge_inv_pi_high_inside()
#endif
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_huge_inv_pi_low_inside())[32] {
#endif
LBI_TABLE double lbi_huge_inv_pi_low[32] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.4a7f09d5f47d5p-55,
    0x1.fc2757d1f534ep-65,
    0x1.09d5f47d4d377p-71,
    0x1.abe8fa9a6ee07p-80,
    0x1.e8fa9a6ee06dbp-88,
    0x1.f534ddc0db629p-97,
    0x1.a6ee06db14acdp-108,
    0x1.bb81b6c52b328p-114,
    0x1.7036d8a5664f1p-119,
    0x1.b6c52b3278872p-130,
    0x1.b14acc9e21c82p-136,
    0x1.4acc9e21c821p-144,
    0x1.664f10e4107f9p-151,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_huge_inv_pi_low; }
#define lbi_huge_inv_pi_low lbi_huge_inv_pi_low_inside()
#endif
#endif

/* What a huge argument adds to the errors below. */
#define LBI_TRIG_HUGE_ERR 8747

/* P, where sin(pi r) = r * P(r^2) for |r| <= 1/2. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_sin_poly[] = {
    0x1.921fb54442b5fp+1,
    -0x1.4abbce6247ed9p+2,
    0x1.466bc66dc81ddp+1,
    -0x1.32d2c96c6d5ep-1,
    0x1.5076fea17798dp-4,
    -0x1.e297d027aaaep-8,
    0x1.d4ec6e43b592bp-12,
};
#endif

/* The polynomial, one product, and the reduction where it cancels most. */
#define LBI_SIN_ERR 583

/* P, where tan(pi r) = r * P(r^2) / (1/4 - r^2) for |r| <= 1/4. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_tan_poly[] = {
    0x1.921fb54443226p-1,
    -0x1.1d8f9b8903604p-1,
    -0x1.1401f6b1b5877p-3,
    -0x1.af3753c9c55b7p-5,
    -0x1.6fd5117aa16dbp-6,
    -0x1.602770f2dcbf2p-7,
};
#endif

/* The same, with the denominator and the quotient. */
#define LBI_TAN_ERR 1675

/* P, where tan(pi r) = r * P(r^2) for |r| <= 1/256. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_short_tan_poly[] = {
    0x1.921fb54442d41p+1,
    0x1.4abbce56e247dp+3,
    0x1.46736c093435cp+5,
};
#endif

/* -tan(n pi / 128). The pole is a number so large that the sum rule gives -1 / tan(pi r). */
#if LBI_HAS_WIDE
#ifdef LBI_TABLES_IN_FUNCTIONS
LBI_INLINE const double (&lbi_minus_tangents_inside())[128] {
#endif
LBI_TABLE double lbi_minus_tangents[128] = {
#if !defined(LBI_TABLES_IN_FUNCTIONS) || defined(__CUDA_ARCH__)
    0x0p+0,
    -0x1.92346247a91fp-6,
    -0x1.927278a3b1162p-5,
    -0x1.2e239ccff3831p-4,
    -0x1.936bb8c5b2da2p-4,
    -0x1.f93183a8db9e9p-4,
    -0x1.2fcac73a6064p-3,
    -0x1.635c990ce0d36p-3,
    -0x1.975f5e0553158p-3,
    -0x1.cbe4ceb4b4cf2p-3,
    -0x1.007fa758626aep-2,
    -0x1.1b6103d3597e9p-2,
    -0x1.36a08355c63dcp-2,
    -0x1.5248ae1701b17p-2,
    -0x1.6e649f7d78649p-2,
    -0x1.8b00196b3d022p-2,
    -0x1.a827999fcef32p-2,
    -0x1.c5e87185e67b6p-2,
    -0x1.e450e0d273e7ap-2,
    -0x1.01b819b5a7cf7p-1,
    -0x1.11ab7190834ecp-1,
    -0x1.220b5ef047825p-1,
    -0x1.32e1889047ffdp-1,
    -0x1.44386db9ce5dbp-1,
    -0x1.561b82ab7f99p-1,
    -0x1.6897514751db6p-1,
    -0x1.7bb99ed2990cfp-1,
    -0x1.8f9197bf85eebp-1,
    -0x1.a43002ae4285p-1,
    -0x1.b9a77c18c1af2p-1,
    -0x1.d00cbc7384d2ep-1,
    -0x1.e776eafc91706p-1,
    -0x1p+0,
    -0x1.0ce29d0883c99p+0,
    -0x1.1a73d55278c4bp+0,
    -0x1.28c66fdaf8f09p+0,
    -0x1.37efd8d87607ep+0,
    -0x1.48089f8bf42ccp+0,
    -0x1.592d11142fa55p+0,
    -0x1.6b7df862652p+0,
    -0x1.7f218e25a7461p+0,
    -0x1.9444a7462122ap+0,
    -0x1.ab1c35d8a74eap+0,
    -0x1.c3e738086bc0fp+0,
    -0x1.def13b73c1406p+0,
    -0x1.fc95abad6cf4ap+0,
    -0x1.0ea21d716fbf7p+1,
    -0x1.20c36c6a7f38ep+1,
    -0x1.3504f333f9de6p+1,
    -0x1.4bd3d87fe065p+1,
    -0x1.65bc6cc825147p+1,
    -0x1.837626d70fdb8p+1,
    -0x1.a5f59e90600ddp+1,
    -0x1.ce885653127e7p+1,
    -0x1.ff01305ecd8dcp+1,
    -0x1.1d0143e71565fp+2,
    -0x1.41bfee2424771p+2,
    -0x1.70d751908c1b1p+2,
    -0x1.af73f4ca3310fp+2,
    -0x1.0372fb36b87e2p+3,
    -0x1.44e6c595afdccp+3,
    -0x1.b1d03c03d2f7fp+3,
    -0x1.45affed201b55p+4,
    -0x1.45e2455e4aaa7p+5,
    0x1p+100,
    0x1.45e2455e4aaa7p+5,
    0x1.45affed201b55p+4,
    0x1.b1d03c03d2f7fp+3,
    0x1.44e6c595afdccp+3,
    0x1.0372fb36b87e2p+3,
    0x1.af73f4ca3310fp+2,
    0x1.70d751908c1b1p+2,
    0x1.41bfee2424771p+2,
    0x1.1d0143e71565fp+2,
    0x1.ff01305ecd8dcp+1,
    0x1.ce885653127e7p+1,
    0x1.a5f59e90600ddp+1,
    0x1.837626d70fdb8p+1,
    0x1.65bc6cc825147p+1,
    0x1.4bd3d87fe065p+1,
    0x1.3504f333f9de6p+1,
    0x1.20c36c6a7f38ep+1,
    0x1.0ea21d716fbf7p+1,
    0x1.fc95abad6cf4ap+0,
    0x1.def13b73c1406p+0,
    0x1.c3e738086bc0fp+0,
    0x1.ab1c35d8a74eap+0,
    0x1.9444a7462122ap+0,
    0x1.7f218e25a7461p+0,
    0x1.6b7df862652p+0,
    0x1.592d11142fa55p+0,
    0x1.48089f8bf42ccp+0,
    0x1.37efd8d87607ep+0,
    0x1.28c66fdaf8f09p+0,
    0x1.1a73d55278c4bp+0,
    0x1.0ce29d0883c99p+0,
    0x1p+0,
    0x1.e776eafc91706p-1,
    0x1.d00cbc7384d2ep-1,
    0x1.b9a77c18c1af2p-1,
    0x1.a43002ae4285p-1,
    0x1.8f9197bf85eebp-1,
    0x1.7bb99ed2990cfp-1,
    0x1.6897514751db6p-1,
    0x1.561b82ab7f99p-1,
    0x1.44386db9ce5dbp-1,
    0x1.32e1889047ffdp-1,
    0x1.220b5ef047825p-1,
    0x1.11ab7190834ecp-1,
    0x1.01b819b5a7cf7p-1,
    0x1.e450e0d273e7ap-2,
    0x1.c5e87185e67b6p-2,
    0x1.a827999fcef32p-2,
    0x1.8b00196b3d022p-2,
    0x1.6e649f7d78649p-2,
    0x1.5248ae1701b17p-2,
    0x1.36a08355c63dcp-2,
    0x1.1b6103d3597e9p-2,
    0x1.007fa758626aep-2,
    0x1.cbe4ceb4b4cf2p-3,
    0x1.975f5e0553158p-3,
    0x1.635c990ce0d36p-3,
    0x1.2fcac73a6064p-3,
    0x1.f93183a8db9e9p-4,
    0x1.936bb8c5b2da2p-4,
    0x1.2e239ccff3831p-4,
    0x1.927278a3b1162p-5,
    0x1.92346247a91fp-6,
#endif
};
#ifdef LBI_TABLES_IN_FUNCTIONS
return lbi_minus_tangents; }
#define lbi_minus_tangents lbi_minus_tangents_inside()
#endif
#endif

/* tan(pi r) is no larger than the sum, and the row twice as large; likewise the denominator. */
#define LBI_TABLE_TAN_ERR 78

#endif
