/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_CBRT_F32_H
#define LBI_OP_CBRT_F32_H

#include <lastbit/kernel/accurate/cbrt_f32.h>
#include <lastbit/kernel/op/join.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/func/cbrt_f32.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_cbrt_f32_estimate lbi_cbrt_f32_float_estimate
#define lbi_cbrt_f32_edges lbi_cbrt_f32_float_edges
#else
LBI_NO_ESTIMATE(lbi_cbrt, 1)
#endif

LBI_JOIN_F32(lbi_cbrt, 1)

#endif
