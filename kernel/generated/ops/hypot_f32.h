/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_HYPOT_F32_H
#define LBI_OP_HYPOT_F32_H

#include <lastbit/kernel/math/hypot/f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/math/hypot/f32_floats.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_hypot_f32_estimate lbi_hypot_f32_floats_estimate
#define lbi_hypot_f32_edges lbi_hypot_f32_floats_edges
#else
LBI_NO_ESTIMATE(lbi_hypot, 2)
#endif
#define lbi_hypot_f32_marks_few 1

LBI_JOIN_F32(lbi_hypot, 2)

#endif
