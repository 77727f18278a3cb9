/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ACOSH_F32_H
#define LBI_OP_ACOSH_F32_H

#include <lastbit/kernel/math/inverse/asinh_f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/inverse/asinh_f32_doubles.h>
#endif
#if LBI_HAS_PAIRS
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE) || LBI_ON_AVX512
#include <lastbit/kernel/math/inverse/asinh_f32_pairs.h>
#endif
#endif
#if LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE)
#include <lastbit/kernel/math/inverse/asinh_f32_integers.h>
#endif
#endif

#if LBI_CHOOSE_WIDE && LBI_CHOOSE_PAIRS && (LBI_ON_AVX512)
#define lbi_acosh_f32_estimate lbi_acosh_f32_pairs_estimate
LBI_THEN_DOUBLES(lbi_acosh, 1, lbi_acosh_f32_pairs_edges, lbi_acosh_f32_doubles_edges)
#elif LBI_CHOOSE_WIDE
#define lbi_acosh_f32_estimate lbi_acosh_f32_doubles_estimate
#define lbi_acosh_f32_edges lbi_acosh_f32_doubles_edges
#elif LBI_CHOOSE_PAIRS
#define lbi_acosh_f32_estimate lbi_acosh_f32_pairs_estimate
LBI_THEN_INTEGERS(lbi_acosh, 1, lbi_acosh_f32_pairs_edges, lbi_acosh_edges)
#elif LBI_LANES == 1
#define lbi_acosh_f32_estimate lbi_acosh_f32_integers_estimate
#define lbi_acosh_f32_edges lbi_acosh_edges
#else
LBI_NO_ESTIMATE(lbi_acosh, 1)
#endif
#define lbi_acosh_f32_marks_few LBI_CHOOSE_WIDE

LBI_JOIN_F32(lbi_acosh, 1)

#endif
