/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FMA_F32_H
#define LBI_OP_FMA_F32_H

#include <lastbit/kernel/accurate/arithmetic.h>
#include <lastbit/kernel/op/join.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/func/fma_f32.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_fma_f32_estimate lbi_fma_f32_float_estimate
#define lbi_fma_f32_edges lbi_fma_f32_float_edges
#else
LBI_NO_ESTIMATE(lbi_fma, 3)
#endif

LBI_JOIN_F32(lbi_fma, 3)

#endif
