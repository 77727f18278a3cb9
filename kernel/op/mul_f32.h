/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_MUL_F32_H
#define LBI_OP_MUL_F32_H

#include <lastbit/kernel/accurate/arithmetic.h>
#include <lastbit/kernel/op/join.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/func/mul_f32.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_mul_f32_estimate lbi_mul_f32_float_estimate
#define lbi_mul_f32_edges lbi_mul_f32_float_edges
#else
LBI_NO_ESTIMATE(lbi_mul, 2)
#endif

LBI_JOIN_F32(lbi_mul, 2)

#endif
