/* Generated from kernel/math/hyperbolic/f32_pairs.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F32_PAIRS_H
#define LBI_CONSTANTS_HYPERBOLIC_F32_PAIRS_H

#include <lastbit/kernel/target/target.h>

/* P, where e^r - 1 = r P(r) for |r| <= log(2) / 2; then 1 / log(2), log(2), and its drift. */
LBI_TABLE float lbi_expm1_pair[][2] = {
    {0x1p+0F, -0x1.ep-45F},
    {0x1p-1F, -0x1.0a8p-39F},
    {0x1.555556p-3F, -0x1.5471b4p-28F},
    {0x1.555556p-5F, -0x1.19c5e4p-30F},
    {0x1.11111p-7F, 0x0p+0F},
    {0x1.6c165p-10F, 0x0p+0F},
    {0x1.a01d3ep-13F, 0x0p+0F},
    {0x1.a157fap-16F, 0x0p+0F},
    {0x1.6f2a7p-19F, 0x0p+0F},
};
#define LBI_EXPM1_PAIR lbi_expm1_pair, 9, 5
#define LBI_EXPM1_PAIR_PER_STEP 0x1.715476p+0F
#define LBI_EXPM1_PAIR_STEP 0x1.62e43p-1F
#define LBI_EXPM1_PAIR_DRIFT 0x1.05c61p-29F

/* 2^-k stops falling at this k. */
#define LBI_EXPM1_PAIR_FLOOR 50
#define LBI_EXPM1_PAIR_ERR 0x1.6ce0c2p-40F
#define LBI_SINH_PAIR_ERR 0x1.33022cp-39F
#define LBI_COSH_PAIR_ERR 0x1.ae8728p-40F
#define LBI_TANH_PAIR_ERR 0x1.914728p-39F
#define LBI_LOGISTIC_PAIR_ERR 0x1.b393f4p-40F

/* gelu_tanh(x) = x / (1 + e^t) with t = x P(x^2), and the error for each unit of t. */
LBI_TABLE float lbi_gelu_tanh_pair[][2] = {
    {-0x1.988454p+0F, 0x1.857936p-25F},
    {-0x1.2444f2p-4F, -0x1.49b16ap-29F},
};
#define LBI_GELU_TANH_PAIR_ERR 0x1.075c7p-39F
#define LBI_GELU_TANH_PAIR_GROWTH 0x1.8c93a6p-42F

/* P, where log(1 + w) = s P(s^2) and s = w / (2 + w) <= 1/3. */
LBI_TABLE float lbi_softplus_pair[][2] = {
    {0x1p+1F, -0x1.2p-43F},
    {0x1.555556p-1F, -0x1.52c934p-26F},
    {0x1.999998p-2F, -0x1.11dff8p-28F},
    {0x1.2492cep-2F, 0x1.5dffep-30F},
    {0x1.c6f85p-3F, 0x0p+0F},
    {0x1.77024p-3F, 0x0p+0F},
    {0x1.200af6p-3F, 0x0p+0F},
    {0x1.9b52c6p-3F, 0x0p+0F},
};
#define LBI_SOFTPLUS_PAIR lbi_softplus_pair, 8, 5
#define LBI_SOFTPLUS_PAIR_ERR 0x1.0c257ep-38F

#endif
