/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_MUL_F32_H
#define LBI_OP_MUL_F32_H

#include <lastbit/kernel/math/arithmetic/f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/math/arithmetic/f32_floats.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_mul_f32_estimate lbi_mul_f32_floats_estimate
LBI_NO_EDGES(lbi_mul_f32, 2, lbi_bits, lbi_estimate)
#else
LBI_NO_ESTIMATE(lbi_mul, 2)
#endif
#define lbi_mul_f32_marks_few 1

LBI_JOIN_F32(lbi_mul, 2)

#endif
