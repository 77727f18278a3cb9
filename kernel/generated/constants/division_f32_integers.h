/* Generated from kernel/math/division/f32_integers.sollya by gen/generate.py. Do not edit. */
#ifndef LBI_CONSTANTS_DIVISION_F32_INTEGERS_H
#define LBI_CONSTANTS_DIVISION_F32_INTEGERS_H

#include <lastbit/kernel/target/target.h>
#define LBI_DIV_FIXED_ERR 16914

#endif
