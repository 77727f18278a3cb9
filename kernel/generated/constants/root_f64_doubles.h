/* Generated from kernel/math/root/f64_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ROOT_F64_DOUBLES_H
#define LBI_CONSTANTS_ROOT_F64_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* Relative to the seed: the series' tail, the residual's roundings and the correction's. */
#define LBI_RSQRT_F64_ERR 0x1.a2p-96

#endif
