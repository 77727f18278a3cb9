/* Generated from kernel/math/root/f32_doubles.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_ROOT_F32_DOUBLES_H
#define LBI_CONSTANTS_ROOT_F32_DOUBLES_H

#include <lastbit/kernel/target/target.h>

/* The contract of lbi_wide_rsqrt. */
#define LBI_RSQRT_ERR 32

#endif
