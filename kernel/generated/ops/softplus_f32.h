/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SOFTPLUS_F32_H
#define LBI_OP_SOFTPLUS_F32_H

#include <lastbit/kernel/math/hyperbolic/softplus_f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_WIDE
#include <lastbit/kernel/math/hyperbolic/softplus_f32_doubles.h>
#endif
#if LBI_HAS_PAIRS && LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE)
#include <lastbit/kernel/math/hyperbolic/softplus_f32_pairs.h>
#endif
#endif
#if LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE)
#include <lastbit/kernel/math/hyperbolic/sigmoid_f32_integers.h>
#endif
#endif

#if LBI_CHOOSE_WIDE
#define lbi_softplus_f32_estimate lbi_softplus_f32_doubles_estimate
#define lbi_softplus_f32_edges lbi_softplus_f32_doubles_edges
#elif LBI_CHOOSE_PAIRS
#define lbi_softplus_f32_estimate lbi_softplus_f32_pairs_estimate
LBI_THEN_INTEGERS(lbi_softplus, 1, lbi_softplus_f32_pairs_edges, lbi_softplus_edges)
#elif LBI_LANES == 1
#define lbi_softplus_f32_estimate lbi_softplus_f32_integers_estimate
#define lbi_softplus_f32_edges lbi_softplus_edges
#else
LBI_NO_ESTIMATE(lbi_softplus, 1)
#endif
#define lbi_softplus_f32_marks_few LBI_CHOOSE_WIDE

LBI_JOIN_F32(lbi_softplus, 1)

#endif
