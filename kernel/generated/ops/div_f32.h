/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_DIV_F32_H
#define LBI_OP_DIV_F32_H

#include <lastbit/kernel/math/division/f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/math/division/f32_floats.h>
#endif
#if LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_DIVISION)
#include <lastbit/kernel/math/division/f32_integers.h>
#endif
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_div_f32_estimate lbi_div_f32_floats_estimate
LBI_NO_EDGES(lbi_div_f32, 2, lbi_bits, lbi_estimate)
#elif LBI_LANES == 1
#define lbi_div_f32_estimate lbi_div_f32_integers_estimate
#define lbi_div_f32_edges lbi_div_f32_integers_edges
#else
LBI_NO_ESTIMATE(lbi_div, 2)
#endif
#define lbi_div_f32_marks_few 1

LBI_JOIN_F32(lbi_div, 2)

#endif
