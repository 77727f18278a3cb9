/* Generated from kernel/math/exp/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_EXP_F32_PAIRS_H
#define LBI_CONSTANTS_EXP_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* base^r for |r| <= step / 2, where base^step = 2; then 1/step, step, and its drift. */
LBI_TABLE float lbi_exp_pair[][2] = {
    {0x1p+0F, -0x1.18p-42F},
    {0x1p+0F, -0x1.59fp-36F},
    {0x1p-1F, 0x1.16ap-34F},
    {0x1.555556p-3F, -0x1.7b5658p-29F},
    {0x1.555554p-5F, 0x0p+0F},
    {0x1.111082p-7F, 0x0p+0F},
    {0x1.6c18b8p-10F, 0x0p+0F},
    {0x1.a1a8ecp-13F, 0x0p+0F},
    {0x1.9ed82cp-16F, 0x0p+0F},
};
#define LBI_EXP_PAIR lbi_exp_pair, 9, 6
#define LBI_EXP_PAIR_STEPS 0x1.715476p+0F, 0x1.62e43p-1F, 0x1.05c61p-29F, 0x1.0bad78p-59F
#define LBI_EXP_PAIR_ERR 0x1.667248p-40F
LBI_TABLE float lbi_exp2_pair[][2] = {
    {0x1p+0F, -0x1.ap-43F},
    {0x1.62e43p-1F, -0x1.07a12p-29F},
    {0x1.ebfbep-3F, -0x1.c0778p-33F},
    {0x1.c6b08ep-5F, -0x1.5a959p-32F},
    {0x1.3b2ab6p-7F, 0x0p+0F},
    {0x1.5d8748p-10F, 0x0p+0F},
    {0x1.430a74p-13F, 0x0p+0F},
    {0x1.00dafp-16F, 0x0p+0F},
    {0x1.6204bp-20F, 0x0p+0F},
};
#define LBI_EXP2_PAIR lbi_exp2_pair, 9, 6
#define LBI_EXP2_PAIR_STEPS 0x1p+0F, 0x1p+0F, 0x0p+0F, 0x0p+0F
#define LBI_EXP2_PAIR_ERR 0x1.44a54cp-40F
LBI_TABLE float lbi_exp10_pair[][2] = {
    {0x1p+0F, -0x1.1p-43F},
    {0x1.26bb1cp+1F, -0x1.13114p-25F},
    {0x1.53524cp+1F, 0x1.d0bedp-25F},
    {0x1.04705ap+1F, -0x1.4ebb54p-24F},
    {0x1.2bd76p+0F, 0x0p+0F},
    {0x1.14296ep-1F, 0x0p+0F},
    {0x1.a7ee94p-3F, 0x0p+0F},
    {0x1.17f118p-4F, 0x0p+0F},
    {0x1.40e1bp-6F, 0x0p+0F},
};
#define LBI_EXP10_PAIR lbi_exp10_pair, 9, 6
#define LBI_EXP10_PAIR_STEPS 0x1.a934fp+1F, 0x1.344136p-2F, 0x1.1b4172p-25F, 0x1.3969cp-51F
#define LBI_EXP10_PAIR_ERR 0x1.fccb7ep-39F

#endif
