/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_CBRT_F32_H
#define LBI_OP_CBRT_F32_H

#include <lastbit/kernel/math/cbrt/f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/math/cbrt/f32_floats.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_cbrt_f32_estimate lbi_cbrt_f32_floats_estimate
#define lbi_cbrt_f32_edges lbi_cbrt_f32_floats_edges
#else
LBI_NO_ESTIMATE(lbi_cbrt, 1)
#endif
#define lbi_cbrt_f32_marks_few 1

LBI_JOIN_F32(lbi_cbrt, 1)

#endif
