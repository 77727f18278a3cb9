/* Generated from gen/trig_single.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_DATA_TRIG_SINGLE_H
#define LBI_DATA_TRIG_SINGLE_H

#include <lastbit/kernel/prim/prim.h>

/* 1/pi; and pi as three floats, all positive so that a zero keeps its sign. */
#define LBI_FLOAT_INV_PI 0x1.45f306p-2F
#define LBI_FLOAT_PI_1 0x1.921fb4p+1F
#define LBI_FLOAT_PI_2 0x1.4442dp-23F
#define LBI_FLOAT_PI_3 0x1.846988p-47F

/* The reduction serves |x| below this. */
#define LBI_TRIG_SINGLE_LIMIT 0x48000000U /* 131072 */

/* P, where sin(r) = r P(r^2). */

/* Fits within 2 tenths of 2^-24, relative. */
LBI_TABLE float lbi_sin_floats[] = {
    0x1p+0F,
    -0x1.55554ap-3F,
    0x1.110e92p-7F,
    -0x1.9f64aep-13F,
    0x1.5d2308p-19F,
};

/* P and Q, where tan(r) = r P(r^2) / (1 - Q r^2). */

/* Fits within 1 tenths of 2^-24, relative. */
LBI_TABLE float lbi_tan_floats[] = {
    0x1p+0F,
    -0x1.26b6aep-4F,
    -0x1.cd6598p-10F,
    -0x1.34c332p-14F,
};
#define LBI_TAN_SINGLE_Q 0x1.9f02f6p-2F

/* pi / 2. */
#define LBI_FLOAT_HALF_PI 0x1.921fb6p+0F

/* P, where asin(s) = s P(s^2) for s <= 1/2. */

/* Fits within 1 tenths of 2^-24, relative. */
LBI_TABLE float lbi_asin_floats[] = {
    0x1p+0F,
    0x1.5555c8p-3F,
    0x1.330206p-4F,
    0x1.747b72p-5F,
    0x1.8c415ap-6F,
    0x1.5959aap-5F,
};

/* P, where acos(a) = sqrt(1 - a) P(a) for a in [0, 1]. */

/* Fits within 9 tenths of 2^-24, relative. */
LBI_TABLE float lbi_acos_floats[] = {
    0x1.921fb4p+0F,
    -0x1.b77e7ep-3F,
    0x1.6c5d48p-4F,
    -0x1.9a1efp-5F,
    0x1.f5a1e2p-6F,
    -0x1.120206p-6F,
    0x1.a50fdp-8F,
    -0x1.39a988p-10F,
};

/* P, where atan(t) = t P(t^2) for t <= 1. */

/* Fits within 3 tenths of 2^-24, relative. */
LBI_TABLE float lbi_atan_floats[] = {
    0x1p+0F,
    -0x1.5554dcp-2F,
    0x1.9978eep-3F,
    -0x1.230abp-3F,
    0x1.b4dfdcp-4F,
    -0x1.3553f4p-4F,
    0x1.61f756p-5F,
    -0x1.0c23fep-6F,
    0x1.7ec1c4p-9F,
};

#endif
