/* Generated from kernel/math/hyperbolic/f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_HYPERBOLIC_F32_DOUBLES_H
#define LBI_CONSTANTS_HYPERBOLIC_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* P, where 2^r - 1 = r P(r) for |r| <= 1/2. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_expm1_poly[] = {
    0x1.62e42fefa39abp-1,
    0x1.ebfbdff823e78p-3,
    0x1.c6b08d706a254p-5,
    0x1.3b2ab717e9fe4p-7,
    0x1.5d87fe312fb48p-10,
    0x1.4308ace8ad6e9p-13,
    0x1.ffcca80b31453p-17,
    0x1.63d0c4feb3b5bp-20,
    0x1.b52547c233269p-24,
};
#endif
#define LBI_EXPM1_ERR 1182

/* C and S, where 2^r / 2 = C(r^2) + r S(r^2), each with a small relative error. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_sinh_even_poly[] = {
    0x1.000000000003bp-1,
    0x1.ebfbdff8150f1p-4,
    0x1.3b2ab72a8b036p-8,
    0x1.43088f067d18dp-14,
    0x1.63eeb550e5a41p-21,
};
LBI_COEFFICIENT double lbi_sinh_odd_poly[] = {
    0x1.62e42fefa39f7p-2,
    0x1.c6b08d70440fap-6,
    0x1.5d87fe908c7ccp-11,
    0x1.ffcb768d38fbdp-18,
    0x1.b6570335dd55fp-25,
};
#endif
#define LBI_SINH_ERR 479

/* 2^r / 2 for |r| <= 1/2. */
#if LBI_HAS_WIDE
LBI_COEFFICIENT double lbi_cosh_poly[] = {
    0x1.ffffffffff7a3p-2,
    0x1.62e42fef8615ep-2,
    0x1.ebfbdff931a34p-4,
    0x1.c6b08dd46d3d7p-6,
    0x1.3b2ab5c524986p-8,
    0x1.5d87483851ba2p-11,
    0x1.430acca94244ap-14,
    0x1.00dad25261bcp-17,
    0x1.61afc979a9f98p-21,
};
#endif
#define LBI_COSH_ERR 7180

#endif
