/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SQRT_F32_H
#define LBI_OP_SQRT_F32_H

#include <lastbit/kernel/math/root/f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/math/root/f32_floats.h>
#endif
#if LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_DIVISION)
#include <lastbit/kernel/math/root/f32_integers.h>
#endif
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_sqrt_f32_estimate lbi_sqrt_f32_floats_estimate
LBI_NO_EDGES(lbi_sqrt_f32, 1, lbi_bits, lbi_estimate)
#elif LBI_LANES == 1
#define lbi_sqrt_f32_estimate lbi_sqrt_f32_integers_estimate
#define lbi_sqrt_f32_edges lbi_sqrt_f32_integers_edges
#else
LBI_NO_ESTIMATE(lbi_sqrt, 1)
#endif
#define lbi_sqrt_f32_marks_few 1

LBI_JOIN_F32(lbi_sqrt, 1)

#endif
